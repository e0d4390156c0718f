"""Finds the bundled openers for one board. Run it as `python -m wordlists.scripts.openers`.

Openers are chosen by their expected results under the prior, never by their results on real
puzzles.
"""

from datetime import date

from wordlebot._daily.calendar import puzzle_on
from wordlebot._daily.word_chances import History
from wordlebot._game.game import Game
from wordlebot._game.match import Match
from wordlebot._solver.one_board.effort import FIGURE_WORK
from wordlebot._solver.one_board.openings import play_answers
from wordlebot._solver.one_board.position import Position, position_of
from wordlebot._solver.one_board.strategy import rank_guesses, rate_in_turn
from wordlebot._solver.strategy import MOVE, Choice, Limit, Objective
from wordlebot._vocabularies import bundled
from wordlebot._workers import count_cores
from wordlists.scripts import DATA_FOLDER

_TYPICAL_DAY = date(2026, 12, 25)
_KEPT = 6
# How many new openers to compare with the present ones, in normal mode and in hard mode. Hard mode
# gets fewer, because playing out every game takes 50 times as long there.
_CHALLENGERS, _HARD_CHALLENGERS = 8, 3
# The limit on the work of the quick search for new openers. It is a total for all the words tried.
_QUICK_SEARCH = Limit(8_000_000, jobs=count_cores())
# The search work allowed per move when an opener is tested on every answer of a long word list. It
# is lower than in real play, so that the test ends in minutes.
_FULL_GAMES = Limit(30_000, jobs=count_cores())
# If a list has at most this many answers, an opener is judged by playing a game for every answer.
_SHORT_LIST = 5_000
# A little-known opener is kept only if it beats the best familiar one by more than this many
# guesses on average.
_FAMILIAR_IS_WORTH = 0.03


def find_openers(game: Game, familiar: bool, present: list[str]) -> list[str]:
    """Return the best openers, with the best first.

    The openers compared are those in `present`, which are bundled now, and the best few that a
    quick search finds.
    """
    match = Match.from_game(game)
    position = position_of(match, Objective(familiar=familiar))
    challengers = _HARD_CHALLENGERS if game.hard else _CHALLENGERS
    finalists = present + rank_guesses(position, challengers, _QUICK_SEARCH)[0]
    if familiar:
        finalists += rank_guesses(position_of(match, Objective()), challengers, _QUICK_SEARCH)[0]
    costs = {word: opener_cost(position, word) for word in dict.fromkeys(finalists)}
    ranked = sorted(costs, key=costs.__getitem__)
    if familiar:
        known = bundled.familiar_words()
        to_beat = min(costs[word] for word in ranked if word in known) - _FAMILIAR_IS_WORTH
        ranked = [word for word in ranked if word in known or costs[word] < to_beat]
    return ranked[:_KEPT]


def opener_cost(position: Position, opener: str) -> float:
    """Return an opener's mean number of guesses, plus a penalty for its chance of losing.

    On a long list in normal mode, the result is an estimate. Otherwise a game is played for every
    answer. Hard mode needs that, because an estimate misses the games in which the player is stuck
    trying look-alikes, such as the words that end in IGHT.
    """
    short = len(position.candidates) <= _SHORT_LIST
    if position.requirements is None and not short:
        outlook = rate_in_turn(position, [opener], Limit(FIGURE_WORK))
        return position.objective.cost(outlook.guesses, outlook.loss_chance)
    chances = dict(zip(position.words, position.chances.tolist(), strict=True))
    limit = MOVE if short else _FULL_GAMES
    lines = play_answers(position, [Choice(opener, proven=False)], chances.keys(), limit)
    games = [(chances[line[-1].word], len(line)) for line in lines]
    guesses = sum(chance * taken for chance, taken in games)
    lost = sum(chance for chance, taken in games if taken > position.turns_left)
    return position.objective.cost(guesses, lost)


def renew_line(line: str) -> str:
    """Return a line of openers.tsv with its openers found afresh, if the line is for one board."""
    edition, boards, mode, guesses, present = line.split("\t")
    if boards != "1":
        return line
    if edition == bundled.WITH_HISTORY:
        vocabulary = bundled.nyt_for_puzzle(
            puzzle_on(_TYPICAL_DAY), History(bundled.past_answers())
        )
    # The multi-board word list needs a one-board opener too, for boards played in sequence.
    elif edition == bundled.FOR_BOARDS:
        vocabulary = bundled.nyt_for_boards()
    else:
        vocabulary = bundled.vocabulary(edition)
    game = Game(vocabulary, hard=mode == "hard")
    best = find_openers(game, guesses == "familiar", present.split())
    return "\t".join([edition, boards, mode, guesses, " ".join(best)])


if __name__ == "__main__":
    path = DATA_FOLDER / "openers.tsv"
    lines = [renew_line(line) for line in path.read_text("ascii").splitlines()]
    path.write_text("\n".join(lines) + "\n", "ascii", newline="\n")
