"""The literals in JavaScript, TypeScript or Python source. Nothing in it is ever run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wordlebot._wordfiles.tables import BadLine

_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")

COMMENT = r"//.* | /\*[\s\S]*?\*/ | (?<!\S)\#.* | \#(?!\w).*"  # but not this.#field
_MULTILINE_STRING = r"\"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?''' | `(?:\\[\s\S]|[^`\\])*+`"
_STRING = rf"""{_MULTILINE_STRING} | "(?:\\[\s\S]|[^"\\\n])*+" | '(?:\\[\s\S]|[^'\\\n])*+' """
_REGEX = r"(?<=[(=,:])\ ?/(?!\*)(?:\\.|[^/\\\n])++/"  # such as /"/, whose quote opens no string
_NUMBER = r"-?\.?\d[\d_]*\.?\d*(?:[eE][-+]?\d+)?"

_TOKEN = re.compile(
    rf"""(?P<comment> {COMMENT} ) | [ru]?(?P<string> {_STRING} ) | (?P<number> {_NUMBER} )
        | {_REGEX} | [\w$]+ | \S""",
    re.VERBOSE,
)
_TYPE_ANNOTATION = r"\ ?: (?: [\w .|<>\[\]] | ,\  | \{[^{}=]*\} )+"
_TARGET = rf"(?<![\w$]) (?P<name> [\w$]++ ) (?: {_TYPE_ANNOTATION} )? \s* \+?= | export\ default"
_CALL = r"(?: new\ )? [\w.<>]+ \( \s*"  # such as new Set(, around the literal
# Comments and strings are matched too, so that nothing inside them is.
_ASSIGNMENT = re.compile(
    rf"""{COMMENT} | {_STRING} | {_REGEX}
        | (?: {_TARGET} ) \s* (?: {_CALL} )* (?P<literal> (?= [\[{{(] | [ru]?["'`] ) )""",
    re.VERBOSE,
)
# A glossary may also have crane = "a bird" or crane = (noun), so these show no program.
_LIST_ON_A_LINE = re.compile(
    rf"""^[\w$ \t.\[\]]*? (?: {_TARGET} ) \s* (?: {_CALL} )*
        (?: [\[{{] | \( \s* ["'`\#] | {_MULTILINE_STRING} | ["'].*\.split )""",
    re.VERBOSE | re.MULTILINE,
)
_SPLIT_CALL = re.compile(r"\s*(\.\w+\(\)\s*)*\.split")
_EXTENSION = re.compile(r"\s*(\+|\.concat)| *\[")  # code that adds to a list, or slices it

_ESCAPE = re.compile(r"\\(?:u\{?([\da-fA-F]{4})\}?|x([\da-fA-F]{2})|([\s\S]))")
_ESCAPE_MEANINGS = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}

Token = re.Match[str]


@dataclass(frozen=True)
class Code:
    """A name, a sign or an expression, whose value only running the program would tell."""

    text: str = ""


def is_source_code(text: str, suffix: str) -> bool:
    may_assign = "=" in text or "export " in text  # far quicker than the search
    return suffix.lower() in _SUFFIXES or (may_assign and bool(_LIST_ON_A_LINE.search(text)))


def find_assigned_literals(text: str) -> Iterator[tuple[str, Any]]:
    """Yield each array, object or string of words in a program, after its variable's name."""
    for assignment in _ASSIGNMENT.finditer(text):
        if assignment.lastgroup != "literal":
            continue
        value, end = parse_literal(text, assignment.end())
        is_block = text.endswith(("`", '"""', "'''"), 0, end)
        if isinstance(value, str) and (is_block or _SPLIT_CALL.match(text, end)):
            value = re.findall(r"[^\s,;|]+", value)
        if isinstance(value, list) and _EXTENSION.match(text, end):
            value.append(Code())
        yield assignment["name"] or "default", value


def parse_literal(text: str, position: int) -> tuple[Any, int]:
    """Return the value that starts at the position, and where it ends."""
    tokens = (token for token in _TOKEN.finditer(text, position) if not token["comment"])
    value, last = _parse_value(next(tokens), tokens)
    return value, last.end()


def _parse_value(first: Token, tokens: Iterator[Token]) -> tuple[Any, Token]:
    """Return the value that a token opens, and the token that closes it."""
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
    """Return a value that stands in brackets of its own. A long string may come in pieces."""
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
