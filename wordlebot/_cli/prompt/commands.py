"""The commands that can be typed at the prompt, with their parsers and their help.

To add one, write its handler in handlers.py, and list it in `COMMANDS`.
"""

from collections.abc import Callable
from enum import Flag, auto
from typing import Any, NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.prompt import handlers
from wordlebot._cli.prompt.screen import Frame, Prompt
from wordlebot._cli.views.keyboard import draw_legend
from wordlebot._cli.views.tables import glossary
from wordlebot._messages import WordlebotError
from wordlebot._play.rows import read_row
from wordlebot._play.session import Session

# These words are not commands, but people may try them. Typing "back" gets "did you mean undo?".
_OTHER_WORDS = {"back": "undo", "cancel": "undo", "next": "skip", "stop": "quit"}


# A handler is the function that carries out a command. It takes a `Prompt`, and then the command's
# arguments.
Handler = Callable[..., Frame]
Arguments = tuple[Any, ...]


def show_help(prompt: Prompt) -> Frame:
    """List what the player can type in this game.

    The help uses placeholders such as WORD, and writes its sample clue in lower case. With --coach,
    a player could mistake a real word in capitals for a hint at the answer.
    """
    session = prompt.session
    lines = list[RenderableType]()
    if not session.host:
        lines.append(f"Type the colours that the guess got, like {prompt.sample_clue}:")
        lines.append(draw_legend(prompt.settings.active_theme) + Text("; or 2, 1, 0; or emoji."))
    usages = [*ROW_USAGE, *(usage for command in COMMANDS for usage in command.usage)]
    entries = [(typed, does) for typed, does, when in usages if when in _situation(session)]
    return Frame(session, [Group(*lines, glossary(entries))])


# Each of the next functions parses the text after a command's name into the command's arguments. A
# result of None means that the text does not suit the command, so the line is read another way.


def _read_nothing(prompt: Prompt, text: str) -> Arguments | None:
    return None if text else ()


def _read_any_number(prompt: Prompt, text: str) -> Arguments | None:
    return (int(text),) if text.isdecimal() else _read_nothing(prompt, text)


def _read_word(prompt: Prompt, text: str) -> Arguments | None:
    return (prompt.session.match.vocabulary.read(text),) if len(text.split()) == 1 else None


def _read_any_word(prompt: Prompt, text: str) -> Arguments | None:
    return _read_word(prompt, text) if text else ()


def _read_hosted_word(prompt: Prompt, text: str) -> Arguments | None:
    return _read_word(prompt, text) if prompt.session.host else None


def _read_fix(prompt: Prompt, text: str) -> Arguments:
    """Parse the arguments of the `fix` command, such as the "1 gybbg" of "fix 1 gybbg".

    The row's number comes first. In a game with several boards, a board's number may follow. Then
    comes the new word, the new clue or both.
    """
    match = prompt.session.match
    sample = prompt.sample_clue
    parts = text.split()
    several = match.has_several_boards
    names_board = several and len(parts) > 2 and parts[1].isdecimal() and len(parts[1]) < 3
    row_start = 2 if names_board else 1
    # With several boards, a clue is accepted only after the number of its board.
    most_clues = 0 if several and not names_board else 1
    if len(parts) > 1 and parts[0].isdecimal():
        word, clues = read_row(" ".join(parts[row_start:]), match, prompt.settings.emoji)
        if len(clues) <= most_clues:
            board = int(parts[1]) - 1 if names_board else 0
            return int(parts[0]) - 1, word, clues[0] if clues else None, board
    if several:
        raise WordlebotError(f"fix takes a row, a board and a clue: fix 1 2 {sample}")
    raise WordlebotError(f"fix takes a row and a clue: fix 1 {sample}")


# The table of commands


class When(Flag):
    """The kinds of game in which `help` shows an entry.

    An entry with several flags is shown only in a game to which all of them apply.
    """

    ALWAYS = 0
    TYPING = auto()  # the player types the clues
    HOSTED = auto()  # wordlebot gives the clues
    ADVISED = auto()
    COACHED = auto()
    ONE_BOARD = auto()
    SEVERAL_BOARDS = auto()


class Usage(NamedTuple):
    """One entry of `help`: what to type, what that does, and in which games it applies."""

    typed: str
    does: str
    when: When = When.ALWAYS


class Command(NamedTuple):
    """A command that can be typed during a game, such as `undo` or `hint`."""

    name: str
    handle: Handler
    usage: list[Usage]
    parse: Callable[[Prompt, str], Arguments | None] = _read_nothing
    # In a game with four-letter words, a name such as "skip" is also a valid guess. If `reserved`
    # is true, the name always means the command. Otherwise it is played as a guess, unless the
    # coach is on or the name is typed with a slash, as "/skip".
    reserved: bool = False
    aliases: tuple[str, ...] = ()  # other names, which are never taken for guesses

    def is_offered(self, session: Session) -> bool:
        return not self.usage or any(usage.when in _situation(session) for usage in self.usage)


ROW_USAGE = [
    Usage("WORD CLUE", "play a word of your own", When.TYPING),
    Usage("WORD", "check it, then play it", When.TYPING),
    Usage("WORD", "play it", When.HOSTED),
    Usage("PICTURE", "drag a screenshot here", When.TYPING),
    Usage("CLUE, CLUE", "one for each open board", When.TYPING | When.SEVERAL_BOARDS),
    Usage("Enter", "take a clue, if one is offered", When.TYPING | When.SEVERAL_BOARDS),
]
COMMANDS = [
    Command(
        "play",
        handlers.play_row,
        [Usage("play WORD", "the same, if it is a command", When.HOSTED)],
        _read_hosted_word,
    ),
    Command("try", handlers.try_word, [Usage("try WORD", "only check it")], _read_word),
    Command(
        "hint",
        handlers.give_hint,
        [
            Usage("hint", "a nudge, and then more", When.ONE_BOARD),
            Usage("hint [N]", "a nudge, for board N", When.SEVERAL_BOARDS),
        ],
        _read_any_number,
    ),
    Command("skip", handlers.skip_proposal, [Usage("skip", "ask for another guess", When.ADVISED)]),
    Command(
        "why",
        handlers.explain_word,
        [
            Usage("why [WORD]", "explain my guess, or any", When.ADVISED),
            Usage("why WORD", "what is wrong with it", When.COACHED),
        ],
        _read_any_word,
    ),
    Command("undo", handlers.undo, [Usage("undo", "take back your last step")], reserved=True),
    Command(
        "fix",
        handlers.fix_row,
        [
            Usage("fix ROW N CLUE", "change board N's clue", When.TYPING | When.SEVERAL_BOARDS),
            Usage("fix ROW CLUE", "change a row's clue", When.TYPING | When.ONE_BOARD),
            Usage("fix ROW WORD", "or its word", When.TYPING),
        ],
        _read_fix,
        reserved=True,
    ),
    Command(
        "list",
        handlers.list_words,
        [
            Usage("list [N]", "the words that fit", When.ONE_BOARD),
            Usage("list [N]", "the words that fit board N", When.SEVERAL_BOARDS),
        ],
        _read_any_number,
        reserved=True,
    ),
    Command(
        "top",
        handlers.rank_guesses,
        [Usage("top [N]", "the best guesses")],
        _read_any_number,
        reserved=True,
    ),
    Command(
        "use grids",
        handlers.use_grids,
        [
            Usage("(paste)", "use friends' share grids", When.TYPING | When.ONE_BOARD),
            Usage(
                "use grids", "let the coach use them", When.TYPING | When.ONE_BOARD | When.COACHED
            ),
        ],
    ),
    Command(
        "drop grids",
        handlers.drop_grids,
        [Usage("drop grids", "forget the pasted grids", When.TYPING | When.ONE_BOARD)],
    ),
    Command("give up", handlers.give_up, [Usage("give up", "show the word", When.HOSTED)]),
    Command("help", show_help, [], reserved=True, aliases=("?",)),
    Command(
        "quit",
        handlers.quit_game,
        [Usage("quit", "stop here")],
        reserved=True,
        aliases=("q", "exit"),
    ),
]


def _situation(session: Session) -> When:
    return (
        (When.HOSTED if session.host else When.TYPING)
        | (When.COACHED if session.coaching else When.ADVISED)
        | (When.SEVERAL_BOARDS if session.match.has_several_boards else When.ONE_BOARD)
    )


def suggest_spelling(session: Session, line: str) -> str:
    """Return "did you mean ...?" with a command or word that is spelt like the line, or ""."""
    # This is imported here because it is seldom needed, and would slow every start.
    from difflib import get_close_matches

    first = line.lower().split()[0]
    names = [command.name for command in COMMANDS if command.name != "play"]
    for typed in _OTHER_WORDS.get(first, line.lower()), first:
        if near := get_close_matches(typed, names, 1, 0.7):
            return f"did you mean {near[0]}?"
    # A move is at most a word and its clue, so a longer line is probably a chat message.
    is_talk = len(line.split()) > 2
    return "" if is_talk else handlers.suggest_word(session, first)
