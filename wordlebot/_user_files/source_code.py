"""Reads the literal lists in a user's JavaScript, TypeScript or Python file, without running it.

A list is called *plain* if it is assigned as a simple literal and the rest of the user's file only
reads it. Any other list might gain words when that file is run, so wordlebot refuses it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wordlebot._user_files.tables import BadLine

_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")

# These patterns match comments and strings in the user's source file. An unclosed one still
# matches, up to the end of its line or of the file, so that no text is scanned twice.
# The # in JavaScript's `this.#field` does not start a comment.
COMMENT = r"//.* | /\*[\s\S]*?(?:\*/|\Z) | (?<!\S)\#.* | \#(?!\w).*"
_BLOCK = r"\"\"\"[\s\S]*?(?:\"\"\"|\Z) | '''[\s\S]*?(?:'''|\Z) | `(?:\\[\s\S]|[^`\\])*+`?"
_STRING = rf"""{_BLOCK} | "(?:\\[\s\S]|[^"\\\n])*+"? | '(?:\\[\s\S]|[^'\\\n])*+'? """
# This matches a JavaScript regular expression such as /"/. It is skipped whole, so that a quote
# inside it is not mistaken for the start of a string.
_REGEX = r"(?<=[(=,:])\ ?/(?!\*)(?:\\.|[^/\\\n])++/\w*"
_NUMBER = r"-?(?:\d[\d_]*+\.?\d*+|\.\d++)(?:[eE][-+]?\d+)?"
# An array of simple strings, such as ["crane", "slate"], is matched as a single token. That is many
# times faster than matching each string separately.
_QUOTED_WORD = r"""(?: "\w++" | '\w++' )"""
_WORD_ARRAY = rf"(?<![\w$]) \[ (?: \s*+ {_QUOTED_WORD} \s*+ , )++ \s*+ {_QUOTED_WORD}? \s*+ \]"
_SKIPPED = rf"""(?P<comment> {COMMENT} ) | [ru]?(?P<string> {_STRING} )
    | (?P<words> {_WORD_ARRAY} ) | {_REGEX}"""
_TOKEN = re.compile(rf"{_SKIPPED} | (?P<number> {_NUMBER} ) | [\w$]+ | \S", re.VERBOSE)

# The patterns below are matched against an outline of the user's source file. In the outline, each
# comment is replaced by spaces, and each character of a string is replaced by a double quote.
_TYPE = r"\ ?: (?=\ ?[\w{]) (?: [\w .|<>\[\]] | ,\  | \{[^{}=]*\} )+"
_TARGET = rf"(?<![\w$]) (?P<name> [\w$]++ ) (?: {_TYPE} )? \s* = | export\ default"
_CALLS = r"\s* (?P<calls> (?: (?: new\ )? [\w.<>]++ \( \s* )*+ )"
_ASSIGNMENT = re.compile(rf'(?: {_TARGET} ) {_CALLS} (?= [\[{{("] )', re.VERBOSE)
_PLAIN_CALLS = re.compile(
    r"(?:(?:new Set(?:<\w+>)?|Object\.freeze|(?:frozen)?set|list|tuple)\(\s*)*"
)
_PLAIN_END = re.compile(
    r"""(?: \s* \.(?:strip|trim)\(\) )?
        (?P<split> \s* \.split(?:lines)? \( "* \) (?: \s* \.filter\(Boolean\) )? )?
        [\s)]*? (?: \ as\ [\w\[\]]+ )?
        [ \t]* (?: [;}] | ,\s*[\w$]+\s*[=,;] | \s*\Z | \n\s*[\w$@"}] )""",
    re.VERBOSE,
)
_READ_BEFORE = re.compile(
    r"(?:\b(?:in|of|default) |(?:len|choice|print)\(|(?:export|exports =) (?:\{[\w$, ]*)?)\Z"
)
_READ_AFTER = re.compile(r"\.(?:length(?!\s*[-+=])|(?:includes|indexOf|has)\()")
# This matches a preceding `=` or `return`, which shows that `words[0]` is read and not assigned.
_LOOKED_UP = re.compile(r"(?:=|return)\s*\Z")
# This pattern recognises source code by a line that assigns a list, such as `words = [`. It must
# not match the lines of a plain-text glossary, such as `crane = "a bird"` or `crane = (noun)`.
_LIST_ON_A_LINE = re.compile(
    rf"""^[\w$ \t.\[\]]*? (?: {_TARGET} ) {_CALLS}
        (?: [\[{{`] | \( \s* ["'`\#] | \"\"\" | ''' | ["'].*\.split )""",
    re.VERBOSE | re.MULTILINE,
)

_ESCAPE = re.compile(r"\\(?:u\{?([\da-fA-F]{4})\}?|x([\da-fA-F]{2})|([\s\S]))")
_ESCAPE_MEANINGS = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}

Token = re.Match[str]


@dataclass(frozen=True)
class Code:
    """A name, operator or expression in the user's source file, whose value is not worked out."""

    text: str = ""


def is_source_code(text: str, suffix: str) -> bool:
    # This quick check avoids running the far slower regular expression on most plain text.
    may_assign = "=" in text or "export " in text
    return suffix.lower() in _SUFFIXES or (may_assign and bool(_LIST_ON_A_LINE.search(text)))


def find_assigned_literals(text: str) -> Iterator[tuple[str, Any, bool]]:
    """Yield (name, value, is_plain) for each variable that the source code sets to a literal.

    A string that holds a list of words is split into those words. `is_plain` is false if running
    the code might give the variable a different value, as `words.push("crane")` would.
    """
    outline = re.sub(_SKIPPED, _blank_out, text, flags=re.VERBOSE)
    uses = defaultdict(list)
    for name in re.finditer(r"[\w$]+", outline):
        uses[name[0]].append(name.span())
    end = 0
    while found := _ASSIGNMENT.search(outline, end):
        value, end = parse_literal(text, found.end())
        ending = _PLAIN_END.match(outline, end)
        source = text[found.end() : end]
        is_split = outline.startswith(".split", end) or (ending and ending["split"])
        if isinstance(value, str) and (is_split or source.endswith(("`", '"""', "'''"))):
            value = [Code()] if "${" in value else re.findall(r"[^\s,;|]+", value)
        others = (span for span in uses.pop(found["name"], []) if span != found.span("name"))
        is_only_read = all(_only_reads(outline, *span) for span in others)
        is_plain = bool(ending and _PLAIN_CALLS.fullmatch(found["calls"])) and is_only_read
        yield found["name"] or "default", value, is_plain


def _blank_out(token: Token) -> str:
    return re.sub(".", " ", token[0]) if token["comment"] else '"' * len(token[0])


def _only_reads(outline: str, start: int, end: int) -> bool:
    """Tell whether this use of a variable is of a kind that is known not to change it."""
    before = outline[max(start - 80, 0) : start]
    if outline.startswith("[", end):
        return bool(_LOOKED_UP.search(before))
    if outline.startswith(".", end):
        return bool(_READ_AFTER.match(outline, end))
    return bool(_READ_BEFORE.search(before))


def parse_literal(text: str, position: int) -> tuple[Any, int]:
    """Parse the literal that starts at `position`, and return its value and its end position."""
    tokens = (token for token in _TOKEN.finditer(text, position) if not token["comment"])
    value, last = _parse_value(next(tokens), tokens)
    return value, last.end()


def _parse_value(first: Token, tokens: Iterator[Token]) -> tuple[Any, Token]:
    """Parse the value that starts with the token `first`, and return it with its last token."""
    if first["words"]:
        return re.findall(r"\w+", first["words"]), first
    if first[0] not in ("[", "{", "("):
        return _parse_scalar(first), first
    items: list[list[Any]] = [[]]
    for token in tokens:
        if token[0] in ("]", "}", ")"):
            return _build_collection(first[0], items), token
        if token[0] == ",":
            items.append([])
        else:
            part, _ = _parse_value(token, tokens)
            items[-1].append(part)
    line = first.string.count("\n", 0, first.start()) + 1
    raise BadLine(line, f"this {first[0]} is never closed")


def _build_collection(bracket: str, items: list[list[Any]]) -> Any:
    """Build a dict or a list from the contents of a pair of brackets.

    Each item is a list of the parts between two commas, such as a key, a colon and a value.
    """
    if bracket == "{" and any(Code(":") in item for item in items):
        return dict(_key_and_value(item) for item in items if item)
    if bracket != "[" and len(items) == 1:
        return _unwrap_brackets(items[0])
    return [_single_value(item) for item in items if item]


def _unwrap_brackets(parts: list[Any]) -> Any:
    """Return the value inside a pair of brackets. Adjacent strings are joined into one."""
    pieces = [part for part in parts if part != Code("+")]
    if all(isinstance(piece, str) for piece in pieces):
        return "".join(pieces)
    return _single_value(parts)


def _single_value(parts: list[Any]) -> Any:
    """Return the only value in `parts`, or `Code()` if they form an expression such as `a + b`."""
    return parts[0] if len(parts) == 1 else Code()


def _key_and_value(parts: list[Any]) -> tuple[str, Any]:
    match parts:
        case [Code(name), Code(":"), *value]:
            return name, _single_value(value)
        case [key, Code(":"), *value]:
            return str(key), _single_value(value)
        case _:
            return "", Code()


def _parse_scalar(token: Token) -> Any:
    if quoted := token["string"]:
        marks = 3 if quoted.startswith(('"""', "'''")) else 1
        return _ESCAPE.sub(_unescape, quoted[marks:-marks])
    if token["number"]:
        number = float(token["number"].replace("_", ""))
        return int(number) if number.is_integer() else number
    return _CONSTANTS.get(token[0].lower(), Code(token[0]))


def _unescape(escape: re.Match[str]) -> str:
    if digits := escape[1] or escape[2]:
        return chr(int(digits, 16))
    return _ESCAPE_MEANINGS.get(escape[3], escape[3])
