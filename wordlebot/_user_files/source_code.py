"""Reads the literal lists in JavaScript, TypeScript or Python source, without running it.

A list is called *plain* if its statement holds nothing but the literal, and the rest of the program
only reads it. Any other list might have more words when the program runs, so it is refused.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wordlebot._user_files.tables import BadLine

_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")

# A comment or a string that is never closed matches to the end of the text, so that nothing is
# scanned twice.
COMMENT = r"//.* | /\*[\s\S]*?(?:\*/|\Z) | (?<!\S)\#.* | \#(?!\w).*"  # this.#field is no comment
_BLOCK = r"\"\"\"[\s\S]*?(?:\"\"\"|\Z) | '''[\s\S]*?(?:'''|\Z) | `(?:\\[\s\S]|[^`\\])*+`?"
_STRING = rf"""{_BLOCK} | "(?:\\[\s\S]|[^"\\\n])*+"? | '(?:\\[\s\S]|[^'\\\n])*+'? """
# A regular expression is skipped whole, so that the quote in /"/ opens no string.
_REGEX = r"(?<=[(=,:])\ ?/(?!\*)(?:\\.|[^/\\\n])++/\w*"
_NUMBER = r"-?(?:\d[\d_]*+\.?\d*+|\.\d++)(?:[eE][-+]?\d+)?"
# An array of bare words is taken as one token, which is many times as fast.
_QUOTED_WORD = r"""(?: "\w++" | '\w++' )"""
_WORD_ARRAY = rf"(?<![\w$]) \[ (?: \s*+ {_QUOTED_WORD} \s*+ , )++ \s*+ {_QUOTED_WORD}? \s*+ \]"
_SKIPPED = rf"""(?P<comment> {COMMENT} ) | [ru]?(?P<string> {_STRING} )
    | (?P<words> {_WORD_ARRAY} ) | {_REGEX}"""
_TOKEN = re.compile(rf"{_SKIPPED} | (?P<number> {_NUMBER} ) | [\w$]+ | \S", re.VERBOSE)

# The patterns below are matched against an outline of the program, in which comments are blanked
# and each string is filled with quotes.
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
_LOOKED_UP = re.compile(r"(?:=|return)\s*\Z")  # what stands before a read such as words[0]
# This pattern tells source code from plain text. It must not match a glossary's lines, such as
# crane = "a bird" or crane = (noun).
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
    """A name, an operator or an expression, whose value only running the program would give."""

    text: str = ""


def is_source_code(text: str, suffix: str) -> bool:
    may_assign = "=" in text or "export " in text  # far quicker than the pattern
    return suffix.lower() in _SUFFIXES or (may_assign and bool(_LIST_ON_A_LINE.search(text)))


def find_assigned_literals(text: str) -> Iterator[tuple[str, Any, bool]]:
    """Yield each variable's name, its array, object or string of words, and whether it is plain."""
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
    """Return the value that starts at the position, and where it ends."""
    tokens = (token for token in _TOKEN.finditer(text, position) if not token["comment"])
    value, last = _parse_value(next(tokens), tokens)
    return value, last.end()


def _parse_value(first: Token, tokens: Iterator[Token]) -> tuple[Any, Token]:
    """Return the value that a token opens, and the token that closes it."""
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
    """Build an object or an array from items, each being what stands between two commas."""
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
    """Return the only part. Several parts make an expression, whose value is unknown."""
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
