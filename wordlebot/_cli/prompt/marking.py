"""Marks a word at the prompt, as a review would."""

from rich.console import Group

from wordlebot._cli.prompt.screen import Prompt
from wordlebot._cli.views.verdicts import explanation, verdict
from wordlebot._coach.word_check import check_word
from wordlebot._play.session import Session
from wordlebot._review.reasons import find_reasons
from wordlebot._review.skill import Views, assess_word, find_views


def check(prompt: Prompt, word: str) -> Group:
    """Give the coach's verdict, which names no other word."""
    session = prompt.session
    checked = check_word(session.bot, _find_views(session), word, prompt.progress)
    return verdict(session.position, checked)


def explain(prompt: Prompt, word: str) -> Group:
    """Give a word's mark, with its reasons and the better words."""
    bot = prompt.session.bot
    assessment = assess_word(bot, _find_views(prompt.session), word, prompt.progress)
    return explanation(assessment, find_reasons(bot, assessment))


def _find_views(session: Session) -> Views:
    """Return a review's two views, using the session's own position so that skipped words count."""
    players, bots = find_views(session.match, session.grids)
    return Views(session.position if players is bots else players, session.position)
