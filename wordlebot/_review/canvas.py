"""Colours, font and file handling for cards. A card is a PNG picture of a review or a league."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from wordlebot._messages import BadOption, WordlebotError

Rgb = tuple[int, int, int]

# Pillow draws jagged edges, so a card is drawn this many times too large and then shrunk.
_SMOOTHING = 2
_MAKER = "Software", "wordlebot"
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_NO_CHARACTER = "\uffff"


class CardColours(NamedTuple):
    """The colours of a card."""

    tiles: Mapping[str, Rgb]  # the colour to draw for each clue letter: G, Y and B (grey)
    paper: Rgb
    panel: Rgb
    ink: Rgb
    faint: Rgb

    @classmethod
    def around(cls, tiles: Mapping[str, Rgb], *, is_light: bool) -> "CardColours":
        if is_light:
            return cls(tiles, (255, 255, 255), (241, 242, 244), (26, 26, 27), (105, 109, 112))
        return cls(tiles, (18, 18, 19), (35, 35, 38), (248, 248, 248), (160, 163, 166))


def check_card_path(path: Path) -> None:
    """Raise an error unless the path ends in .png, and is either unused or holds a PNG picture."""
    if path.suffix.lower() != ".png":
        raise BadOption(f"a card is a PNG picture, so its name must end in .png: {path}")
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(_PNG_SIGNATURE)) == _PNG_SIGNATURE:
                    return
        if path.exists() or path.is_symlink():
            raise WordlebotError(f"{path} exists and is no PNG picture, so I leave it alone")
    except OSError as error:
        raise WordlebotError(f"cannot write {path}: {error.strerror}") from error


def holds_other_picture(path: Path) -> bool:
    """Tell whether a path holds a picture that wordlebot did not draw."""
    try:
        with Image.open(path) as picture:
            return _MAKER not in picture.info.items()
    except (OSError, Image.DecompressionBombError):
        return path.exists()


def save_card(card: Image.Image, path: Path) -> None:
    check_card_path(path)
    notes = PngInfo()
    notes.add_text(*_MAKER)
    card.save(data := BytesIO(), "PNG", pnginfo=notes)
    try:
        path.write_bytes(data.getvalue())
    except OSError as error:
        raise WordlebotError(f"cannot write {path}: {error.strerror}") from error


class Canvas:
    """A picture to draw a card on.

    It is drawn enlarged for antialiasing, but callers give coordinates in the final card's pixels.
    """

    def __init__(self, width: int, height: int, palette: CardColours) -> None:
        self.width = width
        self.height = height
        self.palette = palette
        self._image = Image.new("RGB", (width * _SMOOTHING, height * _SMOOTHING), palette.paper)
        self._draw = ImageDraw.Draw(self._image)

    def fill(
        self, left: float, top: float, width: float, height: float, colour: Rgb, radius: float
    ) -> None:
        box = [round(edge * _SMOOTHING) for edge in (left, top, left + width, top + height)]
        self._draw.rounded_rectangle(box, round(radius * _SMOOTHING), colour)

    def write(
        self, x: float, y: float, text: str, size: float, colour: Rgb, anchor: str = "lm"
    ) -> None:
        """Write text in Pillow's built-in font.

        The font has no bold style, so large text is thickened by an outline.
        """
        font = _load_font(round(size * _SMOOTHING))
        weight = round(size / 30)
        place = x * _SMOOTHING, y * _SMOOTHING
        self._draw.text(place, text, colour, font, anchor, stroke_width=weight)

    def finish(self) -> Image.Image:
        return self._image.reduce(_SMOOTHING)


@cache
def _load_font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def measure_text(text: str, size: float) -> float:
    return _load_font(round(size * _SMOOTHING)).getlength(text) / _SMOOTHING


@cache
def can_write(character: str) -> bool:
    """Tell whether the card's font can draw a character, rather than showing an empty box."""
    font = _load_font(20)
    return character.isascii() or bytes(font.getmask(character)) != bytes(
        font.getmask(_NO_CHARACTER)
    )
