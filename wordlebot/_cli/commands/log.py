from contextlib import suppress
from typing import Annotated

from typer import Argument

from wordlebot._cli import given, starting
from wordlebot._cli.options import Answer, GameOptions, ThemeName
from wordlebot._cli.reviewing import rate
from wordlebot._cli.screen import say, verbatim, warn
from wordlebot._cli.views.titles import share_text
from wordlebot._daily.calendar import number_of
from wordlebot._errors import WordlebotError, counted
from wordlebot._rules.hosts import Secret
from wordlebot._rules.match import Match
from wordlebot._store.counting import counting
from wordlebot._store.games import save_game, saved_games
from wordlebot._store.history import published
from wordlebot._store.matches import new_match, new_record
from wordlebot._store.records import Kind, Setup
from wordlebot._store.totals import carried_over


def log(
    played: Annotated[list[str], Argument(metavar="WORD...", help="Your guesses, in order.")],
    options: GameOptions,
    answer: Answer = None,
    theme: ThemeName = None,
) -> None:
    """Record a game that you played elsewhere, and print its share text.

    Example: wordlebot log crane prose drive tribe --date 2026-08-17
    """
    settings = starting.settings_for(options, theme=theme)
    setup = starting.setup_for(options, settings)
    match = new_match(setup, warn)
    turns = match.vocabulary.max_turns
    if len(played) > turns:
        raise WordlebotError(
            f"that is {len(played)} guesses, but the game has {counted(turns, 'turn')}"
        )
    word = _answer(match, setup, answer, played)
    record = new_record(setup, given.with_words(match, played, Secret((word,)), settings))
    if not record.over:
        why = "is not the answer" if answer else f"is not the known answer of {setup.day}"
        raise WordlebotError(f"the last guess {why}, and turns are left; nothing was recorded")

    record = save_game(record)
    verbatim(share_text(record, settings.look))
    if setup.kind == Kind.AHEAD:
        warn(f"the game is kept, but does not count: {setup.day} is in the future")
    elif counting(saved_games(warn, setup.day), record.setup.recipe) not in ([], [record]):
        warn(f"the game is kept, but does not count: {setup.day} already has a finished game")
    else:
        carried = carried_over(warn) if setup.recipe.is_nyt else None
        if carried and number_of(setup.day) <= carried.through:
            warn(f"your NYT totals already include {setup.day}, so only your marks change")
        with suppress(WordlebotError):
            rate(record, (word,))


def _answer(match: Match, setup: Setup, told: str | None, played: list[str]) -> str:
    read, show = match.vocabulary.read, match.vocabulary.show
    known = published(warn).dated.get(number_of(setup.day)) if setup.recipe.uses_history else None
    if told and known and read(told) != known:
        raise WordlebotError(
            f"the answer of {setup.day} is known not to be {show(read(told))}; check --date"
        )
    if not (told or known) and len(played) == match.vocabulary.max_turns:
        say(
            f"I took {show(read(played[-1]))} for the answer; for a loss, give --answer.",
            stderr=True,
        )
    return known or read(told or played[-1])
