import codecs
from dataclasses import replace

from wordlebot import Game, Vocabulary, score
from wordlebot._analysis.solve import solve
from wordlebot._rules.hosts import Secret
from wordlebot._rules.match import match_of
from wordlebot._solver.bot import bot_for
from wordlebot._solver.one_board.position import position_of
from wordlebot._store.openers import BundledOpeners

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


def bot_and_match(game, exact=False, opener=None):
    match = match_of(game)
    bot = bot_for(match, BundledOpeners(), exact=exact)
    return replace(bot, opening=(opener,) if opener else ()), match


def position_in(game):
    bot, match = bot_and_match(game)
    return position_of(match, bot.objective)


def solved_by_bot(game, answer, opener=None):
    return solve(*bot_and_match(game, opener=opener), Secret((answer,))).match.boards[0]


def fitting(words, turns):
    return [word for word in words if all(score(guess, word) == clue for guess, clue in turns)]
