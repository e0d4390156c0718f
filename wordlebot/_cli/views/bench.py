"""How the bot did over many games."""

from heapq import nlargest

from rich.console import Group

from wordlebot._analysis.bench import Report
from wordlebot._cli.screen import plain
from wordlebot._cli.views.tables import histogram, risk
from wordlebot._errors import counted
from wordlebot._rules.match import Match
from wordlebot._rules.vocabulary import labels

_HARDEST = 8  # words


def report(games: Report, match: Match, opening: tuple[str, ...]) -> Group:
    show, boards = match.vocabulary.show, len(match.boards)
    lines = [
        plain(
            f"{counted(len(games.results), 'game')}, {games.total:,} guesses, {games.lost:,} lost"
        ),
        plain(f"Mean {games.mean:.4f}, standard error {games.standard_error:.3f}", "bold"),
    ]
    if len({result.weight for result in games.results}) > 1:
        lose = risk(games.loss_chance)
        lines.append(plain(f"By the words' chances: mean {games.weighted_mean:.4f}, {lose} lost"))
    if games.bits is not None:
        lines.append(plain(f"Surprise of the answers: {games.bits:.2f} bits"))
    decent = (r for r in games.results if labels(match.vocabulary).offensive.isdisjoint(r.answers))
    hardest = nlargest(max(_HARDEST // boards, 1), decent, key=lambda result: result.guesses)
    named = (f"{' '.join(map(show, result.answers))} {result.guesses}" for result in hardest)
    after = f" after {','.join(map(show, opening))}" if opening else ""
    return Group(
        *lines,
        "",
        histogram(games.distribution, range(boards, min(games.max_turns, boards + 5) + 1)),
        "",
        plain(f"Hardest: {', '.join(named)}"),
        plain(f"{'Every' if games.proven else 'Not every'} guess{after} is proven best.", "dim"),
    )
