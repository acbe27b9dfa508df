#!/usr/bin/env python3
"""Shows how time grows with each part of a spec: benches/growth.py HIPSPEC

Each input is timed at one size and at four times that size. A ratio near 4 is linear, and one near 16 is a square.
"""

import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from speed import medians

HEAD = "api: hipDeviceSynchronize\n"


def lines(count: int, line: str) -> str:
    """The line again and again, with `#` for its number and `@` for the next."""
    return "".join(line.replace("#", str(n)).replace("@", str(n + 1)) + "\n" for n in range(count))


def values(count: int) -> str:
    return f"{HEAD}params:\n  p: {list(range(count))}\n"


def loop(rounds: int, step: str) -> str:
    return f"{HEAD}setup:\n  - for: {{i: {rounds}}}\n    steps:\n      - {step}\n"


@dataclass(frozen=True)
class Shape:
    name: str
    size: int
    spec: Callable[[int], str]
    command: str = "run"
    known: Callable[[int], str] | None = None
    options: Callable[[int], list[str]] = lambda _: []


SHAPES = [
    Shape("names in `given`", 10_000, lambda n: f"{HEAD}given:\n  n0: 0\n" + lines(n, "  n@: n#")),
    Shape("names in `let`", 8_000, lambda n: f"{HEAD}setup:\n  - let: {{n0: 0}}\n" + lines(n, "  - let: {n@: n#}")),
    Shape("fields of a map", 10_000, lambda n: f"{HEAD}given:\n  m:\n" + lines(n, "    f#: #")),
    Shape("named buffers", 5_000, lambda n: f"{HEAD}given:\n" + lines(n, "  b#: buffer(device, 8)")),
    Shape("buffers made and freed", 5_000, lambda n: loop(n, "hipFree(buffer(device, 8))")),
    Shape("values of a param", 25_000, values),
    Shape("params", 5_000, lambda n: f"{HEAD}params:\n" + lines(n, "  p#: [1]")),
    Shape("written cases", 2_400, lambda n: f"{HEAD}cases:\n" + lines(n, "  c#: {after: [check: # >= 0]}")),
    Shape(
        "conditions", 4_000, lambda n: f"{HEAD}setup:\n" + lines(n, "  - {if: device_count > #, steps: [check: true]}")
    ),
    Shape("calls", 400_000, lambda n: loop(n // 2, "hipDeviceSynchronize()\n      - hipGetLastError()")),
    Shape(
        "`--known` entries",
        5_000,
        lambda n: values(n) + "cases:\n  x: {params: {p: all}, requires: [false]}\n",
        known=lambda n: lines(n, "'*/x/p=#': {fails: data, why: A bug.}"),
    ),
    Shape("filters", 5_000, values, options=lambda n: [f"--filter=*/p={p}" for p in range(n)]),
    Shape("rounds of a loop, in `emit`", 15_000, lambda n: loop(n, "hipDeviceSynchronize()"), "emit"),
    Shape("steps, in `emit`", 8_000, lambda n: f"{HEAD}setup:\n" + lines(n, "  - hipGetDevice(_)"), "emit"),
]


def command(hipspec: str, shape: Shape, size: int, folder: Path) -> list[str]:
    def saved(name: str, text: str) -> str:
        (path := folder / f"{name}-{size}.yaml").write_text(text)
        return str(path)

    known = ["--known", saved("known", shape.known(size))] if shape.known else []
    where = ["--target", "hip"] if shape.command == "emit" else ["--backend", "sim", "--timeout", "600"]
    out = ["--out", str(folder / shape.command)]
    return [hipspec, shape.command, saved("spec", shape.spec(size)), *where, *known, *out, *shape.options(size)]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for shape in SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            sizes = shape.size, 4 * shape.size
            small, large = medians(3, *(command(sys.argv[1], shape, size, Path(folder)) for size in sizes))
        times = f"{sizes[0]:,} in {small.seconds:.2f} s, {sizes[1]:,} in {large.seconds:.2f} s"
        print(f"{shape.name}: {times} ({large.seconds / small.seconds:.1f} times as long)", flush=True)


if __name__ == "__main__":
    main()
