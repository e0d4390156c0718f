"""The literals in JavaScript, TypeScript or Python source. Nothing in it is ever run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wordlebot._wordfiles.sheets import BadLine

_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")

COMMENT = r"//.* | /\*[\s\S]*?\*/ | (?<!\S)\#.* | \#(?!\w).*"  # but not this.#field
_BLOCK = r"\"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?''' | `(?:\\[\s\S]|[^`\\])*+`"
_STRING = rf"""{_BLOCK} | "(?:\\[\s\S]|[^"\\\n])*+" | '(?:\\[\s\S]|[^'\\\n])*+' """
_REGEX = r"(?<=[(=,:])\ ?/(?!\*)(?:\\.|[^/\\\n])++/"  # such as /"/, whose quote opens no string
_NUMBER = r"-?\.?\d[\d_]*\.?\d*(?:[eE][-+]?\d+)?"

_TOKEN = re.compile(
    rf"""(?P<comment> {COMMENT} ) | [ru]?(?P<string> {_STRING} ) | (?P<number> {_NUMBER} )
        | {_REGEX} | [\w$]+ | \S""",
    re.VERBOSE,
)
_TYPE = r"\ ?: (?: [\w .|<>\[\]] | ,\  | \{[^{}=]*\} )+"
_TARGET = rf"(?<![\w$]) (?P<name> [\w$]++ ) (?: {_TYPE} )? \s* \+?= | export\ default"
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
        (?: [\[{{] | \( \s* ["'`\#] | {_BLOCK} | ["'].*\.split )""",
    re.VERBOSE | re.MULTILINE,
)
_SPLIT = re.compile(r"\s*(\.\w+\(\)\s*)*\.split")
_EXTENDED = re.compile(r"\s*(\+|\.concat)| *\[")

_ESCAPE = re.compile(r"\\(?:u\{?([\da-fA-F]{4})\}?|x([\da-fA-F]{2})|([\s\S]))")
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}

Token = re.Match[str]


@dataclass(frozen=True)
class Code:
    """A name, a sign or an expression, whose value only running the program would tell."""

    text: str = ""


def is_source(text: str, suffix: str) -> bool:
    may_assign = "=" in text or "export " in text  # far quicker than the search
    return suffix.lower() in _SUFFIXES or (may_assign and bool(_LIST_ON_A_LINE.search(text)))


def assigned_literals(text: str) -> Iterator[tuple[str, Any]]:
    """The arrays, objects and strings of words in a program, with their variables' names."""
    for assignment in _ASSIGNMENT.finditer(text):
        if assignment.lastgroup != "literal":
            continue
        value, end = literal_at(text, assignment.end())
        is_block = text.endswith(("`", '"""', "'''"), 0, end)
        if isinstance(value, str) and (is_block or _SPLIT.match(text, end)):
            value = re.findall(r"[^\s,;|]+", value)
        if isinstance(value, list) and _EXTENDED.match(text, end):
            value.append(Code())
        yield assignment["name"] or "default", value


def literal_at(text: str, position: int) -> tuple[Any, int]:
    """The value that starts at the position, and where it ends."""
    tokens = (token for token in _TOKEN.finditer(text, position) if not token["comment"])
    value, last = _value(next(tokens), tokens)
    return value, last.end()


def _value(first: Token, tokens: Iterator[Token]) -> tuple[Any, Token]:
    """The value that a token opens, and the token that closes it."""
    if first[0] not in ("[", "{", "("):
        return _scalar(first), first
    items: list[list[Any]] = [[]]
    for token in tokens:
        if token[0] in ("]", "}", ")"):
            return _collection(first[0], items), token
        if token[0] == ",":
            items.append([])
        else:
            part, _ = _value(token, tokens)
            items[-1].append(part)
    line = first.string.count("\n", 0, first.start()) + 1
    raise BadLine(line, f"this {first[0]} is never closed")


def _collection(bracket: str, items: list[list[Any]]) -> Any:
    """Each item is what stands between two commas."""
    if bracket == "{" and any(Code(":") in item for item in items):
        return dict(_pair(item) for item in items if item)
    if bracket != "[" and len(items) == 1:
        return _enclosed(items[0])
    return [_lone(item) for item in items if item]


def _enclosed(parts: list[Any]) -> Any:
    """One value in brackets of its own. A long string may come in pieces."""
    pieces = [part for part in parts if part != Code("+")]
    if all(isinstance(piece, str) for piece in pieces):
        return "".join(pieces)
    return _lone(parts)


def _lone(parts: list[Any]) -> Any:
    return parts[0] if len(parts) == 1 else Code()


def _pair(parts: list[Any]) -> tuple[str, Any]:
    match parts:
        case [Code(name), Code(":"), *value]:
            return name, _lone(value)
        case [key, Code(":"), *value]:
            return str(key), _lone(value)
        case _:
            return "", Code()


def _scalar(token: Token) -> Any:
    if quoted := token["string"]:
        marks = 3 if quoted.startswith(('"""', "'''")) else 1
        return _ESCAPE.sub(_unescaped, quoted[marks:-marks])
    if token["number"]:
        number = float(token["number"].replace("_", ""))
        return int(number) if number.is_integer() else number
    return _CONSTANTS.get(token[0].lower(), Code(token[0]))


def _unescaped(escape: re.Match[str]) -> str:
    if digits := escape[1] or escape[2]:
        return chr(int(digits, 16))
    return _ESCAPED.get(escape[3], escape[3])
