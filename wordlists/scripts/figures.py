"""Precomputes the statistics that are the same for every user.

They are the expected results of the commonest openers, and the scores of the bot and of other
players on past puzzles. Run it as `python -m wordlists.scripts.figures`.
"""

import sys
from dataclasses import astuple

from wordlebot._daily.word_chances import History
from wordlebot._game.game import Game
from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import Match
from wordlebot._messages import ignore
from wordlebot._people.crowd import estimate_crowd
from wordlebot._people.model import load_people
from wordlebot._ratings import past_puzzles
from wordlebot._review.ordinary_words import see_as_player
from wordlebot._review.skill import make_marker
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Task
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.stored_openers import FIGURES_FILE, BundledOpeners, name_rules
from wordlebot._workers import count_cores, map_in_processes
from wordlists.scripts import DATA_FOLDER

# How many of the commonest openers to include, for each of normal and hard mode. Nearly nine people
# in ten play one of them.
_OPENERS = 600
_MODES = False, True


def describe_opener(opening: tuple[bool, str]) -> str:
    """Return an opener's line for the table of statistics. `opening` is (hard mode, word)."""
    hard, word = opening
    start = see_as_player(Match.from_game(Game(bundled.vocabulary(bundled.NYT), hard=hard)))
    marker = make_marker(Bot.for_match(start, BundledOpeners()), start)
    [figures] = marker.compare(start, [word])
    rules = name_rules(Task(start, marker.objective, marker.limit, ignore))
    return "\t".join(map(str, (rules, *astuple(figures))))


def describe_puzzle(puzzle: int) -> str:
    """Return a past puzzle's line for the table of scores.

    It has the bot's number of guesses and other players' estimated average, first for normal mode
    and then for hard mode.
    """
    answers = bundled.past_answers()
    answer = answers[puzzle]
    cells = list[float]()
    words = bundled.rewind_to_first_use(bundled.nyt_for_puzzle(puzzle, History(answers)), [answer])
    for hard in _MODES:
        start = Match.from_game(Game(words, hard=hard))
        end = Bot.for_match(start, BundledOpeners()).solve(start, SecretHost((answer,))).match
        cells += len(end.guesses), estimate_crowd(answer, hard, puzzle).average
    return "\t".join(map(str, cells))


def list_openings() -> list[tuple[bool, str]]:
    """List the openers that people play most, and the bot's own, in each mode."""
    people = load_people()
    openings = list[tuple[bool, str]]()
    bots = [words[0] for key, words in bundled.openers().items() if key.boards == 1]
    for hard in _MODES:
        commonest = (-people.find_openers(hard)).argsort(kind="stable")[:_OPENERS]
        words = {*bots, *(people.words[number] for number in commonest)}
        openings += ((hard, word) for word in sorted(words))
    return openings


def main(names: list[str]) -> None:
    """Write the tables whose file names are in `names`, or both tables if `names` is empty."""
    tables = {
        FIGURES_FILE: map_in_processes(describe_opener, list_openings(), count_cores()),
        past_puzzles.FILE: map_in_processes(describe_puzzle, bundled.past_answers(), count_cores()),
    }
    for name in names or tables:
        text = "".join(f"{line}\n" for line in tables[name])
        (DATA_FOLDER / name).write_text(text, "ascii", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
