"""The one error that bad input raises, and how to quote that input safely."""

from types import UnionType


class WordlebotError(ValueError):
    """Input that cannot be used. The message is one line and names the cause."""


class BadOption(WordlebotError):
    """An option that cannot be used, as opposed to a bad file or a bad row."""


def printable(text: object) -> str:
    """Text with control characters spelled out, so that a terminal cannot act on them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def quote(text: object, limit: int = 40) -> str:
    """Somebody's text, fit to stand in a one-line message."""
    text = str(text)
    return f'"{printable(text[:limit])}{"..." * (len(text) > limit)}"'


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def check_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """For the library's arguments, so that a wrong one is named before it can fail deep inside."""
    if not isinstance(value, kind):
        raise WordlebotError(f"{name} must be {wanted}, not {printable(repr(value)[:40])}")
