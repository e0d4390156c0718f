"""Asks the player which game in a screenshot is meant, and about rows that were hard to read."""

from collections.abc import Sequence

from wordlebot._cli.output import say, say_error
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.prompt.terminal import ask
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import WordlebotError
from wordlebot._pictures.reading import UNKNOWN, Doubt, Reading
from wordlebot._play.rows import read_row

_NO_ROW = "-"


def ask_which_game(readings: Sequence[Reading], vocabulary: Vocabulary) -> Reading:
    """Ask which of several games in one picture is the player's.

    The list names only the first guess of each game, since later guesses could give away the
    answer.
    """
    name = readings[0].name
    say(f"{name} shows {len(readings)} games. From the top left:", "bold")
    for number, reading in enumerate(readings, 1):
        opener = reading.guesses[0]
        is_sayable = len(reading.guesses) > 1 and opener not in vocabulary.offensive
        start = f", from {vocabulary.show(opener)}" if is_sayable else ""
        say(f"  {number}  {len(reading.guesses)} of its rows played{start}")
    numbers = [str(number) for number in range(1, len(readings) + 1)]
    while (typed := _ask_or_give_up(name, "Type the number of yours")) not in numbers:
        say_error(f"type a number from 1 to {len(readings)}")
    return readings[int(typed) - 1]


def ask_about_rows(reading: Reading, doubt: Doubt, empty: Match) -> Reading:
    """Ask the player about one doubt over a screenshot, and return the corrected reading.

    The result may have new doubts. For example, if the player says that a row is missing, that row
    must be asked for next.
    """
    if doubt is Doubt.ROW:
        return _ask_about_row(reading, reading.doubtful[0], empty)
    if doubt is Doubt.COLOURS:
        say(f"The colours of {reading.name} are not the usual ones. I read:")
        say(f"  {' '.join(reading.rows).upper()}")
        settled = reading.without_doubt(doubt)
        is_right = confirm("G is green, Y yellow and B a miss. Is that right?")
        return settled if is_right else settled.with_colours_in_doubt()
    if doubt is Doubt.TOO_MANY_SLOTS:
        say(f"{reading.tell_size()}, but such a game has {empty.turn_limit} turns.")
        if not confirm("Are all of the game's boards in the picture?", default=None):
            raise WordlebotError(f"{reading.name} is left out: take a picture of every board")
        return reading.without_doubt(doubt)
    return _ask_about_missing_rows(reading, doubt, empty.vocabulary)


def _ask_about_missing_rows(reading: Reading, doubt: Doubt, vocabulary: Vocabulary) -> Reading:
    first, last = vocabulary.show(reading.guesses[0]), vocabulary.show(reading.guesses[-1])
    is_first = f"Is {first} the first guess"
    if doubt is Doubt.MISSING_TOP:
        say(f"A row seems to be missing at the top of {reading.name}.")
        return (
            reading.without_doubt(doubt)
            if confirm(f"{is_first}?", None)
            else reading.with_new_row(0)
        )
    say(f"I cannot see the whole board in {reading.name}.")
    may_go_on = not reading.is_solved and reading.slots == len(reading.guesses)
    is_last = (
        f", and {last} the last so far" if reading.guesses[1:] else ", and the only one so far"
    )
    if confirm(f"{is_first}{is_last if may_go_on else ''}?"):
        return reading.without_doubt(doubt)
    is_above = not may_go_on or confirm(f"Is a row missing before {first}?", None)
    return reading.with_new_row(0 if is_above else len(reading.guesses))


def _ask_about_row(reading: Reading, row: int, empty: Match) -> Reading:
    offer = reading.rows[row]
    place = f"row {row + 1} of {reading.name}"
    is_right = UNKNOWN not in offer and confirm(f"Is {place} {offer.upper()}?", None)
    if UNKNOWN in offer:
        say(f"I cannot read {place}: {offer.upper()}")
    request = f"Type it as WORD:CLUE, or {_NO_ROW} if it is no guess"
    typed = offer if is_right else _ask_or_give_up(reading.name, request)
    if typed == _NO_ROW:
        return reading.without_row(row)
    try:
        word, clues = read_row(typed, empty, {})
        guess = word or reading.guesses[row]
        if UNKNOWN in guess:
            raise WordlebotError("give the word too, as in crane:bybbg")
        return reading.with_row(row, guess, clues)
    except WordlebotError as error:
        say_error(error)
        return reading


def _ask_or_give_up(name: str, request: str) -> str:
    """Ask for a fact about the picture called `name`, and return the reply.

    The player may not know the fact, so an empty reply raises an error that skips the picture.
    """
    if not (typed := ask(f"{request}. Enter leaves the picture out:").strip()):
        raise WordlebotError(f"{name} is left out")
    return typed
