"""Reads the games in a picture. If the result is in doubt, it tries a straightened copy too."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import WordlebotError
from wordlebot._pictures.boards import Board, count_turns, group_into_games, read_game
from wordlebot._pictures.files import Picture, open_picture
from wordlebot._pictures.frames import Frame, find_frames
from wordlebot._pictures.layout import Lattice, find_lattices, find_runs
from wordlebot._pictures.letters import TileReader
from wordlebot._pictures.other_pictures import explain_picture, is_keyboard
from wordlebot._pictures.outlines import Box, find_shapes, measure_edges
from wordlebot._pictures.reading import Doubt, EmptyBoard, NoGame, Reading, UnreadableBoard
from wordlebot._pictures.straightening import even_out_light, straighten
from wordlebot._pictures.words import Speller, get_speller

# An outline is found where the brightness changes by more than a threshold. These thresholds are
# tried in turn, since the first may leave some rows unread or in doubt.
_CONTRASTS = 30, 60, 16
# A dim picture, such as a board behind a dialogue box, is brightened by at most this factor.
_MOST_BRIGHTENING = 4
_MOST_LATTICES = 80
# A grid of shapes may be a board if at least this fraction of its rows spell valid words. The
# fraction is low because a pop-up message may cover some rows.
_LEAST_SHARE_OF_WORDS = 1 / 3

Attempt = list[Reading] | NoGame


def read_file(path: Path, vocabulary: Vocabulary) -> list[Reading]:
    return read_picture(open_picture(path), vocabulary)


def read_picture(picture: Picture, vocabulary: Vocabulary) -> list[Reading]:
    """Read each game in a picture, from the top left. Raise `NoGame` if it shows none."""
    speller = get_speller(vocabulary)
    if len(speller.alphabet.letters) < 2:
        raise WordlebotError("I can read only Latin, Greek and Cyrillic letters in a picture")
    view = _View(_brighten(picture.image), picture.name, speller)
    best = view.read()
    is_done = isinstance(best, EmptyBoard) or (
        isinstance(best, list) and not _list_doubts(best, vocabulary)
    )
    if not is_done and (upright := straighten(view.image, view.edges)):
        photo = _View(upright, picture.name, speller, is_photo=True).read()
        best = max(best, photo, key=lambda attempt: _rank(attempt, vocabulary))
    if isinstance(best, NoGame):
        raise best
    return [reading._replace(times=picture.times) for reading in best]


def _brighten(image: Image.Image) -> Image.Image:
    brightest = image.convert("L").getextrema()[1]
    assert isinstance(brightest, int)
    if brightest == 255:
        return image
    factor = min(255 / max(brightest, 1), _MOST_BRIGHTENING)
    return image.point([min(round(level * factor), 255) for level in range(256)] * 3)


class _View:
    """One version of a picture, either as it came or straightened, in which to look for games."""

    def __init__(
        self, image: Image.Image, name: str, speller: Speller, *, is_photo: bool = False
    ) -> None:
        grey = image.convert("L")
        self.image = image
        self.edges = measure_edges(grey)
        self._tiles = TileReader(grey, speller.alphabet)
        self._name = name
        self._speller = speller
        self._is_photo = is_photo

    def read(self) -> Attempt:
        attempts = list[Attempt]()
        # Once an attempt leaves no row in doubt, this holds its number of rows, for others to beat.
        rows_seen = None
        for contrast in _CONTRASTS:
            shapes = find_shapes(self.edges, contrast)
            runs = find_runs(shapes)
            lattices = find_lattices(shapes, runs, self._speller.vocabulary.length)
            rows = sum(len(one.ys) for one in lattices if len(one.ys) > 1)
            # If an earlier contrast left no row in doubt, try this one only if it finds more rows.
            # The extra rows may belong to a second game in the picture.
            if rows_seen is not None and rows <= rows_seen:
                break
            try:
                readings = self._read_lattices(lattices[:_MOST_LATTICES], shapes, runs)
            except NoGame as refusal:
                attempts.append(refusal)
            else:
                attempts.append(readings)
                if not any(reading.doubtful for reading in readings):
                    rows_seen = rows
        return max(attempts, key=lambda attempt: _rank(attempt, self._speller.vocabulary))

    def _read_lattices(
        self, lattices: Sequence[Lattice], shapes: list[Box], runs: list[list[Box]]
    ) -> list[Reading]:
        seeds = list(filter(self._may_be_board, lattices))
        if not (frames := find_frames(self.image, seeds, shapes)):
            raise explain_picture(self._name, self.image, self._tiles, shapes, runs, self._speller)
        if len(frames) > 1 and all(len(frame.slots) == 1 for frame in frames):
            raise NoGame(self._name, "has single rows of tiles, as a help page has")
        if evenly_lit := even_out_light(self.image, _list_whites(frames)):
            frames = find_frames(evenly_lit, seeds, shapes)
        return self._read_games([Board.look_at(frame, self._tiles) for frame in frames])

    def _may_be_board(self, lattice: Lattice) -> bool:
        """Tell whether a grid of shapes may be a board.

        A grid qualifies if it has several rows of clear letters and is not a keyboard, or if enough
        of its rows spell words in the word list.
        """
        speller = self._speller
        rows = self._tiles.compare(lattice)
        lettered = [speller.read_letters(row) for row in rows if speller.has_letters(row)]
        if len(lettered) > 1 and not is_keyboard(lettered):
            return True
        likeliest = (speller.spell(row)[0] for row in rows)
        words = sum(word.is_plain and word.is_listed for word in likeliest)
        return words >= _LEAST_SHARE_OF_WORDS * len(rows)

    def _read_games(self, boards: Sequence[Board]) -> list[Reading]:
        readings = []
        refusals = []
        for game in group_into_games(boards, self._speller):
            try:
                readings.append(read_game(self._name, game, self._tiles, self._speller))
            # An unreadable board fails the whole attempt, as it may be the game the player wants.
            except UnreadableBoard:
                raise
            except NoGame as refusal:
                refusals.append(refusal)
        if not readings:
            raise refusals[0]
        # Blank space above and below a board (`is_bare`) suggests that no row was cropped off. But
        # straightening pads a photo, so blank space in a photo proves nothing.
        return [one._replace(is_bare=False) for one in readings] if self._is_photo else readings


def _list_whites(frames: Sequence[Frame]) -> list[tuple[float, float, float]]:
    """List the position of each letter, with the brightness of the lightest part of its tile."""
    return [
        (frame.xs[column], slot.y, slot.brightest[column])
        for frame in frames
        for slot in frame.rows
        for column in slot.letters
    ]


def _list_doubts(attempt: Attempt, vocabulary: Vocabulary) -> set[Doubt]:
    readings = [] if isinstance(attempt, NoGame) else attempt
    doubts = (one.find_doubt(count_turns(len(one.clues), vocabulary)) for one in readings)
    return set(filter(None, doubts))


def _rank(attempt: Attempt, vocabulary: Vocabulary) -> tuple[int, ...]:
    """Return a sort key for one attempt to read a picture. A better attempt has a higher key.

    Finding more boards or rows counts for more than having fewer doubts, since an attempt with
    fewer doubts may simply have missed the difficult rows.
    """
    if isinstance(attempt, NoGame):
        return 0, isinstance(attempt, UnreadableBoard | EmptyBoard)
    boards = sum(len(reading.clues) for reading in attempt)
    read = sum(len(reading.guesses) - len(reading.doubtful) for reading in attempt)
    return 1, boards, read, -len(_list_doubts(attempt, vocabulary))
