#!/usr/bin/env python3
"""Writes the tables of docs/findings.md from three runs, through `hipspec compare`. The prose above them is kept."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MARK = "<!-- tools/findings.py writes everything below this line. -->"
SUCCESS = "hipSuccess"
SIDES = ("NVIDIA", "AMD")
NVIDIA, AMD = range(len(SIDES))
UNEXPLAINED = {"failed", "crashed", "timed-out", "error", "flaky", "fixed"}
REASONS_SHOWN = 8

Row = tuple[str, ...]


class Refusal(Exception):
    """Why the page cannot be written."""


@dataclass(frozen=True)
class Answer:
    outcome: str
    code: str | None
    cause: str | None
    message: str | None

    def conduct(self) -> str:
        """What the runtime did, in a word or two."""
        words = {"crash": "crash", "hang": "hang", "data": "wrong bytes", "check": "wrong result"}
        return words.get(self.cause or "") or self.code or "returned"


@dataclass(frozen=True)
class Case:
    id: str
    kind: str
    answers: tuple[Answer, Answer]

    @property
    def written(self) -> str:
        """The id without its params, which `--filter` also takes."""
        return "/".join(self.id.split("/")[:2])


@dataclass(frozen=True)
class Comparison:
    ran_on: tuple[str, str]
    amd_release: str
    warnings: list[str]
    cases: list[Case]


def compare(hipspec: str, nvidia: Path, amd: Path) -> Comparison:
    with tempfile.TemporaryDirectory() as out:
        command = [hipspec, "compare", str(nvidia), str(amd), "--out", out]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        # Status 1 means divergences, which the page lists.
        if done.returncode not in (0, 1):
            raise Refusal(f"`hipspec compare` ended with status {done.returncode}: {done.stderr.strip()}")
        data = json.loads((Path(out) / "comparison.json").read_text(encoding="utf-8"))
    backends = [run["run"]["backend"] for run in data["runs"]]
    if backends != ["nvidia", "amd"]:
        raise Refusal(f"the runs must be of the backends nvidia and amd, in that order, not {' and '.join(backends)}")
    absent = Answer("skipped", None, None, "the run does not have the case")
    cases = []
    for case in data["cases"]:
        first, second = (
            Answer(a["outcome"], a["code"], a["cause"], a["message"]) if a else absent for a in case["answers"]
        )
        cases.append(Case(case["id"], case["kind"], (first, second)))
    release = "HIP " + ".".join(data["runs"][AMD]["run"]["runtime"]["version"].split(".")[:2])
    return Comparison((data["runs"][NVIDIA]["ran_on"], data["runs"][AMD]["ran_on"]), release, data["warnings"], cases)


def text(words: str) -> str:
    """Keeps a spec's words from being read as Markdown or HTML, apart from their code spans."""
    parts = re.split(r"(`[^`]+`)", words)
    parts[::2] = [re.sub(r"[\\`*<\[&~]|(?<!\w)_", r"\\\g<0>", part) for part in parts[::2]]
    return "".join(parts)


def table(heads: Row, rows: Sequence[Row]) -> str:
    if not rows:
        return "None."
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


class Page:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.cases = comparison.cases
        self.combinations = Counter(case.written for case in self.cases)

    def grouped(self, cases: Iterable[Case], key: Callable[[Case], Row]) -> list[Row]:
        """One row for each key, which ends in the written cases that have it."""
        groups: defaultdict[Row, Counter[str]] = defaultdict(Counter)
        for case in cases:
            groups[key(case)][case.written] += 1
        return [(*map(text, row), "<br>".join(map(self.name, group.items()))) for row, group in groups.items()]

    def name(self, counted: tuple[str, int]) -> str:
        written, count = counted
        total = self.combinations[written]
        return f"`{written}`" + (f" ({count} of {total})" if count < total else "")

    def having(self, side: int, outcomes: set[str]) -> list[Case]:
        return [case for case in self.cases if case.answers[side].outcome in outcomes]

    def of_kind(self, kind: str) -> list[Case]:
        return [case for case in self.cases if case.kind == kind]

    def counts(self, side: int) -> Row:
        columns = [{"passed"}, {"known"}, {"observed"}, {"skipped"}, UNEXPLAINED]
        return (text(self.comparison.ran_on[side]), *(f"{len(self.having(side, kinds)):,}" for kinds in columns))

    def faults(self, side: int, cases: Iterable[Case]) -> list[Row]:
        def key(case: Case) -> Row:
            answer = case.answers[side]
            # With the cause `code`, the wrong code may be any step's, and an answer holds only the last call's.
            return (answer.message or "", "wrong code" if answer.cause == "code" else answer.conduct())

        return self.grouped(cases, key)

    def bugs(self, title: str, side: int, cases: Iterable[Case]) -> list[str]:
        return [f"## {title}", table(("bug", "shows as", "cases"), self.faults(side, cases))]

    def unexplained(self, side: int) -> list[str]:
        rows = self.faults(side, self.having(side, UNEXPLAINED))
        title = f"## Unexplained on {text(self.comparison.ran_on[side])}"
        return [title, table(("message", "shows as", "cases"), rows)] if rows else []

    def differences(self, cases: Iterable[Case]) -> str:
        rows = self.grouped(cases, lambda case: tuple(answer.conduct() for answer in case.answers))
        return table((*SIDES, "cases"), sorted(rows))

    def allowed(self) -> list[str]:
        parts = []
        for title, accepted in (
            ("Both pass, and only AMD returns success", [False, True]),
            ("Both pass, and only NVIDIA returns success", [True, False]),
            ("Both pass, with different errors", [False, False]),
        ):
            cases = [c for c in self.of_kind("allowed") if [a.code == SUCCESS for a in c.answers] == accepted]
            parts += [f"### {title}", self.differences(cases)]
        return parts

    def one_sided(self) -> list[str]:
        rows: list[Row] = []
        for side, name in enumerate(SIDES):
            answers = (case.answers[side] for case in self.of_kind("one-sided"))
            reasons = Counter(
                re.sub(r"^`?hip\w+`?", "a function or constant", answer.message or "no reason given")
                for answer in answers
                if answer.outcome == "skipped"
            ).most_common()
            rows += [(name, f"{count:,}", text(reason)) for reason, count in reasons[:REASONS_SHOWN]]
            if rest := reasons[REASONS_SHOWN:]:
                rows.append((name, f"{sum(count for _, count in rest):,}", f"other reasons ({len(rest)})"))
        neither = f"Cases that ran on neither: {len(self.of_kind('not-run')):,}."
        return ["### Cases that ran on one side only", table(("skipped on", "cases", "reason"), rows), neither]


def markdown(newer: Page, older: Page) -> str:
    """Each page sets NVIDIA against one of AMD's releases. The vendors' differences are the newer one's."""
    runs = [(newer, NVIDIA), (newer, AMD), (older, AMD)]
    heads = ("run", "passed", "known", "observed", "skipped", "unexplained")
    new, old = (page.comparison.amd_release for page in (newer, older))
    remaining = {(case.id, case.answers[AMD].message) for case in newer.having(AMD, {"known"})}
    gone = [case for case in older.having(AMD, {"known"}) if (case.id, case.answers[AMD].message) not in remaining]
    parts = [
        "## What ran where",
        table(heads, [page.counts(side) for page, side in runs]),
        *map(text, dict.fromkeys(newer.comparison.warnings + older.comparison.warnings)),
        *(part for page, side in runs for part in page.unexplained(side)),
        *newer.bugs("Bugs on NVIDIA", NVIDIA, newer.having(NVIDIA, {"known"})),
        *newer.bugs(f"Bugs in {new}", AMD, newer.having(AMD, {"known"})),
        *older.bugs(f"Bugs in {old} that {new} does not show", AMD, gone),
        f"## NVIDIA beside {new}",
        *newer.allowed(),
        "### Differences in undefined behaviour",
        newer.differences(newer.of_kind("observed")),
        *newer.one_sided(),
    ]
    return "\n\n".join(parts) + "\n"


def main() -> int:
    recorded = ROOT / "reports" / "recorded"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nvidia", type=Path, default=recorded / "nvidia-h100", metavar="RUN")
    parser.add_argument("--amd", type=Path, default=recorded / "amd-6.3.3", metavar="RUN")
    parser.add_argument("--newer-amd", type=Path, default=recorded / "amd-7.2.4", metavar="RUN")
    parser.add_argument("--page", type=Path, default=ROOT / "docs" / "findings.md")
    parser.add_argument(
        "--hipspec", default=os.environ.get("HIPSPEC_BIN", "hipspec"), help="default: $HIPSPEC_BIN, or the one on PATH"
    )
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if the page is out of date")
    args = parser.parse_args()
    try:
        old = args.page.read_text(encoding="utf-8")
        prose, mark, _ = old.partition(MARK)
        if not mark:
            raise Refusal(f"{args.page} lacks the line {MARK}")
        newer, older = (Page(compare(args.hipspec, args.nvidia, amd)) for amd in (args.newer_amd, args.amd))
        new = f"{prose}{MARK}\n\n{markdown(newer, older)}"
        if not args.check:
            args.page.write_text(new, encoding="utf-8")
        elif new != old:
            print(f"{args.page} is out of date: run tools/findings.py", file=sys.stderr)
            return 1
    except (Refusal, OSError) as error:
        print(f"findings.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
