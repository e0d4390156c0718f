"""`wordlebot review`: the skill and the luck in each turn of a game."""

from dataclasses import asdict
from datetime import date
from typing import Annotated

from typer import Argument, Option

from wordlebot._analysis.public_review import publish_review
from wordlebot._analysis.review import review_game
from wordlebot._cli.context import GameContext, find_finished_game
from wordlebot._cli.options import Answer, Json, MatchOptions, ThemeName
from wordlebot._cli.output import progress_bar, say, say_json, show, warn
from wordlebot._cli.views.review import draw_review
from wordlebot._cli.views.review_details import draw_details
from wordlebot._game.hosts import SecretHost
from wordlebot._game.letters import is_word
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError


def review(
    today: date,
    options: MatchOptions,
    played: Annotated[
        list[str] | None,
        Argument(
            metavar="[WORD[:CLUE]]...", help="The guesses. Without any, the last game played."
        ),
    ] = None,
    answer: Answer = None,
    theme: ThemeName = None,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Give all the figures.")] = False,
    as_json: Json = False,
) -> None:
    """See how good each guess of a game was, and why.

    Example: wordlebot review crane moist camel
    """
    saved = None if played else find_finished_game(options)
    context = GameContext.from_options(options, today, saved, theme=theme)
    match, setup = context.match, context.setup
    answers = context.read_answers(answer) if answer else ()
    is_dated = played and options.day and setup.uses_history
    known = context.past_answers.on(setup.day) if is_dated else None
    if known and answers and answers != (known,):
        warn(f"the answer of {setup.day} is known to be another word; I used yours")
    if played and all(is_word(text.strip()) for text in played):
        if not (host := None if answers else match.variant.host):
            answers = answers or (_infer_answer(context, played[-1], known),)
        match = context.play_words(played, host or SecretHost(answers))
    elif played:
        match = context.play_rows(played)
    if answers and not match.fits(answers):
        words = ", ".join(map(match.vocabulary.show, answers))
        raise WordlebotError(f"{words} does not fit the game's clues")
    show_review(context, match, answers, as_json=as_json, verbose=verbose)


def show_review(
    context: GameContext,
    match: Match,
    answers: tuple[str, ...] = (),
    *,
    as_json: bool = False,
    verbose: bool = False,
) -> None:
    setup, saved = context.setup, context.saved
    grids = saved.grids if saved else ()
    with progress_bar("Reviewing", hidden=context.settings.plain) as bar:
        result = review_game(setup.new_bot(match), match, answers or setup.secrets, grids, bar)
    if as_json:
        content = asdict(publish_review(result))
        if not result.still_needed:
            del content["still_needed"]
        say_json(content)
        return
    title = f"{setup.title}, with friends' grids" if saved and saved.used_grids else setup.title
    # A lost game can still be played on, so its review must not give the word away.
    keep_secret = bool(saved) and not result.answers
    draw = draw_details if verbose else draw_review
    show(draw(result, title, context.settings.active_theme, keep_secret=keep_secret))


def _infer_answer(context: GameContext, last_guess: str, known: str | None) -> str:
    """Choose the answer of a game that is given by its words alone."""
    vocabulary = context.match.vocabulary
    if context.match.has_several_boards:
        raise BadOption(
            "give each board's word with --answer A,B or write the rows as WORD:CLUE,CLUE"
        )
    if known and known != vocabulary.read(last_guess):
        day, shown = context.setup.day, vocabulary.show(known)
        say(f"The answer of {day} is known to be {shown}, so I used that.", stderr=True)
    return known or vocabulary.read(last_guess)
