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
from wordlebot._store.games import save_game, saved_games
from wordlebot._store.history import published
from wordlebot._store.matches import new_match, new_record
from wordlebot._store.records import Kind, Record, Setup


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

    note = _why_it_does_not_count(record)
    record = save_game(record)
    verbatim(share_text(record, settings.look))
    if note:
        warn(f"the game is kept, but does not count: {note}")
    else:
        with suppress(WordlebotError):
            rate(record, (word,))


def _answer(match: Match, setup: Setup, given: str | None, played: list[str]) -> str:
    read, show = match.vocabulary.read, match.vocabulary.show
    known = published(warn).dated.get(number_of(setup.day)) if setup.recipe.uses_history else None
    if given and known and read(given) != known:
        raise WordlebotError(
            f"the answer of {setup.day} is known not to be {show(read(given))}; check --date"
        )
    if not (given or known) and len(played) == match.vocabulary.max_turns:
        say(
            f"I took {show(read(played[-1]))} for the answer; for a loss, give --answer.",
            stderr=True,
        )
    return known or read(given or played[-1])


def _why_it_does_not_count(record: Record) -> str | None:
    setup = record.setup
    if setup.kind == Kind.AHEAD:
        return f"{setup.day} is in the future"
    earlier = (game.setup for game in saved_games(warn, setup.day) if game.over)
    if any((other.kind, other.recipe) == (setup.kind, setup.recipe) for other in earlier):
        return f"{setup.day} already has a finished game"
    return None
