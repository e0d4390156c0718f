"""Reads a game's words and colours, once its boards have been located in a picture."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

import numpy as np

from wordlebot._game.clues import ends_in_win
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._pictures.colours import SAME_SHADE, Palette, is_grey, list_palettes
from wordlebot._pictures.frames import Frame
from wordlebot._pictures.letters import TileReader
from wordlebot._pictures.outlines import Pixels
from wordlebot._pictures.reading import NoGame, Reading, UnreadableBoard
from wordlebot._pictures.slots import Slot
from wordlebot._pictures.words import BoardClues, ChosenWords, Speller, choose_words

# A game usually has five more turns than boards, as Wordle, Dordle, Quordle and Octordle all do.
_MORE_TURNS_THAN_BOARDS = 5
_MOST_HIDDEN_LETTERS = 2  # a row is doubtful if more letters than this cannot be located
_FOREIGN_WORDS = 2  # this many guesses outside the NYT's word list suggest another language

OTHER_LANGUAGE = "has words that I cannot read; if they are of another language, add --words"


class Board(NamedTuple):
    """A board found in a picture, and how much each played tile differs from each letter."""

    frame: Frame
    distances: Pixels  # indexed by row, column and letter

    @classmethod
    def look_at(cls, frame: Frame, tiles: TileReader) -> "Board":
        return cls(frame, tiles.compare(frame.lattice))


def count_turns(boards: int, vocabulary: Vocabulary) -> int:
    """Return the number of turns that a game with this many boards is expected to have."""
    usual = boards + _MORE_TURNS_THAN_BOARDS
    return vocabulary.max_turns if boards == 1 else max(vocabulary.max_turns, usual)


def group_into_games(boards: Sequence[Board], speller: Speller) -> list[list[Board]]:
    """Group boards into games. Boards belong together if they have the same size and guesses.

    The games, and the boards within each game, are sorted from the top left of the picture.
    """
    games = list[list[Board]]()
    for board in sorted(boards, key=lambda board: -board.frame.played):
        game = next((game for game in games if _share_guesses(game[0], board, speller)), None)
        if game:
            game.append(board)
        else:
            games.append([board])
    top = min(board.frame.slots[0].y for board in boards)
    height = max(len(board.frame.slots) * board.frame.step_y for board in boards)

    def find_place(board: Board) -> tuple[int, float]:
        return round((board.frame.slots[0].y - top) / height), board.frame.xs[0]

    games = [sorted(game, key=find_place) for game in games]
    return sorted(games, key=lambda game: find_place(game[0]))


def read_game(name: str, boards: Sequence[Board], tiles: TileReader, speller: Speller) -> Reading:
    """Read the guesses and colours on the boards of one game, and note what is uncertain."""
    vocabulary = speller.vocabulary
    turns = count_turns(len(boards), vocabulary)
    if len(boards) == 1 and len(boards[0].frame.slots) < turns:
        boards = [_add_hidden_rows(boards[0], turns, tiles)]
    boards, may_be_typed = _leave_out_typed_rows(name, boards)
    frames = [board.frame for board in boards]
    # Every board shows the same guesses, so averaging over the boards reads letters more reliably.
    count = max(frame.played for frame in frames)
    distances = [
        np.mean([b.distances[row] for b in boards if row < b.frame.played], axis=0)
        for row in range(count)
    ]
    rows = list(map(speller.spell, distances))
    for row in range(count):
        outlined = {column for f in frames if row < f.played for column in f.rows[row].letters}
        if vocabulary.length - len(outlined) > _MOST_HIDDEN_LETTERS:
            rows[row] = [word._replace(is_plain=False) for word in rows[row]]
    covered = [
        np.all([f.rows[row].covered_tiles for f in frames if row < f.played], axis=0).tolist()
        for row in range(count)
    ]
    # The NYT accepts no word outside its list, so an unlisted word has probably been misread.
    is_closed = vocabulary.name == "nyt"
    unlisted = [row for row, found in enumerate(rows) if is_closed and not found[0].is_listed]
    if len(unlisted) >= _FOREIGN_WORDS:
        raise UnreadableBoard(name, OTHER_LANGUAGE)

    colours = [
        colour
        for frame in frames
        for slot, found in zip(frame.rows, rows, strict=False)
        if found[0].is_plain
        for colour in (slot.colours[column] for column in slot.letters)
        if colour
    ]
    if not colours:
        raise UnreadableBoard(name, "has a board whose letters I cannot read")
    choices = [
        (palette, choose_words(rows, covered, _read_clues(frames, palette), vocabulary))
        for palette in list_palettes(colours)
    ]
    palette, chosen, is_proven = _choose_palette(choices)
    doubtful = {*chosen.doubtful, *unlisted, *([count - 1] if may_be_typed else [])}
    guesses = (
        speller.write_offer(one.word, distances[row]) if row in doubtful else one.word
        for row, one in enumerate(chosen.words)
    )
    fullest = max(frames, key=lambda frame: len(frame.slots))
    has_empty_slots = len(fullest.slots) > fullest.played
    is_clear = [
        fullest.is_clear(s) and s.is_wholly_in_sight for s in (fullest.above, fullest.below)
    ]
    return Reading(
        name,
        tuple(guesses),
        chosen.clues,
        tuple(sorted(doubtful)),
        slots=_count_slots(frames, turns),
        shows_end=has_empty_slots and fullest.is_clear(fullest.below),
        is_bare=all(is_clear) and not (has_empty_slots or palette.has_nyts_grey),
        has_odd_colours=not is_proven,
    )


def _count_slots(frames: Sequence[Frame], turns: int) -> int:
    """Count the rows, both played and empty, of the board that shows the most rows.

    Quordle draws its empty rows as plain bars, so bars count as rows in a game of several boards.
    On a single board, a bar might be covering a guess. There, bars count only if they bring the
    total above `turns`, which shows that the game has extra turns.
    """
    slots = max(len(frame.slots) for frame in frames)
    with_bars = max(frame.played + frame.bars for frame in frames)
    return max(slots, with_bars) if len(frames) > 1 or with_bars > turns else slots


def _share_guesses(longest: Board, other: Board, speller: Speller) -> bool:
    if not longest.frame.lattice.is_like(other.frame.lattice):
        return False
    for row, (ours, theirs) in enumerate(zip(longest.distances, other.distances, strict=False)):
        slots = longest.frame.rows[row], other.frame.rows[row]
        is_whole = all(len(slot.letters) == len(ours) for slot in slots)
        is_readable = is_whole and speller.has_letters(ours) and speller.has_letters(theirs)
        if is_readable and not speller.is_shown(speller.read_letters(ours), theirs):
            return False
    return True


def _add_hidden_rows(board: Board, turns: int, tiles: TileReader) -> Board:
    """Add any row that was missed because something, such as a pop-up message, covers most of it.

    A row is added just above or below the board if traces of the played tiles' colours show there.
    Call this only for a board with fewer than `turns` rows.
    """
    frame = board.frame
    if frame.played == len(frame.slots) and frame.has_traces(frame.below):
        colour = frame.rows[-1].plain_colour
        has_won = colour and not is_grey(colour, loosely=True)
        frame = frame if has_won else frame.with_row_below()
    if len(frame.slots) < turns and frame.has_traces(frame.above):
        frame = frame.with_row_above()
    return board if frame is board.frame else Board.look_at(frame, tiles)


def _leave_out_typed_rows(name: str, boards: Sequence[Board]) -> tuple[list[Board], bool]:
    """Drop each board's last row if its word has been typed but not yet submitted.

    An unsubmitted row has unfilled tiles, in the page's background colour. But some games also
    leave absent letters unfilled, so the row is kept if an earlier row has an unfilled tile. Return
    the boards, and whether a row was kept for that reason.
    """
    kept = []
    may_be_typed = False
    for board in boards:
        frame = board.frame
        *earlier, last = frame.rows
        if all(_find_unfilled(last, frame)) and last.letters:
            if not earlier:
                raise NoGame(name, "shows a word that is typed, but no row that is played")
            if any(any(_find_unfilled(slot, frame)) for slot in earlier):
                may_be_typed = True
            else:
                board = Board(frame._replace(played=len(earlier)), board.distances[:-1])
        kept.append(board)
    return kept, may_be_typed


def _find_unfilled(slot: Slot, frame: Frame) -> list[bool]:
    page = frame.page
    return [bool(page and colour and dist(colour, page) < SAME_SHADE) for colour in slot.colours]


def _read_clues(frames: Sequence[Frame], palette: Palette) -> BoardClues:
    def read_row(slot: Slot) -> str:
        parts = zip(slot.lower_colours, slot.upper_colours, slot.rim_colours, strict=True)
        return "".join(map(palette.read_tile, parts))

    return tuple(tuple(map(read_row, frame.rows)) for frame in frames)


def _choose_palette(
    choices: Sequence[tuple[Palette, ChosenWords]],
) -> tuple[Palette, ChosenWords, bool]:
    """Choose the palette, which maps the picture's tile colours to green, yellow and grey.

    Return that palette, the words read with it, and whether the choice is trusted. Wordle's usual
    colours are trusted if some answer fits the clues that they give. Other colours are trusted only
    if all three appear, the game is won, and no other palette fits the words. If no palette fits,
    the choice counts as trusted, since every row is already marked as doubtful.
    """
    possible = [(palette, chosen) for palette, chosen in choices if chosen.has_answer]
    palette, chosen = (possible or choices)[0]
    is_won = all(map(ends_in_win, chosen.clues))
    is_proven = len(palette.meanings) == 3 and len(possible) == 1 and is_won
    return palette, chosen, palette.is_usual or is_proven or not possible
