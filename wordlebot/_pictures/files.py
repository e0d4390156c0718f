"""Opens a picture from a file or the clipboard, and shrinks it if it is larger than needed."""

import subprocess
import sys
import warnings
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from wordlebot._messages import WordlebotError
from wordlebot._pictures.times import PictureTimes, find_times
from wordlebot._user_files.paths import HEIC_SUFFIXES
from wordlebot._user_files.text import check_byte_limit, read_bytes

MOST_MEGAPIXELS = 40  # enough for a screenshot of an 8K screen, which has 33 megapixels

_LONGEST_SIDE = 50_000  # pixels
_WORKING_PIXELS = 1_500_000
_TOO_MANY_PIXELS = f"over the limit of {MOST_MEGAPIXELS} megapixels"


class Picture(NamedTuple):
    """A picture in RGB, with its name for messages, and when it was taken and saved."""

    image: Image.Image
    name: str
    times: PictureTimes = PictureTimes()


def open_picture(path: Path) -> Picture:
    """Open a picture file in any format that Pillow can decode by itself, and turn it upright."""
    data = read_bytes(path)
    check_byte_limit(len(data), str(path))
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of odd sizes and EXIF data
            image = Image.open(BytesIO(data))
            # EPS is refused, since Pillow would decode it by running the external program
            # Ghostscript.
            if image.format == "EPS":
                raise ValueError(image.format)
            return _prepare(image, str(path), path)
    except WordlebotError:
        raise
    except Image.DecompressionBombError:
        raise WordlebotError(f"{path} is {_TOO_MANY_PIXELS}") from None
    except Exception as error:  # each of Pillow's many decoders fails in its own way
        if path.suffix.lower() in HEIC_SUFFIXES or data[4:11] == b"ftyphei":
            cure = "export it as a JPEG in Photos or Preview, or convert it with heif-convert"
            raise WordlebotError(f"{path} is in HEIC, which I cannot read: {cure}") from None
        raise WordlebotError(f"{path} is damaged, or is no picture that I can open") from error


def _prepare(image: Image.Image, name: str, path: Path | None = None) -> Picture:
    """Shrink an image to the size at which it is read, and turn it upright."""
    # Limit the sides as well as the area. Pillow needs memory for every row of pixels, so a very
    # tall, thin picture could use too much despite having few pixels.
    if max(image.size) > _LONGEST_SIDE:
        raise WordlebotError(f"{name} is over the limit of {_LONGEST_SIDE:,} pixels a side")
    if image.width * image.height > MOST_MEGAPIXELS * 10**6:
        raise WordlebotError(f"{name} is {_TOO_MANY_PIXELS}")
    upright = ImageOps.exif_transpose(shrink_to_working_size(image))
    return Picture(upright, name, find_times(image, path))


def grab_clipboard() -> Picture:
    """Return the picture on the clipboard, or open the first file that was copied to it."""
    from PIL import ImageGrab  # imported late, as it is seldom needed

    if sys.platform == "darwin" and _has_copied_file():
        raise WordlebotError("you copied a file, and not its picture: drag it onto the terminal")
    try:
        copied = ImageGrab.grabclipboard()
    except NotImplementedError:
        raise WordlebotError(
            "no clipboard is at hand; on Linux, install wl-clipboard or xclip"
        ) from None
    except (OSError, Image.DecompressionBombError):
        copied = None
    if not copied:
        raise WordlebotError("the clipboard holds no picture")
    if isinstance(copied, list):
        return open_picture(Path(copied[0]))
    return _prepare(copied, "the clipboard's picture")


def _has_copied_file() -> bool:
    """Tell whether a Mac's clipboard holds a file. Pillow would return only the file's icon."""
    command = ["osascript", "-e", "clipboard info"]
    return b"class furl" in subprocess.run(command, capture_output=True, check=False).stdout


def shrink_to_working_size(picture: Image.Image) -> Image.Image:
    scale = min(sqrt(_WORKING_PIXELS / (picture.width * picture.height)), 1)
    size = max(round(picture.width * scale), 1), max(round(picture.height * scale), 1)
    picture.draft("RGB", size)
    if picture.mode != "RGB":
        picture = picture.convert("RGB")
    return picture.resize(size, Image.Resampling.BOX)
