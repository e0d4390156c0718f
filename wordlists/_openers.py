"""Finds the bundled openers for one board again: `python -m wordlebot.wordlists._openers`.

They are chosen by the weights alone, never by how they do on real puzzles.
"""

from datetime import date
from pathlib import Path

from wordlebot._daily.calendar import number_of
from wordlebot._daily.history import History
from wordlebot._rules.game import Game
from wordlebot._rules.match import match_of
from wordlebot._solver.one_board import engine
from wordlebot._solver.one_board.effort import FIGURE_WORK
from wordlebot._solver.one_board.openings import play_answers
from wordlebot._solver.one_board.position import Position, position_of
from wordlebot._solver.strategy import MOVE, Choice, Limit, Objective
from wordlebot._store import bundled
from wordlebot._workers import count_cores

_TYPICAL_DAY = date(2026, 12, 25)
_KEPT = 6
_CHALLENGERS, _HARD_CHALLENGERS = 8, 3  # a final takes 50 times as long in hard mode
_HEATS = Limit(8_000_000, jobs=count_cores())  # for all the words together
_FINAL = Limit(30_000, jobs=count_cores())  # for each move; under play's, to finish in minutes
_SHORT_LIST = 5_000  # answers; classic is played through in a second
_HANDICAP = 0.01  # guesses, by which an unfamiliar opener must beat a familiar one


def openers(game: Game, familiar: bool, holders: list[str]) -> list[str]:
    """The best first. The present openers defend their places against the winners of heats."""
    match = match_of(game)
    position = position_of(match, Objective(familiar=familiar))
    challengers = _HARD_CHALLENGERS if game.hard else _CHALLENGERS
    finalists = holders + engine.rank(position, challengers, _HEATS)[0]
    if familiar:
        finalists += engine.rank(position_of(match, Objective()), challengers, _HEATS)[0]

    def handicapped(word: str) -> float:
        return cost(position, word) + _HANDICAP * (familiar and word not in bundled.familiar())

    return sorted(dict.fromkeys(finalists), key=handicapped)[:_KEPT]


def cost(position: Position, opener: str) -> float:
    """Every game is played in hard mode, whose traps no estimate sees, and on a short list."""
    short = len(position.candidates) <= _SHORT_LIST
    if position.demands is None and not short:
        return position.objective.cost(*engine.judge(position, [opener], Limit(FIGURE_WORK))[1:])
    chances = dict(zip(position.words, position.chances.tolist(), strict=True))
    limit = MOVE if short else _FINAL
    lines = play_answers(position, [Choice(opener, proven=False)], chances.keys(), limit)
    games = [(chances[line[-1].word], len(line)) for line in lines]
    guesses = sum(chance * taken for chance, taken in games)
    lost = sum(chance for chance, taken in games if taken > position.turns_left)
    return position.objective.cost(guesses, lost)


def renewed(line: str) -> str:
    """A line of openers.tsv. Those for several boards stay as they are."""
    edition, boards, mode, guesses, holders = line.split("\t")
    if boards != "1":
        return line
    if edition == bundled.WITH_HISTORY:
        vocabulary = bundled.nyt_on(number_of(_TYPICAL_DAY), History(bundled.past_answers()))
    elif edition == bundled.FOR_BOARDS:  # the first board of a sequence
        vocabulary = bundled.nyt_for_boards()
    else:
        vocabulary = bundled.vocabulary(edition)
    best = openers(Game(vocabulary, hard=mode == "hard"), guesses == "familiar", holders.split())
    return "\t".join([edition, boards, mode, guesses, " ".join(best)])


if __name__ == "__main__":
    path = Path(__file__).with_name("openers.tsv")
    lines = [renewed(line) for line in path.read_text("ascii").splitlines()]
    path.write_text("\n".join(lines) + "\n", "ascii", newline="\n")
