"""Removes the markup and escapes that chat apps add to a Wordle share when they export a chat."""

import json
import re
from contextlib import suppress

from wordlebot._game.vocabulary import USUAL_LENGTH

SQUARES = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "green": "🟩",
    "blue": "🟦",
    "orange": "🟧",
    "red": "🟥",
    "purple": "🟪",
}

# These patterns are compiled only when used, since most runs of wordlebot read no chat.
_SHORTCODE = rf":(?:large_)?({'|'.join(SQUARES)})(?:_large)?_square:"
# This matches one or more \uXXXX escapes. The first escape is spelt out before the repeated group,
# since `re` searches faster for a pattern that starts with fixed text.
_CODE_POINTS = r"\\u[0-9a-fA-F]{4}(?:\\u[0-9a-fA-F]{4})*"
_ESCAPES = {"\\\\": "\\", r"\r": "\r", r"\n": "\n", r"\t": " ", r"\/": "/", r"\*": "*", r"\_": "_"}
_UNSEEN = "[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
_ODD_SPACE = "[\t\xa0\u2000-\u200a\u202f\u3000]"

# Only the HTML tags that these patterns match are removed. Other tags must stay, since an SMS
# backup keeps the text of its messages in their attributes.
_IMAGE = r"""<img\b(?:[^<>]*?\salt=(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]*)))?[^<>]*>"""
_INLINE_TAG = r"</?(?:span|a|b|i|em|strong|code)\b[^<>]*>"
_LINE_TAG = r"</?(?:br|div|p|li|tr|pre|blockquote)\b[^<>]*>"
_NUMERIC_ENTITY = r"&#(?:(\d{1,7})|[xX]([\da-fA-F]{1,6}));"

# The site wa11y.co rewrites each row of a share in words, for screen readers.
_ROW_IN_WORDS = r"\bLine [1-6]: ([^\n.!]{1,120})[.!]"
_PLACE_OR_COLOUR = r"([1-5])(?:st|nd|rd|th)|(perfect|won)|(wrong)"


def clean_text(text: str) -> str:
    """Undo markup, escapes and shortcodes, drop invisible marks, and tidy spaces and line ends."""
    for escape, meaning in _ESCAPES.items():
        text = text.replace(escape, meaning)
    text = re.sub(_CODE_POINTS, lambda escapes: _unescape(escapes[0]), text)
    if "<" in text:
        text = re.sub(_IMAGE, r"\1\2\3", text)
        text = re.sub(_LINE_TAG, "\n", re.sub(_INLINE_TAG, "", text))
    if "&" in text:
        text = _undo_entities(text)
    text = re.sub(_ODD_SPACE, " ", re.sub(_UNSEEN, "", draw_shortcodes(text)))
    if "Line " in text:
        text = re.sub(_ROW_IN_WORDS, _draw_row, text)
    return re.sub("[\r\v\x85\u2028\u2029]", "\n", text.replace("\r\n", "\n"))


def draw_shortcodes(text: str) -> str:
    """Replace Slack's and Discord's emoji codes, such as :green_square:, with the squares."""
    return re.sub(_SHORTCODE, lambda code: SQUARES[code[1]], text)


def join_halves(text: str) -> str:
    """Join each surrogate pair of UTF-16 into the one character that it stands for."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def mend_bytes(text: str) -> str:
    """Repair Messenger's text, in which each byte of UTF-8 is written as a separate character."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text


def _unescape(escapes: str) -> str:
    return mend_bytes(json.loads(f'"{escapes}"'))


def _undo_entities(text: str) -> str:
    """Decode HTML entities, including an emoji that is written as two surrogate entities.

    `html.unescape` alone would replace both halves with the replacement character.
    """
    import html  # imported late, so that wordlebot starts faster

    def to_character(entity: re.Match[str]) -> str:
        return chr(min(int(entity[1]) if entity[1] else int(entity[2], 16), 0x10FFFF))

    halves = re.sub(_NUMERIC_ENTITY, to_character, text).replace("&#", "#")
    return html.unescape(join_halves(halves))


def _draw_row(described: re.Match[str]) -> str:
    """Turn a row such as "Line 2: 5th perfect, but 1st in the wrong place." into its squares."""
    words = described[1].lower()
    row = [SQUARES["black"]] * USUAL_LENGTH
    places = list[int]()
    parts = re.findall(_PLACE_OR_COLOUR, words)
    if not (parts or words == "nothing"):
        return described[0]
    for place, is_green, _ in parts:
        if place:
            places.append(int(place) - 1)
            continue
        # "Won!" and "all in the wrong order" name no positions, so they colour all five tiles.
        for index in places or range(USUAL_LENGTH):
            row[index] = SQUARES["green" if is_green else "yellow"]
        places = []
    return "".join(row)
