"""`wordlebot judge` scores a solver for the variant whose answer may be any five letters."""

import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Annotated

from rich.console import Group
from typer import Exit, Option

from wordlebot import anystring
from wordlebot._cli.options import AsJson
from wordlebot._cli.output import present, progress_bar, safe_text, say_error
from wordlebot._cli.views import tables
from wordlebot._messages import BadOption, pluralize, quote
from wordlebot.anystring import _jury as jury
from wordlebot.anystring._proofs import judge_every_string

_CASES = 5000


def judge(
    cases: Annotated[
        int | None,
        Option("--cases", min=1, max=10**7, metavar="N", help=f"How many strings ({_CASES})."),
    ] = None,
    seed: Annotated[int | None, Option("--seed", metavar="N", help="Picks the strings.")] = None,
    solver: Annotated[
        str | None, Option("--solver", metavar="MODULE:FUNCTION", help="Judge another solver.")
    ] = None,
    exhaustive: Annotated[bool, Option("--exhaustive", help="Check all 26^5 strings.")] = False,
    as_json: AsJson = False,
) -> None:
    """Mark a solver of any five letters, by the contest's rules.

    Example: wordlebot judge --cases 1000 --seed 7
    """
    for name, value in {"--cases": cases, "--seed": seed, "--solver": solver}.items():
        if exhaustive and value is not None:
            raise BadOption(f"{name} makes no sense with --exhaustive")
    # Whatever the solver from `--solver` prints is sent to the standard error, so that the standard
    # output holds only our report.
    with progress_bar("Judging") as bar, redirect_stdout(sys.stderr):
        if exhaustive:
            verdict = judge_every_string(progress=bar)
        else:
            contestant = _import_solver(solver) if solver else anystring.solve
            verdict = jury.judge(contestant, jury.draw_cases(cases or _CASES, seed or 0), bar)

    present(verdict, _draw_verdict, as_json)
    if verdict.fault:
        say_error(verdict.fault)
        raise Exit(1)


def _draw_verdict(verdict: jury.Verdict) -> Group:
    cases = f"{pluralize(verdict.cases, 'case')}: q = {verdict.worst}, mean {verdict.mean:.4f}"
    bars = tables.histogram(verdict.distribution, range(1, verdict.worst + 1))
    return Group(cases, "", bars, "", safe_text(f"Score: {verdict.score}%", "bold"))


def _import_solver(name: str) -> jury.Solver:
    module, _, function = name.partition(":")
    if not (module and function):
        raise BadOption(f"--solver must be MODULE:FUNCTION, not {quote(name)}")
    sys.path.insert(0, str(Path.cwd()))
    try:
        solver: jury.Solver = getattr(import_module(module), function)
    except Exception as error:
        raise BadOption(f"cannot load the solver {quote(name)}: {error}") from error
    if not callable(solver):
        raise BadOption(f"the solver {quote(name)} is not a function")
    return solver
