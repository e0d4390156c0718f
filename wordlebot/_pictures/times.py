"""Finds when a picture was taken, from its metadata and its name, and when its file was saved."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordlebot._user_files.dates import with_iso_dates

if TYPE_CHECKING:
    from PIL.Image import Image

# These are the numbers of EXIF tags. DateTime says when the file was last changed, which may be
# days after the picture was taken if it was edited.
_EXIF_DIRECTORY = 0x8769
_DATE_TIME = 0x0132
_DATE_TIME_ORIGINAL = 0x9003
_DATE_TIME_DIGITIZED = 0x9004

# These properties of XMP metadata say when a picture was taken. Each may be written as an XML
# element or as an attribute, and _XMP_VALUE matches both. The patterns here are left uncompiled
# until they are used.
_XMP_PROPERTIES = "exif:DateTimeOriginal", "photoshop:DateCreated", "xmp:CreateDate"
_XMP_VALUE = r"""(?:>|\s*=\s*["'])\s*([\d:TZ.+ -]{10,40})"""
_YEAR_FIRST = r"(?<!\d)(20\d\d)(?:([-_. ])(\d\d?)\2(\d\d?)(?!\d)|(\d\d)(\d\d)(?!\d{1,3}(?!\d)))"
_YEAR_LAST = r"(?<!\d)(\d\d?)([-_. ])(\d\d?)\2(20\d\d)(?!\d)"
# This matches the time that follows the date in a file's name. Some examples are "-081500",
# "_08-01-02", " at 8.15.00 AM" and the German " um 08.15.00".
_CLOCK = r"(?i)\D{0,8}?(?:(\d\d?)[-_.:h ]\d\d(?:[-_.:m ]\d\d)?|(\d\d)\d{4,7}|(0)\d{2,4})(?!\d)"
_HALF_OF_DAY = r"(?i)(?<![a-z])([ap])\.?\s?m(?![a-z])"


class Moment(NamedTuple):
    """A date in the player's own time zone, and the hour if that is known."""

    day: date
    hour: int | None = None

    @classmethod
    def from_datetime(cls, time: datetime) -> "Moment":
        return cls(time.date(), time.hour)


class PictureTimes(NamedTuple):
    """When a picture was taken and when its file was saved, as far as either is known.

    For a picture from the clipboard, both may be unknown.
    """

    # These are the possible times at which the picture was taken. There are several if the metadata
    # and the file's name disagree, or if a date such as 03-11-2026 can be read in two ways.
    taken: tuple[Moment, ...] = ()
    saved: Moment | None = None


def find_times(picture: "Image", path: Path | None = None) -> PictureTimes:
    """Find when a picture was taken and saved, from its metadata and its file's name and mtime."""
    tags = _read_exif(picture)
    stamps = [tags.get(_DATE_TIME_ORIGINAL), tags.get(_DATE_TIME_DIGITIZED), *_read_xmp(picture)]
    recorded = next(filter(None, map(_read_stamp, stamps)), None)
    named = find_named_moments(path.name) if path else []
    if recorded and recorded.day in (moment.day for moment in named):
        # The file's name and the metadata agree on the day. The time in the metadata is kept,
        # unless it has no hour, in which case the time in the name is used.
        named = [m for m in named if m.day == recorded.day and recorded.hour is None]
        recorded = None if named else recorded
    saved = _read_stamp(tags.get(_DATE_TIME))
    if path and not saved:
        with suppress(OSError, ValueError, OverflowError):
            saved = Moment.from_datetime(datetime.fromtimestamp(path.stat().st_mtime))
    return PictureTimes(tuple(filter(None, [recorded, *named])), saved)


def find_named_moments(name: str) -> list[Moment]:
    """Parse the date in a file's name, returning both readings if day and month are ambiguous.

    >>> [str(moment.day) for moment in find_named_moments("photo_12@03-11-2026_08-01-02.jpg")]
    ['2026-11-03', '2026-03-11']
    """
    text = with_iso_dates(re.sub(r"(?i)(?<=[a-z])_|_(?=[a-z])|(?<=\d{4})_", " ", name))
    year_first = re.search(_YEAR_FIRST, text)
    year_last = re.search(_YEAR_LAST, text)
    # If the two matches overlap, prefer `year_last`. In "03-11-2026_08-01-02", for example,
    # `year_first` would mistake the year and the time for a date.
    if year_last and not (year_first and year_first.start() < year_last.start(4)):
        one, _, other, year = year_last.groups()
        readings = [(year, other, one), (year, one, other)]
        end = year_last.end()
    elif year_first:
        year, month, day = filter(None, year_first.group(1, 3, 4, 5, 6))
        readings = [(year, month, day)]
        end = year_first.end()
    else:
        return []
    moments = []
    hour = _read_hour(text[end:])
    for reading in readings:
        with suppress(ValueError):
            moments.append(Moment(date(*map(int, reading)), hour))
    if name.startswith("PXL_") and hour is not None:  # a Pixel's camera names its photos in UTC
        times = (datetime(*moment.day.timetuple()[:3], hour, tzinfo=UTC) for moment in moments)
        return [Moment.from_datetime(time.astimezone()) for time in times]
    return list(dict.fromkeys(moments))


def _read_hour(text: str) -> int | None:
    """Read the hour from `text`, the part of a file's name that follows the date."""
    clock = re.match(_CLOCK, text)
    # In WhatsApp's file names, digits such as WA0012 count the day's pictures and are not a time.
    if not clock or "WA" in clock[0]:
        return None
    hour = int(next(filter(None, clock.groups())))
    if half := re.search(_HALF_OF_DAY, text):
        hour = hour % 12 + (12 if half[1].lower() == "p" else 0)
    return hour if hour < 24 else None


def _read_exif(picture: "Image") -> dict[int, object]:
    with suppress(Exception):  # damaged EXIF data can raise nearly any error
        exif = picture.getexif()
        return {**exif, **exif.get_ifd(_EXIF_DIRECTORY)}
    return {}


def _read_xmp(picture: "Image") -> Iterator[str]:
    packet = picture.info.get("xmp") or b""
    for name in _XMP_PROPERTIES if isinstance(packet, bytes) else ():
        if found := re.search((name + _XMP_VALUE).encode(), packet):
            yield found[1].decode()


def _read_stamp(stamp: object) -> Moment | None:
    """Parse an EXIF or XMP timestamp, or return None if it is not valid.

    A time that ends in "Z", for UTC, is converted to local time. Any other is taken as it is
    written.
    """
    if not isinstance(stamp, str):
        return None
    text = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", stamp.strip("\0 "))
    with suppress(ValueError):
        return Moment(date.fromisoformat(text))
    with suppress(ValueError, OverflowError, OSError):
        time = datetime.fromisoformat(text)
        return Moment.from_datetime(time.astimezone() if text.endswith("Z") else time)
    return None
