import codecs
import os
import shlex
from dataclasses import replace
from datetime import date

from wordlebot import Game, Vocabulary, score
from wordlebot._game.clues import clue_for
from wordlebot._game.hosts import SecretHost
from wordlebot._game.match import Match
from wordlebot._solver.bot import Bot
from wordlebot._solver.one_board.position import position_of
from wordlebot._vocabularies.stored_openers import BundledOpeners

TODAY = date(2026, 12, 26)  # as the `cli` fixture has it
# The second guess of a published game of Absurdle is on the list of offensive words.
UNSPELLED = codecs.decode("zhagf", "rot13")


def vocabulary(answers, extra=(), turns=6):
    weights = answers if isinstance(answers, dict) else dict.fromkeys(answers, 1.0)
    guesses = tuple(dict.fromkeys([*weights, *extra]))
    return Vocabulary("test", weights, guesses, length=len(guesses[0]), max_turns=turns)


def played(words, *rows, hard=False):
    game = Game(words, hard=hard)
    for row in rows:
        game = game.play(*row.split())
    return game


def rows(answer, *guesses):
    """What a player of these words would type."""
    return [f"{guess} {score(guess, answer)}" for guess in guesses]


def split_command(command):
    """Split a command that the program has printed, as this system's shell would."""
    if os.name == "nt":
        return [word.strip('"') for word in shlex.split(command, posix=False)]
    return shlex.split(command)


def bot_and_match(game, exact=False, opener=None):
    match = Match.from_game(game)
    bot = Bot.for_match(match, BundledOpeners(), exact=exact)
    return replace(bot, opening=(opener,) if opener else ()), match


def position_in(game):
    bot, match = bot_and_match(game)
    return position_of(match, bot.objective)


def solved_by_bot(game, answer, opener=None):
    bot, match = bot_and_match(game, opener=opener)
    return bot.solve(match, SecretHost((answer,))).match.boards[0]


def fitting(words, turns):
    words = list(words)
    for guess, clue in turns:
        words = [word for word in words if clue_for(guess, word) == clue]
    return words


def without_new_keys(content, released):
    """Return the JSON with only the keys that the release printed, since keys may be added."""
    if isinstance(released, dict):
        return {key: without_new_keys(content[key], released[key]) for key in released}
    if isinstance(released, list):
        return [without_new_keys(*pair) for pair in zip(content, released, strict=True)]
    return content


def without_marks(content, *more):
    """Leave out the marks from the JSON of `stats`, as a later release makes them again."""
    if isinstance(content, dict):
        marks = "skill", "luck", "bot_guesses", *more
        return {key: without_marks(x, *more) for key, x in content.items() if key not in marks}
    return [without_marks(x, *more) for x in content] if isinstance(content, list) else content
