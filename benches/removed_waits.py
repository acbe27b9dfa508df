#!/usr/bin/env python3
"""Shows how often a run notices a wait that is missing: benches/removed_waits.py HIPSPEC [PROGRAMS] [RUN OPTION...]

`hipspec fuzz` makes valid programs for the runtime that the options choose. Each is written again without one of its
waits, for each of them in turn. The wait was needed if `hipspec check` then finds a race, and it is noticed if the run
fails. A busy machine lowers the figures, since a delay may be over before the next call is made.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

WAIT = re.compile(r"  - (hip(?:StreamWaitEvent|(?:Stream|Event|Device)Synchronize))(?:_spt)?\(")
# So that a busy machine does not pass for a hang.
PATIENT = ["--timeout", "10"]


def output(*words: str | Path) -> str:
    return subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False).stdout


def racing(hipspec: str, folder: Path) -> set[str]:
    """The names of the specs that `check` finds a race in."""
    warnings = output(hipspec, "check", folder).split("warning: ")
    return {
        name for text in warnings if "waive: {races" in text for name in re.findall(r"in the case (\S+)/valid", text)
    }


def outcomes(hipspec: str, files: list[Path], out: Path, options: list[str]) -> dict[str, str]:
    said = output(hipspec, "run", *files, "--out", out, "--confirm", "0", *PATIENT, *options)
    if not (out / "results.jsonl").exists():
        sys.exit(said[-2000:])
    lines = map(json.loads, (out / "results.jsonl").read_text().splitlines())
    return {line["id"].removesuffix("/valid"): line["outcome"] for line in lines if "outcome" in line}


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    hipspec, count, options = sys.argv[1], (sys.argv[2:] or ["500"])[0], sys.argv[3:]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fuzz = ["fuzz", "--programs", count, "--save-programs", "--out", str(folder / "fuzz"), *PATIENT]
        said = output(hipspec, *fuzz, *options)
        programs = sorted((folder / "fuzz/programs").glob("*.yaml"))
        if len(programs) < int(count):
            sys.exit(said[-2000:])
        if invalid := racing(hipspec, folder / "fuzz/programs"):
            sys.exit(f"`check` finds a race in {len(invalid)} programs as they were generated, such as {min(invalid)}")
        whole = outcomes(hipspec, programs, folder / "whole", options)

        (mutants := folder / "mutants").mkdir()
        removed = {}
        for program in (it for it in programs if whole[it.stem] == "passed"):
            lines = program.read_text().splitlines(keepends=True)
            for at, wait in ((at, wait) for at, line in enumerate(lines) if (wait := WAIT.match(line))):
                removed[mutant := f"{program.stem}-{at + 1}"] = wait[1]
                text = "".join(lines[:at] + lines[at + 1 :]).replace(program.stem, mutant)
                (mutants / f"{mutant}.yaml").write_text(text)
        needed = sorted(racing(hipspec, mutants))
        if not needed:
            sys.exit("no wait was needed")
        ran = outcomes(hipspec, [mutants / f"{it}.yaml" for it in needed], folder / "short", options)

    tried = Counter(removed[it] for it in needed)
    noticed = Counter(removed[it] for it in needed if ran[it] in ("failed", "crashed", "timed-out"))
    print(f"{len(programs)} programs with {len(removed)} waits, of which {len(needed)} are needed")
    rows = [(wait, noticed[wait], tried[wait]) for wait in sorted(tried)]
    for title, seen, total in [*rows, ("all", noticed.total(), tried.total())]:
        print(f"{title:22} {seen:5} of {total:5} noticed  {seen / total:6.1%}")


if __name__ == "__main__":
    main()
