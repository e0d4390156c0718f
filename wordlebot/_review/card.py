"""A review as a picture for the group chat. It shows no guess, so it spoils nothing."""

from typing import NamedTuple

from PIL import Image

from wordlebot._game.clues import GREEN, MISS, YELLOW
from wordlebot._people.crowd import LOSS, CrowdEstimate, round_share
from wordlebot._review.canvas import Canvas, CardColours
from wordlebot._review.marks import GOOD_MARK, TOP_MARK
from wordlebot._review.review import GameReview, TurnReview

_LEAST_WIDTH = 1080
_MARGIN = 64
# The least and the greatest width of the grid of tiles, in pixels. Within this range, the grid and
# the card widen to keep the tiles square.
_GRID_WIDTHS = 470, 950
_ROW_HEIGHTS = 44, 96  # the least and the greatest height of a row of tiles, in pixels
_MOST_BOARDS_IN_FULL = 4
_HEADER, _CROWD = 300, 400  # the heights of the header and of the crowd's chart


def draw_card(review: GameReview, name: str, palette: CardColours) -> Image.Image:
    """Draw a review as a picture: the grid, each turn's marks, and a chart of others' scores.

    `name` is the heading, which is the game's name as its share text gives it.
    """
    across = sum(len(row) + 0.5 for row in _list_tiles(review.turns[0])) - 0.5
    grid_width = min(max(across * _ROW_HEIGHTS[0], _GRID_WIDTHS[0]), _GRID_WIDTHS[1])
    pitch = min(grid_width / across, _ROW_HEIGHTS[1])
    row_height = max(pitch, _ROW_HEIGHTS[0])
    bottom = _HEADER + row_height * len(review.turns)
    width = _LEAST_WIDTH + grid_width - _GRID_WIDTHS[0]
    canvas = Canvas(round(width), round(bottom + 100 + (_CROWD if review.crowd else 0)), palette)
    _draw_header(canvas, review, name)
    columns = _place_columns(canvas, review, _MARGIN + grid_width + 30)
    for number, turn in enumerate(review.turns):
        middle = _HEADER + row_height * (number + 0.5)
        _draw_tiles(canvas, turn, middle, pitch)
        _draw_marks(canvas, review, turn, columns, middle, min(row_height * 0.8, 44))
    if review.crowd:
        _draw_crowd(canvas, review, review.crowd, bottom + 36)
    canvas.write(canvas.width / 2, canvas.height - 44, "wordlebot", 26, palette.faint, "mm")
    return canvas.finish()


class _Columns(NamedTuple):
    skill: float  # the x coordinate at which each turn's bar for skill starts
    bar: float  # the length of the bar for skill at a mark of 99
    luck: float  # the x coordinate of the right edge of the "Luck" column
    left: float  # the x coordinate of the right edge of the column that counts the words left


def _draw_header(canvas: Canvas, review: GameReview, name: str) -> None:
    end = review.end
    palette = canvas.palette
    right = canvas.width - _MARGIN
    outcome = end.outcome
    limit = f"/{end.turn_limit}" if end.turn_limit else ""
    score = f"{outcome.score or ('X' if outcome.is_over else '?')}{limit}{'*' if end.hard else ''}"
    # The game's name may have an emoji, which the font lacks, so only its ASCII characters are
    # kept.
    name = name.encode("ascii", "ignore").decode().strip()
    canvas.write(_MARGIN, 100, name, min(66, 1250 / max(len(name), 1)), palette.ink)
    canvas.write(
        right, 118, score, 104, palette.tiles[GREEN] if outcome.score else palette.ink, "rm"
    )
    facts = [f"Skill {review.skill}"]
    facts += [f"Luck {review.luck_score}"] if end.variant.has_answer else []
    facts += [f"Bot {len(review.bots_guesses)}{limit}"] if review.bots_guesses else []
    canvas.write(_MARGIN, 172, "   ·   ".join(facts), 38, palette.faint)


def _place_columns(canvas: Canvas, review: GameReview, start: float) -> _Columns:
    """Position the Skill, Luck and Left columns beside the grid, and write their headings."""
    right = canvas.width - _MARGIN
    top = _HEADER - 30
    faint = canvas.palette.faint
    columns = _Columns(start + 62, right - start - 290, right - 120, right)
    canvas.write(start, top, "Skill", 30, faint)
    if review.end.variant.has_answer:
        canvas.write(columns.luck, top, "Luck", 30, faint, "rm")
    canvas.write(columns.left, top, "Left", 30, faint, "rm")
    return columns


def _list_tiles(turn: TurnReview) -> list[str]:
    """Return the colours to draw for one turn, as a string for each board.

    The string is the board's clue, or spaces if the board was solved earlier. With many boards
    there is a single string, with one tile for each board, which is green once that board is
    solved.
    """
    boards = turn.after.boards
    length = turn.after.vocabulary.length
    if len(boards) > _MOST_BOARDS_IN_FULL:
        return ["".join(GREEN if board.solved else MISS for board in boards)]
    return [turn.clues.get(index, " " * length) for index in range(len(boards))]


def _draw_tiles(canvas: Canvas, turn: TurnReview, middle: float, pitch: float) -> None:
    palette = canvas.palette
    left = float(_MARGIN)
    size = pitch * 0.88
    # Long words make the tiles narrow, but the tiles keep a minimum height.
    height = max(size, _ROW_HEIGHTS[0] * 0.88)
    for clue in _list_tiles(turn):
        for colour in clue:
            fill = palette.tiles.get(colour, palette.panel)
            canvas.fill(left, middle - height / 2, size, height, fill, size / 9)
            left += pitch
        left += pitch / 2


def _draw_marks(
    canvas: Canvas, review: GameReview, turn: TurnReview, at: _Columns, middle: float, size: float
) -> None:
    palette = canvas.palette
    thickness = 16
    colour = palette.tiles[GREEN] if turn.skill >= GOOD_MARK else palette.faint
    canvas.write(at.skill - 14, middle, str(turn.skill), size, palette.ink, "rm")
    for length, fill in (at.bar, palette.panel), (at.bar * turn.skill / TOP_MARK, colour):
        top = middle - thickness / 2
        canvas.fill(at.skill, top, max(length, thickness), thickness, fill, thickness / 2)
    if turn.after.variant.has_answer:
        canvas.write(at.luck, middle, str(turn.luck_score), size, palette.ink, "rm")
    if left := len(review.list_likely_left(turn)):
        text = f"{left:,}"
        canvas.write(at.left, middle, text, min(size, 170 / len(text)), palette.ink, "rm")


def _draw_crowd(canvas: Canvas, review: GameReview, crowd: CrowdEstimate, top: float) -> None:
    palette = canvas.palette
    outcome = review.end.outcome
    width = canvas.width - 2 * _MARGIN
    canvas.fill(_MARGIN, top, width, _CROWD - 24, palette.panel, 24)
    headline = "The crowd"
    if outcome.score:
        headline = f"Beats {round_share(crowd.share_beaten_by(outcome.score))} of players"
    elif outcome.is_over:
        headline = f"{round_share(crowd.distribution[-1]).capitalize()} of players lose too"
    canvas.write(canvas.width / 2, top + 56, headline, 48, palette.ink, "mm")
    need = f"Other players average {crowd.average:.1f}. These are estimates."
    canvas.write(canvas.width / 2, top + 110, need, 30, palette.faint, "mm")
    own = (outcome.score or LOSS) if outcome.is_over else None
    pitch = (width - 80) / LOSS
    floor = top + 310
    for score, share in enumerate(crowd.distribution, 1):
        left = _MARGIN + 40 + pitch * (score - 1)
        height = max(160 * share / max(crowd.distribution), 8)
        bar, ink = (
            (palette.tiles[YELLOW if own == LOSS else GREEN], palette.ink)
            if score == own
            else (palette.tiles[MISS], palette.faint)
        )
        canvas.fill(left + 8, floor - height, pitch - 16, height, bar, 4)
        label = "X" if score == LOSS else str(score)
        canvas.write(
            left + pitch / 2, floor + 32, f"Me: {label}" if score == own else label, 32, ink, "mm"
        )
