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
from wordlebot._search.position import Position, position_of
from wordlebot._search.walk import walk
from wordlebot._store import bundled
from wordlebot._strategy import Choice, Limit, Objective
from wordlebot._workers import cores

_TYPICAL_DAY = date(2026, 12, 25)
_FINALISTS, _KEPT = 8, 6
_STRANGERS = 3  # finalists of any kind that join the familiar ones
_HEATS = Limit(8_000_000, jobs=cores())  # for all the words together
_FINAL = Limit(1_000_000)  # for each word; enough to play out even the lightest answers
_HARD_FINAL = Limit(30_000, jobs=cores())  # for each move; under play's, to finish in minutes
_HANDICAP = 0.01  # guesses, by which an unfamiliar opener must beat a familiar one


def openers(game: Game, familiar: bool) -> list[str]:
    """The best first."""
    match = match_of(game)
    position = position_of(match, Objective(familiar=familiar))
    finalists, _ = engine.rank(position, _FINALISTS, _HEATS)
    if familiar:
        finalists += engine.rank(position_of(match, Objective()), _STRANGERS, _HEATS)[0]

    def handicapped(word: str) -> float:
        return cost(position, word) + _HANDICAP * (familiar and word not in bundled.familiar())

    return sorted(dict.fromkeys(finalists), key=handicapped)[:_KEPT]


def cost(position: Position, opener: str) -> float:
    """In hard mode every game is played, since a short search walks into traps."""
    if position.demands is None:
        return position.objective.cost(*engine.judge(position, [opener], _FINAL)[1:])
    chances = dict(zip(position.words, position.chances.tolist(), strict=True))
    lines = walk(position, [Choice(opener, proven=False)], chances.keys(), _HARD_FINAL)
    games = [(chances[line[-1].word], len(line)) for line in lines]
    guesses = sum(chance * taken for chance, taken in games)
    lost = sum(chance for chance, taken in games if taken > position.turns_left)
    return position.objective.cost(guesses, lost)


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
