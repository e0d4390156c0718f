"""Finds the bundled openers for one board again: `python -m wordlebot.wordlists._openers`.

They are chosen by the weights alone, never by how they do on real puzzles.
"""

from datetime import date
from pathlib import Path

from wordlebot._daily.calendar import number_of
from wordlebot._daily.history import History
from wordlebot._rules.game import Game
from wordlebot._rules.match import match_of
from wordlebot._search import engine
from wordlebot._search.position import Outlook, position_of
from wordlebot._store import bundled
from wordlebot._strategy import Limit, Objective
from wordlebot._workers import cores

_TYPICAL_DAY = date(2026, 12, 25)
_FINALISTS, _KEPT = 12, 6
_HEATS = Limit(10_000_000, jobs=cores())  # for all the words together
_FINAL = Limit(1_000_000, jobs=cores())  # for each; enough to play out even the lightest answers
_HANDICAP = 0.01  # guesses, by which an unfamiliar opener must beat a familiar one


def openers(game: Game, familiar: bool) -> list[str]:
    """The best first."""
    match, objective = match_of(game), Objective(familiar=familiar)
    position = position_of(match, objective)
    finalists, _ = engine.rank(position, _FINALISTS, _HEATS)
    if familiar:
        finalists += engine.rank(position_of(match, Objective()), _KEPT, _HEATS)[0]

    def cost(outlook: Outlook) -> float:
        strange = familiar and outlook.word not in bundled.familiar()
        return objective.cost(outlook.guesses, outlook.loss_chance) + _HANDICAP * strange

    outlooks = engine.judged(position, list(dict.fromkeys(finalists)), _FINAL)
    return [outlook.word for outlook in sorted(outlooks, key=cost)[:_KEPT]]


def renewed(line: str) -> str:
    """A line of openers.tsv. Those for several boards stay as they are."""
    edition, boards, mode, guesses, _ = line.split("\t")
    if boards != "1":
        return line
    if edition == bundled.WITH_HISTORY:
        vocabulary = bundled.nyt_on(number_of(_TYPICAL_DAY), History(bundled.past_answers()))
    else:
        vocabulary = bundled.vocabulary(edition)
    best = openers(Game(vocabulary, hard=mode == "hard"), familiar=guesses == "familiar")
    return "\t".join([edition, boards, mode, guesses, " ".join(best)])


if __name__ == "__main__":
    path = Path(__file__).with_name("openers.tsv")
    lines = [renewed(line) for line in path.read_text("ascii").splitlines()]
    path.write_text("\n".join(lines) + "\n", "ascii", newline="\n")
