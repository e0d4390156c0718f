"""Lets tests share the results of slow work, such as the search of one position.

Hundreds of tests play or review the same few games. Each function here depends on its arguments
alone, and is remembered by their content. So a test gets what the function itself would return.
"""

from functools import lru_cache, wraps

from wordlebot._cli import app
from wordlebot._people import imagined_games
from wordlebot._solver.one_board import position, strategy
from wordlebot._vocabularies import bundled


def _remember(function, make_key):
    results = {}

    @wraps(function)
    def recall(*arguments, **options):
        key = make_key(*arguments, **options)
        if key not in results:
            results[key] = function(*arguments, **options)
        return results[key]

    return recall


@lru_cache(8)
def _hash_word_list(index):
    return hash(index._made_from)


def _position_key(here):
    words = _hash_word_list(here.index), here.candidates.tobytes(), here.weights.tobytes()
    return words, here.objective, here.turns_left, here.requirements


def _ranking_key(here, top, limit, progress=None):
    return _position_key(here), top, limit


def _rating_key(here, words, limit):
    return _position_key(here), tuple(words), limit


def _history_key(prior, history, puzzle):
    """The prior is left out, as it is always the bundled list's."""
    return hash(tuple(history.answers.items())), puzzle


def _answer_key(people, answer, hard):
    return id(people), answer, hard


def _program_key(names, today):
    return tuple(names), names is app.COMMANDS, today, app.get_console().width


# Each entry is a module, the name of one of its functions, and what the tests call in its place.
REMEMBERED = [
    (module, name, _remember(getattr(module, name), make_key))
    for module, name, make_key in [
        (strategy, "rank_guesses", _ranking_key),
        (strategy, "rate_in_turn", _rating_key),
        (bundled, "word_chances", _history_key),
        (imagined_games, "describe_answer", _answer_key),
        (app, "_build_program", _program_key),
    ]
]
# The program keeps two word lists ready to be scored, but the tests go to and fro among many.
REMEMBERED += [
    (position, name, lru_cache(50)(getattr(position, name).__wrapped__))
    for name in ("_number_words", "_shared_index")
]
