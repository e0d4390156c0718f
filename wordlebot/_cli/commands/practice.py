"""`wordlebot practice`: a game with wordlebot as the host."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._cli.context import GameContext, want_games_like
from wordlebot._cli.options import MatchOptions, Plain, Resume, ThemeName
from wordlebot._cli.output import at_terminal, say, warn
from wordlebot._cli.prompt.dialogue import Dialogue
from wordlebot._cli.prompt.questions import confirm
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError
from wordlebot._play.setup import Kind, Setup
from wordlebot._record.autosave import start_session
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame

_SEEDS = 100_000  # short enough to tell a friend


def practice(
    today: date,
    options: MatchOptions,
    seed: Annotated[
        int | None, Option("--seed", min=0, metavar="N", help="The same N hides the same word.")
    ] = None,
    mistakes: Annotated[
        bool, Option("--mistakes", help="Drill the positions in which you lose the most.")
    ] = False,
    resume: Resume = False,
    theme: ThemeName = None,
    plain: Plain = None,
) -> None:
    """Find a word that wordlebot hides, with the coach at hand.

    Example: wordlebot practice --seed 7
    """
    if resume and seed is not None:
        raise BadOption("--seed makes no sense with --resume")
    if mistakes:
        _drill(
            GameContext.from_options(options, today, theme=theme, plain=plain),
            options,
            seed,
            resume,
        )
        return
    record, saved = Record(today, warn), None
    if resume:
        saved = record.find_unfinished(options.day, want_games_like(options, record), practice=True)
    context = GameContext.from_options(options, today, saved, theme=theme, plain=plain)
    if not (game := context.saved):
        context = replace(context, setup=_practice_setup(context.setup, options.day))
        context = replace(context, setup=_hide_words(context, options.day, seed))
        game = SavedGame.from_match(context.setup, context.match)
    dialogue = Dialogue(start_session(game, context.match), game, context)
    dialogue.run()
    if dialogue.session.outcome.is_over and dialogue.session.match.guesses:
        _offer_review(context, dialogue.session.match)


def _drill(context: GameContext, options: MatchOptions, seed: int | None, resume: bool) -> None:
    from wordlebot._cli.commands.drills import run_drills  # late, for a quicker start

    setup = _practice_setup(context.setup, None)
    if resume or options.day:
        raise BadOption(f"{'--resume' if resume else '--date'} makes no sense with --mistakes")
    if not setup.variant.is_nyt_game:
        raise BadOption(f"{setup.variant.option} makes no sense with --mistakes")
    run_drills(
        replace(context, setup=replace(setup, vocabulary=setup.vocabulary.with_full_paths())), seed
    )


def _practice_setup(setup: Setup, day: date | None) -> Setup:
    if setup.vocabulary.is_nyt and not day:
        # The word may be any past answer, and the coach must reckon so too.
        setup = replace(setup, vocabulary=replace(setup.vocabulary, history=False))
    return replace(setup, kind=Kind.PRACTICE, coach=True)


def _hide_words(context: GameContext, day: date | None, seed: int | None) -> Setup:
    """Choose the secrets: a real puzzle's, or by lot, or none if the variant has its own host."""
    setup, vocabulary = context.setup, context.match.vocabulary
    if sum([seed is not None, bool(day), bool(setup.variant.host)]) > 1:
        raise BadOption("--seed, --date and --absurdle each choose the word, so give only one")
    if setup.variant.host:
        return setup
    if not day:
        seed = random.randrange(_SEEDS) if seed is None else seed
        return replace(setup, secrets=vocabulary.draw_secrets(setup.boards, seed), seed=seed)
    if not setup.is_nyt_game:
        raise BadOption("--date replays one of the NYT's puzzles, so it needs one board of nyt")
    if not (answer := context.record.find_answer(day)):
        raise WordlebotError(f"the answer of {day} is not known; answers sync fetches past ones")
    return replace(setup, secrets=(vocabulary.read(answer),))


def _offer_review(context: GameContext, match: Match) -> None:
    from wordlebot._cli.commands.review import show_review  # late, for a quicker start

    if not at_terminal():
        say("For a review: wordlebot review", stderr=True)
        return
    say()
    with suppress(EOFError):
        if confirm("Review this game?"):
            show_review(context, match)
