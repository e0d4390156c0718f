import random
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from typer import Option

from wordlebot._analysis.drawing import practice_words
from wordlebot._analysis.solve import read_answer
from wordlebot._cli import saved, starting
from wordlebot._cli.options import MatchOptions, Resume, ThemeName
from wordlebot._cli.playing import Keeper, resumed_session, run_game
from wordlebot._cli.prompt.lines import at_terminal, confirm
from wordlebot._cli.screen import say, warn
from wordlebot._cli.settings import Settings
from wordlebot._errors import BadOption, WordlebotError
from wordlebot._rules.match import Match
from wordlebot._store.history import answer_on
from wordlebot._store.matches import new_match, new_record, restored
from wordlebot._store.records import Kind, Record, Setup

_SEEDS = 100_000  # short enough to tell a friend


def practice(
    options: MatchOptions,
    seed: Annotated[
        int | None, Option("--seed", min=0, metavar="N", help="The same N hides the same word.")
    ] = None,
    resume: Resume = False,
    theme: ThemeName = None,
) -> None:
    """Find a word that wordlebot hides, with the coach at hand.

    Example: wordlebot practice --seed 7
    """
    settings = starting.settings_for(options, theme=theme)
    if resume and seed is not None:
        raise BadOption("--seed makes no sense with --resume")
    if resume:
        record = saved.last_unfinished(options, practice=True)
        match = restored(record, warn)
    else:
        record, match = _new_game(options, seed, settings)
    keeper = Keeper(record)
    session = run_game(resumed_session(record, match), keeper, settings)
    if session.finished:
        _offer_review(keeper, session.match, settings)


def _new_game(options: MatchOptions, seed: int | None, settings: Settings) -> tuple[Record, Match]:
    setup = replace(starting.setup_for(options, settings), kind=Kind.PRACTICE, coach=True)
    if sum([seed is not None, bool(options.day), options.absurdle]) > 1:
        raise BadOption("--seed, --date and --absurdle each choose the word, so give only one")
    if setup.recipe.is_nyt and not options.day:
        # The word may be any past answer, and the coach must reckon so too.
        setup = replace(setup, recipe=replace(setup.recipe, history=False))
    match = new_match(setup, warn)
    if options.day:
        setup = replace(setup, secrets=(_real_answer(setup, match),))
    elif not options.absurdle:
        seed = random.randrange(_SEEDS) if seed is None else seed
        secrets = practice_words(match.vocabulary, len(match.boards), seed)
        setup = replace(setup, secrets=secrets, seed=seed)
    return new_record(setup, match), match


def _real_answer(setup: Setup, match: Match) -> str:
    if not setup.recipe.is_nyt:
        raise BadOption("--date replays one of the NYT's puzzles, so it needs one board of nyt")
    if not (answer := answer_on(setup.day, warn)):
        raise WordlebotError(
            f"the answer of {setup.day} is not known; answers sync fetches past ones"
        )
    return read_answer(match.vocabulary, answer)


def _offer_review(keeper: Keeper, match: Match, settings: Settings) -> None:
    from wordlebot._cli.reviewing import answers_of, show_review  # late, for a quicker start

    setup = keeper.record.setup
    if not at_terminal():
        say("For a review: wordlebot review", stderr=True)
        return
    say()
    with suppress(EOFError):
        if confirm("Review this game?"):
            show_review(match, setup, answers_of(match, setup), (), settings)
