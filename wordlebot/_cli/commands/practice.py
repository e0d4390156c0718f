"""`wordlebot practice` plays a game in which wordlebot hides a word and gives the clues."""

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
from wordlebot._messages import BadOption
from wordlebot._practice.hidden_words import Difficulty, find_seed, hide_words, set_up_practice
from wordlebot._record.autosave import start_session
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame


def practice(
    today: date,
    options: MatchOptions,
    seed: Annotated[
        int | None, Option("--seed", min=0, metavar="N", help="The same N hides the same word.")
    ] = None,
    difficulty: Annotated[
        Difficulty | None,
        Option(
            "--difficulty", case_sensitive=False, help="A word that people find so, by estimate."
        ),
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
    for option, is_given in ("--resume", resume), ("--mistakes", mistakes), ("--date", options.day):
        if difficulty and is_given:
            raise BadOption(f"--difficulty makes no sense with {option}")
    if mistakes:
        _drill(
            GameContext.from_options(options, today, theme=theme, plain=plain),
            options,
            seed,
            resume,
        )
        return
    record = Record(today, warn)
    saved = None
    if resume:
        saved = record.find_unfinished(options.day, want_games_like(options, record), practice=True)
    context = GameContext.from_options(options, today, saved, theme=theme, plain=plain)
    context = context.with_theme_of_saved_game()
    if not (game := context.saved):
        context = replace(context, setup=set_up_practice(context.setup, options.day))
        seed = find_seed(context.match, difficulty, seed) if difficulty else seed
        setup = hide_words(record, context.setup, context.match.vocabulary, options.day, seed)
        context = replace(context, setup=setup)
        game = SavedGame.from_match(context.setup, context.match)
    dialogue = Dialogue(start_session(game, context.match), game, context)
    dialogue.run()
    if dialogue.session.outcome.is_over and dialogue.session.match.guesses:
        _offer_review(context, dialogue.session.match)


def _drill(context: GameContext, options: MatchOptions, seed: int | None, resume: bool) -> None:
    # This is imported only when it is needed, so that wordlebot starts sooner.
    from wordlebot._cli.commands.drills import run_drills

    setup = set_up_practice(context.setup, None)
    if resume or options.day:
        raise BadOption(f"{'--resume' if resume else '--date'} makes no sense with --mistakes")
    if not setup.variant.is_nyt_game:
        raise BadOption(f"{setup.variant.option} makes no sense with --mistakes")
    run_drills(replace(context, setup=setup.with_full_paths()), seed)


def _offer_review(context: GameContext, match: Match) -> None:
    # This is imported only when it is needed, so that wordlebot starts sooner.
    from wordlebot._cli.reviewing import review_and_explore

    if not at_terminal():
        say("For a review: wordlebot review", stderr=True)
        return
    say()
    with suppress(EOFError):
        if confirm("Review this game?"):
            review_and_explore(context, match)
