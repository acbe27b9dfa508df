extends: hipProfilerStart.yaml
api: hipProfilerStop
summary: Tells a profiler to stop collecting, and leaves the program's work alone. AMD's header says that it is refused.
