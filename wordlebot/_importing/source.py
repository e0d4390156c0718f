"""The literals in JavaScript, TypeScript or Python source. Nothing in it is ever run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from wordlebot._importing.sheets import BadLine

_TOKENS = r"""
    | (?P<text> (?:\b[ru])? (?:
        \"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?''' | `(?:\\[\s\S]|[^`\\])*+`
        | "(?:\\[\s\S]|[^"\\\n])*+" | '(?:\\[\s\S]|[^'\\\n])*+' ))
    | (?P<number> -?\.?\d[\d_]*\.?\d*(?:[eE][-+]?\d+)? )
    | (?P<name> [\w$]+ )
    | (?P<pattern> (?<=\()/(?:\\.|[^/\\\n])++/ )
    | (?P<sign> [=!<>]=+ | => | \S )
"""
_PYTHON = re.compile(r"(?P<comment> \#.* )" + _TOKENS, re.VERBOSE)
_OTHER = re.compile(r"(?P<comment> //.* | /\*[\s\S]*?\*/ | \#(?!\w).* )" + _TOKENS, re.VERBOSE)

_ESCAPE = re.compile(r"\\(?:u\{?([\da-fA-F]{4})\}?|x([\da-fA-F]{2})|([\s\S]))")
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
_DECLARATIONS = ("const", "let", "var")


@dataclass(frozen=True)
class Code:
    """An expression, whose value only running it would tell."""

    line: int


@dataclass(slots=True)
class _Node:
    """A token, or an opening bracket with all that it encloses."""

    kind: str
    text: str
    line: int
    inside: list["_Node"] = field(default_factory=list)


def assigned_literals(text: str, *, python: bool) -> dict[str, Any]:
    """The arrays, objects and strings of words that a program holds, by their variables' names."""
    found: dict[str, Any] = {}
    for name, value in _assignments(_parse(text, python)):
        found[f"{name} {len(found) + 1}" if name in found else name] = value
    return found


def bare_literals(text: str) -> list[Any]:
    """Values like JSON's, but perhaps with comments, single quotes or a comma too many."""
    return [_value([node]) for node in _parse(text, python=False) if node.text not in (",", ";")]


def _parse(text: str, python: bool) -> list[_Node]:
    brackets = [_Node("group", "", 1)]
    line, position = 1, 0
    for token in (_PYTHON if python else _OTHER).finditer(text):
        line, position = line + text.count("\n", position, token.start()), token.start()
        if token[0] in ("[", "{", "("):
            brackets[-1].inside.append(group := _Node("group", token[0], line))
            brackets.append(group)
        elif token[0] in ("]", "}", ")") and len(brackets) > 1:
            brackets.pop()
        elif token.lastgroup != "comment":
            brackets[-1].inside.append(_Node(str(token.lastgroup), token[0], line))
    if len(brackets) > 1:
        raise BadLine(brackets[-1].line, f"this {brackets[-1].text} is never closed")
    return brackets[0].inside


def _assignments(nodes: list[_Node]) -> Iterator[tuple[str, Any]]:
    for statement in _statements(nodes):
        target, *rest = _split(statement, "=")
        if not rest and [node.text for node in target[:2]] == ["export", "default"]:
            target, rest = target[:2], [target[2:]]
        value = _value(rest[-1]) if rest and rest[-1] else None
        if isinstance(value, str) and rest[-1][0].text.endswith(("`", '"""', "'''")):
            value = _words(value)
        if isinstance(value, list | dict):
            names = [node.text for node in _split(target, ":")[0] if node.kind == "name"]
            yield "".join(names[-1:]), value
        else:  # perhaps a function or a class, with assignments of its own
            for node in statement:
                yield from _assignments(node.inside)


def _statements(nodes: list[_Node]) -> Iterator[list[_Node]]:
    """Each ends at a semicolon, at a comma, or where a name begins a new line."""
    statement: list[_Node] = []
    for node in nodes:
        continues = not statement or statement[-1].text == "=" or node.line == statement[-1].line
        if node.kind == "name" and (node.text in _DECLARATIONS or not continues):
            yield statement
            statement = []
        if node.text in (";", ","):
            yield statement
            statement = []
        else:
            statement.append(node)
    yield statement


def _value(nodes: list[_Node]) -> Any:
    first = nodes[0]
    if len(nodes) == 1:
        return _group(first) if first.kind == "group" else _scalar(first)
    if all(node.kind == "text" or node.text == "+" for node in nodes):
        texts = [_scalar(node) for node in nodes if node.kind == "text"]
        # With no plus between them, it is likelier that a comma is missing.
        return "".join(texts) if len(texts) < len(nodes) else Code(first.line)
    if any(node.text in (":", "+", "*", "=>") for node in nodes) or first.kind == "sign":
        return Code(first.line)
    if any(node.text == "split" for node in nodes) and isinstance(text := _value([first]), str):
        return _words(text)
    return _wrapped(nodes)


def _wrapped(nodes: list[_Node]) -> Any:
    """The collection in `[...] as const` or `new Set([...])`. An index or a call is only code."""
    first = nodes[0]
    group = next((node for node in nodes if node.kind == "group"), None)
    if group and (group is first or (group.text == "(" and len(_items(group)) == 1)):
        value = _group(group)
        is_alone = not any(node.text in ("concat", "[") for node in nodes[1:])
        if isinstance(value, list | dict) and is_alone:
            return value
    return Code(first.line)


def _group(group: _Node) -> Any:
    items = _items(group)
    if group.text == "(" and items and all(node.kind == "text" for node in group.inside):
        return "".join(map(_scalar, group.inside))
    if group.text == "(" and len(_split(group.inside, ",")) == len(items) == 1:
        return _value(items[0])
    pairs = [item for item in items if len(item) > 2 and item[1].text == ":"]
    if group.text == "{" and pairs:
        return {_key(key): _value(value) for key, _, *value in pairs}
    return [_value(item) for item in items]


def _items(group: _Node) -> list[list[_Node]]:
    return [item for item in _split(group.inside, ",") if item]


def _key(node: _Node) -> str:
    return _scalar(node) if node.kind == "text" else node.text


def _scalar(node: _Node) -> Any:
    if node.kind == "text":
        quoted = node.text.lstrip("ru")
        marks = 3 if quoted.startswith(('"""', "'''")) else 1
        return _ESCAPE.sub(_unescaped, quoted[marks:-marks])
    if node.kind == "number":
        number = float(node.text.replace("_", ""))
        return int(number) if number.is_integer() else number
    return _CONSTANTS.get(node.text.lower(), Code(node.line))


def _unescaped(escape: re.Match[str]) -> str:
    if digits := escape[1] or escape[2]:
        return chr(int(digits, 16))
    return _ESCAPED.get(escape[3], escape[3])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", text)


def _split(nodes: list[_Node], sign: str) -> list[list[_Node]]:
    parts: list[list[_Node]] = [[]]
    for node in nodes:
        if node.text == sign:
            parts.append([])
        else:
            parts[-1].append(node)
    return parts
