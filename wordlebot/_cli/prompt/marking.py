"""Grades a word during a game, in the same way as a review grades a guess afterwards."""

from rich.console import Group

from wordlebot._cli.prompt.screen import Prompt
from wordlebot._cli.views.verdicts import explanation, verdict
from wordlebot._coach.word_check import check_word
from wordlebot._play.session import Session
from wordlebot._review.reasons import find_reasons
from wordlebot._review.skill import Views, assess_word, find_views


def check(prompt: Prompt, word: str) -> Group:
    """Return the coach's grade for a word, without naming any other word as a better guess."""
    session = prompt.session
    checked = check_word(session.bot, _find_views(session), word, prompt.progress)
    return verdict(session.position, checked)


def explain(prompt: Prompt, word: str) -> Group:
    """Return a word's skill mark, with the reasons for the mark and any better guess."""
    bot = prompt.session.bot
    assessment = assess_word(bot, _find_views(prompt.session), word, prompt.progress)
    return explanation(assessment, find_reasons(bot, assessment))


def _find_views(session: Session) -> Views:
    """Return the position as a player sees it, and as the bot sees it.

    The two give the answers different probabilities, since the bot knows more, such as past
    answers. The bot's view comes from the session, so it allows for words rejected with `skip`.
    """
    players, bots = find_views(session.match, session.grids)
    return Views(session.position if players is bots else players, session.position)
