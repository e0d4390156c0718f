"""What the player sees after each move."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.screen import console, plain
from wordlebot._cli.settings import Settings
from wordlebot._cli.theme import Theme
from wordlebot._cli.views import board, boards, keyboard, repairs, words
from wordlebot._rules.game import is_stuck
from wordlebot._rules.match import (
    Match,
    clues_due,
    found_answers,
    open_boards,
    turn_limit,
    turns_left,
)
from wordlebot._session.session import Session

_KEYBOARD_ROOM = 30  # columns


def position(session: Session, settings: Settings) -> Group:
    parts = list(_picture(session.position, settings.look))
    if not session.finished:
        parts += _news(session, settings)
    return Group(*parts)


def ending(match: Match, secrets: tuple[str, ...] = ()) -> Text:
    show = match.vocabulary.show
    answers = [show(word) for word in secrets or found_answers(match)]
    were = f'word was "{answers[0]}"' if len(answers) == 1 else f"words were {', '.join(answers)}"
    return plain(f"{'Solved it!' if match.solved else 'Out of turns.'} The {were}", "bold")


def _picture(match: Match, theme: Theme) -> Iterator[RenderableType]:
    game = match.boards[0]
    if len(match.boards) > 1:
        yield boards.side_by_side(match, theme)
        if match.guesses and not match.solved:
            yield keyboard.untried(match)
    elif game.solved:
        yield board.rows(game, theme)
    elif console().is_terminal:
        rows = board.rows(game, theme, turn_limit(match) or len(game.turns) + 1)
        yield from (_beside(rows, keyboard.keyboard(game, theme)), "")
    elif game.turns:
        yield from (board.rows(game, theme), keyboard.known_letters(game, theme), "")


def _beside(rows: Group, keys: Group) -> RenderableType:
    """On a narrow screen, the keys go under the rows."""
    from rich.table import Table  # late, as a pipe never needs it

    out = console()
    if out.measure(rows).maximum + _KEYBOARD_ROOM > out.width:
        return Group(rows, "", keys)
    pair = Table.grid(padding=(0, 5, 0, 0))
    pair.add_row(rows, keys)
    return pair


def _news(session: Session, settings: Settings) -> Iterator[RenderableType]:
    match, limit = session.match, turn_limit(session.match)
    several = len(match.boards) > 1
    if len(match.guesses) == limit and not clues_due(match):
        yield plain("That was the last turn. Play on to find the word, or quit.", "yellow")
    elif several and not clues_due(match) and turns_left(match) > 0:
        yield plain(f"Guess {len(match.guesses) + 1} of {limit}.")
    if not session.host:
        yield from _doubts(session)
    if session.stuck:
        return
    naming = settings.verbose and not session.coaching
    counting = settings.verbose or session.coaching or (match.guesses and console().is_terminal)
    if several and naming:
        yield words.of_boards(session.position)
    elif counting and not several:
        yield words.left(session.position.boards[0], settings.limit if naming else 0)


def _doubts(session: Session) -> Iterator[RenderableType]:
    match, offers = session.match, session.offers

    def clues_of(board: int) -> str:
        return "these clues" if len(match.boards) == 1 else f"board {board + 1}"

    if unlisted := [index for index in open_boards(match) if is_stuck(match.boards[index])]:
        yield plain(f"No answer in the word list fits {clues_of(unlisted[0])}.", "yellow")
    elif offers:
        yield plain(f"Only rare words fit {clues_of(offers[0].board)}.", "yellow")
    if offers:
        yield repairs.offers(offers, naming=not session.coaching)
    if session.stuck:
        again = "Type the last clue again" if len(match.boards) == 1 else "Use fix"
        yield plain(f"{again}, or undo, or carry on with a word and its clue.")
    elif offers:
        yield plain("If not, carry on.")
