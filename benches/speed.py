#!/usr/bin/env python3
"""Measures the figures of docs/developing/speed.md. Each time is a whole command's, from its start to its exit.

benches/speed.py sim HIPSPEC        needs no GPU
benches/speed.py gpu HIPSPEC LOOP   LOOP is benches/small_copy.cpp, compiled for this machine's GPU
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SEED_SPEC = Path(__file__).parent.parent / "specs/graph/hipGraphAddMemcpyNode1D.yaml"

COPY = """
api: hipMemcpyAsync
params: {axes}
given:
  a: buffer(device, {size})
  b: buffer(device, {size})
  s: hipStreamCreate(_)
args: {{dst: b, src: a, sizeBytes: {size}, kind: hipMemcpyDeviceToDevice, stream: s}}
effect: copy(dst, src, sizeBytes)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def once(command: list[str]) -> Cost:
    """The memory is the peak of the largest process."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6)


def medians(rounds: int, *commands: list[str]) -> list[Cost]:
    """The commands take turns, so that a change in the machine's load meets them all."""
    costs = zip(*([once(command) for command in commands] for _ in range(rounds)), strict=True)
    return [Cost(statistics.median(c.seconds for c in each), max(c.megabytes for c in each)) for each in costs]


@dataclass(frozen=True)
class Bench:
    hipspec: str
    folder: Path

    def copies(self, digits: int, size: str = "4KiB") -> str:
        """A spec of 10 ** digits equal cases."""
        axes = {f"digit{place}": list(range(10)) for place in range(digits)}
        path = self.folder / f"copy-{digits}-{size}.yaml"
        path.write_text(COPY.format(axes=axes, size=size))
        return str(path)

    def run(self, spec: str, *options: str) -> list[str]:
        return [self.hipspec, "run", spec, "--out", str(self.folder / "out"), *options]

    def fuzzing(self, *options: str) -> None:
        cost = once([self.hipspec, "fuzz", "--programs", "5000", "--out", str(self.folder / "fuzz"), *options])
        print(f"fuzzing: {5000 / cost.seconds:.0f} programs a second")

    def without_a_gpu(self) -> None:
        sim = ["--backend", "sim"]
        [listing] = medians(3, [self.hipspec, "list", self.copies(6)])
        print(f"list 1,000,000 cases: {listing.seconds:.2f} s")
        [verdict] = medians(21, self.run(str(SEED_SPEC), *sim))
        print(f"{SEED_SPEC.name} from file to verdict: {verdict.seconds * 1000:.0f} ms")
        heavy = self.copies(3, "1MiB")
        one, two = medians(5, *(self.run(heavy, *sim, "--sim-devices", count) for count in "12"))
        print(f"1,000 copies of 1 MiB: {one.seconds:.2f} s on one device, {two.seconds:.2f} s on two", end="")
        print(f" ({one.seconds / two.seconds:.2f} times as fast)")
        fewer, more = medians(3, self.run(self.copies(5), *sim), self.run(self.copies(6), *sim))
        print(f"100,000 small copies: {fewer.seconds:.2f} s; 1,000,000: {more.seconds:.2f} s", end="")
        print(f" ({more.seconds / fewer.seconds:.1f} times as long), {more.megabytes:.0f} MB")
        self.fuzzing(*sim)

    def on_a_gpu(self, loop: str) -> None:
        one = ["--devices", "0"]
        short, long = self.run(self.copies(4), *one), self.run(self.copies(5), *one)
        cold = once(short)
        print(f"10,000 small copies from a cold start: {cold.seconds:.2f} s")
        ours_short, ours, plain_short, plain = medians(2, short, long, [loop, "10000"], [loop, "100000"])
        case, step = ((a.seconds - b.seconds) / 90_000 for a, b in [(ours, ours_short), (plain, plain_short)])
        print(f"one more case: {case * 1e6:.1f} us; in C++: {step * 1e6:.1f} us ({case / step:.2f} times)")
        isolated = once(self.run(self.copies(1), *one, "--isolate")).seconds / 10
        print(f"a process per case: {isolated * 1000:.0f} ms each ({isolated / (cold.seconds / 10_000):.0f} times)")
        # CUDA 13.0 can deadlock at such a launch, which is not yet in the list of bugs.
        self.fuzzing(*one, "--avoid", "hipGraphLaunch running-elsewhere has-disabled-node")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        match sys.argv[1:]:
            case ["sim", hipspec]:
                Bench(hipspec, Path(folder)).without_a_gpu()
            case ["gpu", hipspec, loop]:
                Bench(hipspec, Path(folder)).on_a_gpu(loop)
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    main()
