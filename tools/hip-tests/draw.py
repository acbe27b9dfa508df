#!/usr/bin/env python3
"""Draws a sample of the runtime's tests from a checkout of ROCm/hip-tests. See docs/running/hip-tests.md."""

import argparse
import hashlib
import re
import sys
from pathlib import Path
from typing import NamedTuple

SIZE = 100
# The first draw was used to find gaps. The second leaves out its tests, and gives the manual's figure.
SEEDS = {"first": 1, "second": 2}

# The other folders under catch/ hold benchmarks, the test framework, and three tests of the compiler.
FOLDERS = ("unit", "multiproc", "stress")
# The subject of these is the device-side language, its library or the compiler, and no function of the runtime.
OUT_OF_SCOPE = (
    "unit/assertion/",
    "unit/atomics/",
    "unit/c_compilation/",
    "unit/clock/",
    "unit/compiler/",
    "unit/complex/",
    "unit/cooperativeGrps/",
    "unit/deviceLib/",
    "unit/device_memory/",
    "unit/g++/",
    "unit/gcc/",
    "unit/hip_specific/",
    "unit/kernel/",
    "unit/launchBounds/",
    "unit/math/",
    "unit/printf/",
    "unit/syncthreads/",
    "unit/threadfence/",
    "unit/vector_types/",
    "unit/warp/",
    "multiproc/deviceAllocationMproc.cc",
    "stress/deviceallocation/",
    "stress/printf/",
)
# Files in those folders that are about a function of the runtime after all.
IN_SCOPE = (
    "unit/cooperativeGrps/hipLaunchCooperativeKernel",
    "unit/kernel/hipConfigureCall.cc",
    "unit/kernel/hipSetupArgument.cc",
)

# A string is matched too, so that the // of an address in one starts no comment.
COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
TEST_CASE = re.compile(r'^[ \t]*(?:TEMPLATE_)?TEST_CASE\(\s*"([^"]+)"', re.MULTILINE)


class Test(NamedTuple):
    """One TEST_CASE, with all its sections and types. `file` is relative to catch/."""

    file: str
    name: str


def names_in(source: str) -> list[str]:
    code = COMMENT_OR_STRING.sub(lambda found: found[0] if found[0].startswith('"') else "", source)
    return TEST_CASE.findall(code)


def population(catch: Path) -> set[Test]:
    tests: set[Test] = set()
    for folder in FOLDERS:
        for path in (catch / folder).rglob("*.cc"):
            file = path.relative_to(catch).as_posix()
            if file.startswith(IN_SCOPE) or not file.startswith(OUT_OF_SCOPE):
                tests.update(Test(file, name) for name in names_in(path.read_text("utf-8", errors="replace")))
    return tests


def draw(tests: set[Test], seed: int) -> set[Test]:
    """Ranks by a hash, since `random` may give another sample in another release of Python."""

    def rank(test: Test) -> bytes:
        return hashlib.sha256(f"{seed}\n{test.file}\n{test.name}".encode()).digest()

    return set(sorted(tests, key=rank)[:SIZE])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the folder that holds catch/")
    parser.add_argument("draw", choices=[*SEEDS, "all"], help="which sample to print, or the whole population")
    arguments = parser.parse_args()

    tests = population(arguments.checkout / "catch")
    if len(tests) < SIZE * len(SEEDS):
        parser.error(f"{arguments.checkout} has {len(tests)} tests under catch/, so it is no checkout of hip-tests")
    first = draw(tests, SEEDS["first"])
    chosen = {"all": tests, "first": first, "second": draw(tests - first, SEEDS["second"])}[arguments.draw]
    for test in sorted(chosen):
        print(f"{test.file}\t{test.name}")
    print(f"{len(chosen)} of {len(tests)} tests", file=sys.stderr)


if __name__ == "__main__":
    main()
