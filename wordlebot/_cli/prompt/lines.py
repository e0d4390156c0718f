"""Works out what a line at the prompt means, both while it is being typed and after Enter."""

import re
from contextlib import suppress
from itertools import takewhile

from wordlebot._cli.prompt import commands, handlers
from wordlebot._cli.prompt.commands import COMMANDS, Arguments, Handler
from wordlebot._cli.prompt.screen import Prompt
from wordlebot._cli.views.live_boards import Draft
from wordlebot._game.clues import read_colours
from wordlebot._game.letters import is_word, tiles
from wordlebot._messages import WordlebotError, quote
from wordlebot._play.rows import CLUE_LETTERS, NotARow, are_clues, read_row
from wordlebot._play.session import Session
from wordlebot._user_files.paths import find_picture

LONGEST_LINE = 1000


def read_line(prompt: Prompt, line: str) -> tuple[Handler, Arguments]:
    """Return the function that carries out a typed line, and the arguments for that function.

    The line may be a command, a guess or its clue, a picture's path, or the number of a suggested
    correction to a mistyped clue.
    """
    try:
        return _read_request(prompt, line)
    except NotARow as error:
        near = commands.suggest_spelling(prompt.session, line)
        raise NotARow(f"{error}; {f'{near} Or try help' if near else 'try help'}") from None


def is_talk(prompt: Prompt, line: str) -> bool:
    """Tell whether a line could be pasted chat, because it is neither a command nor a move."""
    return not line or _find_handler(prompt, line) in (None, handlers.pick_word)


def plays_a_row(prompt: Prompt, line: str) -> bool:
    return _find_handler(prompt, line) is handlers.play_row


def is_own_word(prompt: Prompt, line: str) -> bool:
    """Tell whether a line is probably the player's guess, and not a line of a pasted chat.

    It must be in the word list, and must not be capitalised like a name, as "Grace" is.
    """
    vocabulary = prompt.session.match.vocabulary
    return (
        len(line) <= LONGEST_LINE
        and not line.istitle()
        and vocabulary.spelling.read(line) in vocabulary
    )


def complete_command(session: Session, typed: str) -> list[str]:
    """List the commands of this game whose names start with `typed`, for the Tab key.

    Guesses are never completed, since a completion could give away the answer.
    """
    start = typed.lower().removeprefix("/")
    names = (command.name for command in COMMANDS if command.is_offered(session))
    return sorted(name for name in names if name.startswith(start))


def read_draft(prompt: Prompt, typed: str) -> Draft:
    """Work out what the next row should show while a line is only partly typed."""
    session = prompt.session
    typed = typed.strip()
    vocabulary = session.match.vocabulary
    emoji = prompt.settings.emoji
    waiting = session.next_clue.guess if session.next_clue else ""
    if typed in ("", "/"):
        return Draft(waiting)
    handler = _find_handler(prompt, typed)
    if handler not in (None, handlers.play_row, handlers.pick_word):
        return Draft(waiting)
    if handler and not session.host:
        word, clues = read_row(typed, session.match, emoji)
        return Draft(word or waiting, "".join(clues))

    if waiting or not session.coaching:
        with suppress(WordlebotError):
            return Draft(waiting, read_colours(typed, emoji))
    letters = "".join(takewhile(is_word, tiles(typed)))
    word = vocabulary.spelling.read(letters)
    rest = typed.removeprefix(letters).lstrip("=: ")
    if rest and len(tiles(word)) != vocabulary.length:
        return Draft(waiting)
    with suppress(WordlebotError):
        return Draft(word or waiting, "" if session.host else read_colours(rest, emoji))
    return Draft(word)


def _find_handler(prompt: Prompt, line: str) -> Handler | None:
    with suppress(WordlebotError):
        return _read_request(prompt, line)[0]
    return None


def _read_request(prompt: Prompt, line: str) -> tuple[Handler, Arguments]:
    session = prompt.session
    vocabulary = prompt.session.match.vocabulary
    if len(line) > LONGEST_LINE:
        raise WordlebotError(f"that line is too long: {len(line):,} characters")
    if line in ("", "/"):
        clue = session.foreseen_clue
        return (handlers.play_row, (None, (clue,))) if clue else (handlers.introduce, ())
    if path := find_picture(line):
        return handlers.play_picture, (path,)
    if found := _read_command(prompt, line):
        return found
    if line in (str(number) for number in range(1, len(session.offers) + 1)):
        return handlers.accept_repair, (session.offers[int(line) - 1],)
    if session.host and is_word(line) and len(line) == vocabulary.length:
        # When wordlebot gives the clues, the line is a guess even if it looks like a clue.
        return handlers.play_row, (vocabulary.read(line),)
    _refuse_colour_initials(prompt, line)
    word, clues = read_row(line, session.match, prompt.settings.emoji)
    if clues or session.host:
        return handlers.play_row, (word, clues)
    return handlers.pick_word, (word,)


def _read_command(prompt: Prompt, line: str) -> tuple[Handler, Arguments] | None:
    session = prompt.session
    parts = line.removeprefix("/").split()
    match = session.match
    vocabulary = session.match.vocabulary
    for command in COMMANDS:
        size = len(command.name.split())
        name = " ".join(parts[:size]).lower()
        rest = " ".join(parts[size:])
        if name not in (command.name, *command.aliases):
            continue
        is_guess = line.lower() == name and name in vocabulary
        if is_guess and not (name in command.aliases or command.reserved or session.coaching):
            return None
        # With four-letter words, "list 2100" is the guess LIST and its clue in digits, not a
        # command.
        is_row = len(name) == vocabulary.length and are_clues(rest, match, prompt.settings.emoji)
        if is_row and rest.lower() not in vocabulary:
            continue
        arguments = command.parse(prompt, rest)
        if arguments is not None:
            return command.handle, arguments
    return None


def _refuse_colour_initials(prompt: Prompt, line: str) -> None:
    """Raise an error if a clue uses the initials of a theme's colours, such as P for purple.

    The error tells the player which letters to type for those colours.
    """
    typed = re.split(r"[\s:=]+", line.lower())[-1]
    settings = prompt.settings
    others = set(typed) - set(CLUE_LETTERS)
    if not others or prompt.session.host or typed in prompt.session.match.vocabulary:
        return
    # Every theme is tried, since the player's Wordle app may use other colours than this terminal.
    for theme in settings.active_theme, *settings.themes.values():
        if others <= {name[0] for name in theme.names.values()}:
            raise WordlebotError(f"{quote(typed)} is not a clue: its letters are {theme.legend}")
