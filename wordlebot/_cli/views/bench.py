"""How the bot did over many report."""

from heapq import nlargest

from rich.console import Group

from wordlebot._analysis.bench import Report
from wordlebot._cli.screen import plain
from wordlebot._cli.views.tables import histogram, risk
from wordlebot._errors import counted
from wordlebot._rules.match import Match
from wordlebot._rules.vocabulary import labels

_HARDEST = 8  # words


def summary(report: Report, match: Match, opening: tuple[str, ...]) -> Group:
    show, boards = match.vocabulary.show, len(match.boards)
    lines = [
        plain(f"{counted(report.games, 'game')}, {report.total:,} guesses, {report.lost:,} lost"),
        plain(f"Mean {report.mean:.4f}, standard error {report.standard_error:.3f}", "bold"),
    ]
    if len({result.weight for result in report.results}) > 1:
        lose = risk(report.loss_chance)
        lines.append(plain(f"By the words' chances: mean {report.weighted_mean:.4f}, {lose} lost"))
    if report.bits is not None:
        lines.append(plain(f"Surprise of the answers: {report.bits:.2f} bits"))
    decent = (r for r in report.results if labels(match.vocabulary).offensive.isdisjoint(r.answers))
    hardest = nlargest(max(_HARDEST // boards, 1), decent, key=lambda result: result.guesses)
    named = (f"{' '.join(map(show, result.answers))} {result.guesses}" for result in hardest)
    after = f" after {','.join(map(show, opening))}" if opening else ""
    return Group(
        *lines,
        "",
        histogram(report.distribution, range(boards, min(report.max_turns, boards + 5) + 1)),
        "",
        plain(f"Hardest: {', '.join(named)}"),
        plain(f"{'Every' if report.proven else 'Not every'} guess{after} is proven best.", "dim"),
    )
