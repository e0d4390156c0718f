"""The whole of what a player sees after a move: the boards, and how the game stands."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.board import draw_board, draw_tiles
from wordlebot._cli.views.keyboard import list_known_letters
from wordlebot._cli.views.several_boards import draw_open_boards, list_solved_and_untried
from wordlebot._cli.views.words import names_phrase, repair_phrase, words_by_board, words_left
from wordlebot._game.match import Match
from wordlebot._game.outcome import Ending
from wordlebot._play.session import Session
from wordlebot._settings.settings import Settings

_WORDS_AFTER_GIVING_UP = 5


def draw_turn(session: Session, settings: Settings) -> Group:
    position = session.position
    theme = settings.active_theme
    if position.has_several_boards:
        boards: RenderableType = draw_open_boards(position, theme)
    else:
        boards = draw_board(position.boards[0], theme, position.turn_limit)
    return Group(boards, *describe_standing(session, settings))


def tell_turn(session: Session, settings: Settings, before: Match | None) -> Group:
    """Put a turn into words, for a screen reader.

    `before` is the match as it was last described. Its rows are not read out again.
    """
    match = session.match
    theme = settings.active_theme
    lines = list[Text]()
    for index, board in enumerate(match.boards):
        told = before.boards[index].turns if before else ()
        for row, turn in enumerate(board.turns):
            if turn not in told[row : row + 1]:
                place = match.name_board(index, "Board {}, row", if_alone="Row")
                colours = draw_tiles(match.vocabulary.show(turn.guess), turn.clue, theme)
                lines.append(Text.assemble(f"{place} {row + 1}, ", colours))
    if lines and match.has_several_boards:
        lines += list_solved_and_untried(match)
    elif lines and session.outcome.can_go_on:
        lines += list_known_letters(match.boards[0], theme)
    return Group(*lines, *describe_standing(session, settings))


def describe_standing(session: Session, settings: Settings) -> list[RenderableType]:
    """Say how many turns and words are left, and warn if the clues look mistyped."""
    if not session.outcome.can_go_on:
        return []
    return [*_turns_left(session.match), *_doubts(session), _words(session, settings)]


def announce_result(match: Match, secrets: tuple[str, ...] = (), how: Ending = Ending.WON) -> Text:
    ending = {Ending.GAVE_UP: "You gave up.", Ending.REVEALED: "Out of turns."}.get(
        how, "Solved it!"
    )
    if not (answers := [match.vocabulary.show(word) for word in secrets or match.found_answers]):
        # Absurdle has no fixed answer to reveal, so some words that still fit are named instead.
        left = names_phrase(match.boards[0], _WORDS_AFTER_GIVING_UP)
        return safe_text(f"{ending} It could still have been {left}.", "bold")
    were = f'word was "{answers[0]}"' if len(answers) == 1 else f"words were {', '.join(answers)}"
    return safe_text(f"{ending} The {were}", "bold")


def repair_offers(session: Session) -> Group:
    phrases = (repair_phrase(offer, name_words=not session.coaching) for offer in session.offers)
    lines = [f"  {number}) {phrase}" for number, phrase in enumerate(phrases, 1)]
    heading = ["If a tile was mistyped, type the number of its repair:"] if lines else []
    return Group(*map(safe_text, heading + lines))


def _turns_left(match: Match) -> Iterator[Text]:
    if due := match.clues_due:
        if len(match.boards[due[0].board].turns) < len(match.guesses) - 1:
            yield safe_text(f"Board {due[0].board + 1} needs its colours for the earlier rows too.")
        return
    if len(match.guesses) == match.turn_limit:
        yield safe_text("That was the last turn. Play on to find the word, or quit.", "yellow")
    elif match.has_several_boards and match.turns_left > 0:
        yield safe_text(f"Guess {len(match.guesses) + 1} of {match.turn_limit}.")


def _doubts(session: Session) -> Iterator[RenderableType]:
    """Say if the clues look mistyped, and what can be done about it."""
    match = session.match
    offers = session.offers
    if session.host:
        return
    if stuck := match.stuck_boards:
        clues = match.name_board(stuck[0], if_alone="these clues")
        yield safe_text(f"No answer in the word list fits {clues}.", "yellow")
    elif offers:
        clues = match.name_board(offers[0].board, if_alone="these clues")
        yield safe_text(f"Only rare words fit {clues}.", "yellow")
    yield repair_offers(session)
    if session.is_stuck:
        again = "Use fix" if match.has_several_boards else "Type the last clue again"
        yield safe_text(f"{again}, or undo, or carry on with a word and its clue.")
    elif offers:
        yield safe_text("If not, carry on.")


def _words(session: Session, settings: Settings) -> Group:
    """Say how many words fit the clues and, in verbose mode without the coach, name them."""
    position = session.position
    name_words = settings.verbose and not session.coaching
    if session.is_stuck:
        return Group()
    if position.has_several_boards:
        return words_by_board(position) if name_words else Group()
    if settings.verbose or session.coaching or (position.guesses and get_console().is_terminal):
        return words_left(position.boards[0], settings.limit if name_words else 0)
    return Group()
