"""One line for what an action did, so that nothing happens unseen."""

from wordlebot._errors import counted
from wordlebot._rules.match import Match, clues_due
from wordlebot._session.actions import (
    Accept,
    Action,
    DropGrids,
    Fix,
    Paste,
    Play,
    Skip,
    Undo,
    UseGrids,
)
from wordlebot._session.session import Session


def receipt(action: Action, before: Session, after: Session) -> str:
    """Empty if the screen says it all."""
    show = before.match.vocabulary.show
    match action:
        case Play() if not after.host:
            return _played(before.match, after.match)
        case Undo() if before.picked:
            return f"Put {show(before.picked)} aside; no row has changed."
        case Undo() | DropGrids() if len(after.grids) < len(before.grids):
            return f"Took back {counted(len(before.grids) - len(after.grids), 'grid')}."
        case Undo() if skips := before.bot.objective.skipped - after.bot.objective.skipped:
            return f"Took back the skip of {show(min(skips))}."
        case Undo() if clues_due(after.match):
            return "Took back your last line."
        case Undo():
            return f"Took back row {len(before.match.guesses)}, {show(before.match.guesses[-1])}."
        case Fix(row, _, _, board):
            return _changed(after.match, board, row)
        case Accept(offer):
            return _changed(after.match, before.offers[offer].board, before.offers[offer].row)
        case Skip() if before.proposal:
            return f"Skipped {show(before.proposal.word)}."
        case Paste() if after.coaching:
            return "The coach holds them back until you type: use grids"
        case UseGrids():
            return f"Using {counted(len(after.grids), 'grid')}."
    return ""


def _played(before: Match, after: Match) -> str:
    word = after.vocabulary.show(after.guesses[-1])
    if len(after.boards) == 1:
        return f"Played {word}, with the clue {after.boards[0].turns[-1].clue}."
    if not clues_due(after):
        return f"Played {word}."
    pairs = enumerate(zip(before.boards, after.boards, strict=True), 1)
    news = [f"board {n}: {new.turns[-1].clue}" for n, (old, new) in pairs if new.turns != old.turns]
    return f"Got {', '.join(news)}."


def _changed(match: Match, board: int, row: int) -> str:
    word, turns = match.vocabulary.show(match.guesses[row]), match.boards[board].turns
    clue = f", with the clue {turns[row].clue}" if row < len(turns) else ""
    where = f" on board {board + 1}" if clue and len(match.boards) > 1 else ""
    return f"Row {row + 1} is now {word}{clue}{where}."
