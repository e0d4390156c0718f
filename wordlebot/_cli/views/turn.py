"""What the player sees after each move."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.screen import console, plain
from wordlebot._cli.settings import Settings
from wordlebot._cli.theme import Theme
from wordlebot._cli.views import board, boards, keyboard, repairs, words
from wordlebot._rules.match import Match, open_boards, turn_limit
from wordlebot._session.session import Session

_KEYBOARD_ROOM = 30  # columns


def position(session: Session, settings: Settings) -> Group:
    match = session.position
    return Group(
        picture(match, settings.look), *([] if session.finished else _news(session, settings))
    )


def picture(match: Match, theme: Theme) -> RenderableType:
    if len(match.boards) > 1:
        parts = [boards.side_by_side(match, theme)]
        return (
            Group(*parts, keyboard.untried(match))
            if match.guesses and not match.solved
            else Group(*parts)
        )
    [game], out = match.boards, console()
    if game.solved or not out.is_terminal:
        return Group(
            board.rows(game, theme), *([] if game.solved else [keyboard.known_letters(game, theme)])
        )
    parts = [
        board.rows(game, theme, turn_limit(match) or len(game.turns) + 1),
        keyboard.keyboard(game, theme),
    ]
    if out.measure(parts[0]).maximum + _KEYBOARD_ROOM > out.width:
        return Group(parts[0], "", parts[1])
    from rich.table import Table  # late, as a pipe never needs it

    pair = Table.grid(padding=(0, 5, 0, 0))
    pair.add_row(*parts)
    return pair


def ending(match: Match, secrets: tuple[str, ...] = ()) -> Text:
    show = match.vocabulary.show
    answers = [show(word) for word in secrets or (b.turns[-1].guess for b in match.boards)]
    were = f'word was "{answers[0]}"' if len(answers) == 1 else f"words were {', '.join(answers)}"
    return plain(f"{'Solved it!' if match.solved else 'Out of turns.'} The {were}", "bold")


def _news(session: Session, settings: Settings) -> Iterator[RenderableType]:
    match, limit = session.match, turn_limit(session.match)
    several = len(match.boards) > 1
    if (match.guesses and not several) or (console().is_terminal and not several):
        yield ""
    if len(match.guesses) == limit:
        yield plain("That was the last turn. Play on to find the word, or quit.", "yellow")
    elif several and limit and len(match.guesses) < limit:
        yield plain(f"Guess {len(match.guesses) + 1} of {limit}.")
    yield from _doubts(session)
    if session.stuck:
        again = "Use fix" if several else "Type the last clue again"
        yield plain(f"{again}, or undo, or carry on with a word and its clue.")
        return
    if session.offers:
        yield plain("If not, carry on.")
    listed_under = settings.limit if settings.verbose and not session.coaching else 0
    if several:
        if listed_under:
            yield words.of_boards(session.position)
    elif settings.verbose or session.coaching or (match.guesses and console().is_terminal):
        yield words.left(session.position.boards[0], listed_under)


def _doubts(session: Session) -> Iterator[RenderableType]:
    match = session.match
    unlisted = [
        i for i in open_boards(match) if match.boards[i].turns and not match.boards[i].candidates
    ]
    if unlisted and not session.host:
        which = "these clues" if len(match.boards) == 1 else f"board {unlisted[0] + 1}"
        yield plain(f"No answer in the word list fits {which}.", "yellow")
    elif session.offers:
        which = "these clues" if len(match.boards) == 1 else f"board {session.offers[0].board + 1}"
        yield plain(f"Only rare words fit {which}.", "yellow")
    if session.offers:
        yield repairs.offers(session.offers, naming=not session.coaching)
