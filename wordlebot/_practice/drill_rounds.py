"""Sets up a round of drills, which are one-move exercises based on the player's past mistakes."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

from wordlebot._game.hosts import SecretHost
from wordlebot._habits.insights import WeakTurn, list_weak_turns
from wordlebot._messages import Progress, WordlebotError, ignore
from wordlebot._play.session import Session
from wordlebot._play.setup import Setup
from wordlebot._practice.drill_streaks import load_streaks
from wordlebot._practice.drills import choose_round, make_position, name_drill
from wordlebot._ratings.rating import rate_unaided_games
from wordlebot._record.record import Record
from wordlebot._review.kinds import ReasonKind


class Drill(NamedTuple):
    """A position in which the player is to make one move."""

    key: str  # identifies the drill in the player's stored streaks of right answers
    # This builds the position. It returns the session to play, and a phrase that says where the
    # position comes from, such as "your game of 2026-06-01".
    set_up: Callable[[], tuple[Session, str]]
    played_then: str | None


def draw_drills(
    record: Record, setup: Setup, knows_mode: bool, seed: int | None, progress: Progress
) -> list[Drill]:
    """Choose the drills for one round.

    A new position takes a moment to find, so each is built only when its drill is about to be
    played.
    """
    games = rate_unaided_games(record, record.list_counted(setup.series), progress)
    draw = Random(seed)
    # If the player has not chosen hard or normal mode, use the mode of their last game.
    if games and not knows_mode:
        setup = replace(setup, hard=list(games.values())[-1].setup.hard)
    make_empty = cache(partial(setup.new_match, record.load_history, record.warn))

    def make_fresh(kind: ReasonKind) -> tuple[Session, str]:
        bot = setup.new_bot(make_empty())
        match, answer = make_position(bot, make_empty(), kind, draw)
        row = len(match.guesses)
        return Session(
            match, bot, SecretHost((answer,)), coaching=True, only_row=row
        ), "a fresh position"

    def go_back_to(turn: WeakTurn) -> tuple[Session, str]:
        game = games[turn.game]
        # The game cannot be restored if its word file is gone. A new position is then made instead.
        with suppress(WordlebotError):
            whole = game.restore_match(record.load_history, ignore).with_fallback_words()
            answers = whole.found_answers or tuple(whole.boards[0].candidates)[:1]
            match = whole.rewind_to(turn.row)
            session = Session(match, game.setup.new_bot(match), SecretHost(answers), coaching=True)
            return replace(session, only_row=turn.row), f"your game of {game.setup.day}"
        return make_fresh(ReasonKind(turn.mark.kind))

    return [
        Drill(name_drill(one), partial(go_back_to, one), one.game.guesses[one.row])
        if isinstance(one, WeakTurn)
        else Drill(name_drill(one), partial(make_fresh, one), None)
        for one in choose_round(list_weak_turns(list(games)), load_streaks(record.warn), draw)
    ]
