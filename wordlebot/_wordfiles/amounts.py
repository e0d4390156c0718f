"""A column of numbers, in whichever country's style, and the weights that it stands for."""

import re
from math import isclose

from wordlebot._errors import quote
from wordlebot._wordfiles.sheets import BadLine, Cell

_BLANKS = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_STYLES = {
    point: re.compile(
        rf"\+?(\d+|[1-9]\d{{0,2}}([{group}\s'’_]\d{{3}})+|(?=[{point}]\d))"
        rf"([{point}]\d*)?(e[-+]?\d+)? ?%?",
        re.IGNORECASE,
    )
    for point, group in (".,", ",.")
}
_USUAL_WORDS = 3000  # about how many words of one length most speakers know
_LEAST = 0.005


def is_number(cell: str) -> bool:
    return any(style.fullmatch(cell.removeprefix("-")) for style in _STYLES.values())


def numbers(cells: list[Cell]) -> list[float | None]:
    """None stands for a blank. The whole column decides whether 1,234 is large or small."""
    filled = [(line, cell) for line, cell in cells if cell.lower() not in _BLANKS]
    points = list(_STYLES)
    for line, cell in filled:
        points = [point for point in points if _STYLES[point].fullmatch(cell)]
        if not points:
            wanted = "written like the others" if is_number(cell.lstrip("-")) else "a number"
            raise BadLine(
                line, f"{quote(cell)} is {'below 0' if cell[0] == '-' else 'not ' + wanted}"
            )

    first, last = ([_value(cell, point) for _, cell in filled] for point in (points[0], points[-1]))
    scale = (max(last, default=0) or 1) / (max(first, default=0) or 1)
    for (line, cell), one in zip(filled, first, strict=True):
        if one and not 1e-100 < one < 1e100:
            raise BadLine(line, f"{quote(cell)} is out of range")
    if not all(isclose(one * scale, other) for one, other in zip(first, last, strict=True)):
        line, cell = next(f for f, a, b in zip(filled, first, last, strict=True) if a != b)
        raise BadLine(line, f"{quote(cell)} may be thousands or a fraction; write it another way")
    values = iter(first)
    return [None if cell.lower() in _BLANKS else next(values) for _, cell in cells]


def _value(cell: str, point: str) -> float:
    digits = re.sub(rf"[^\d{point}eE+-]", "", cell).replace(point, ".")
    return float(digits) / (100 if cell.endswith("%") else 1)


def tempered(frequencies: list[float]) -> list[float]:
    """Setters pick any word that people know, so past a point more frequent is no more likely."""
    seen = sorted(filter(None, frequencies), reverse=True) or [1]
    known = seen[min(_USUAL_WORDS, len(seen) * 3 // 4)]
    return [_LEAST + frequency / (frequency + known) for frequency in frequencies]
