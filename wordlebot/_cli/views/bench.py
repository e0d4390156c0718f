"""How the bot did over many games."""

from heapq import nlargest

from rich.console import Group

from wordlebot._bench.games import Report
from wordlebot._cli.output import safe_text
from wordlebot._cli.views.tables import histogram, loss_percent
from wordlebot._game.match import Match
from wordlebot._messages import pluralize
from wordlebot._solver.bot import Bot

_HARDEST = 8  # how many of the hardest words are named


def draw_report(match: Match, bot: Bot, report: Report) -> Group:
    show = match.vocabulary.show
    boards = len(match.boards)
    totals = f"{pluralize(report.games, 'game')}, {report.total:,} guesses, {report.lost:,} lost"
    mean = f"Mean {report.mean:.4f}, standard error {report.standard_error:.3f}"
    lines = [safe_text(totals), safe_text(mean, "bold")]
    if len({result.weight for result in report.results}) > 1:
        weighted = f"mean {report.weighted_mean:.4f}, {loss_percent(report.loss_chance)} lost"
        lines.append(safe_text(f"By the words' chances: {weighted}"))
    if report.bits is not None:
        lines.append(safe_text(f"Surprise of the answers: {report.bits:.2f} bits"))
    decent = (
        r for r in report.results if r.day or match.vocabulary.offensive.isdisjoint(r.answers)
    )
    hardest = nlargest(max(_HARDEST // boards, 1), decent, key=lambda result: result.guesses)
    # A real puzzle is listed by its date, since showing its answer would spoil the puzzle.
    named = (f"{r.day or ' '.join(map(show, r.answers))} {r.guesses}" for r in hardest)
    after = f" after {','.join(map(show, bot.opening))}" if bot.opening else ""
    best = "best among familiar words" if bot.objective.familiar and report.proven else "best"
    return Group(
        *lines,
        "",
        histogram(report.distribution, range(boards, min(report.max_turns, boards + 5) + 1)),
        "",
        safe_text(f"Hardest: {', '.join(named)}"),
        safe_text(
            f"{'Every' if report.proven else 'Not every'} guess{after} is proven {best}.", "dim"
        ),
    )
