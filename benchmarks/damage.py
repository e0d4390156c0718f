"""Seeded damage to a picture of a game, as people and their apps do it. screenshots.py uses it.

Each kind takes a picture, the place of its board and a source of chance, and returns a picture.
"""

from colorsys import rgb_to_hsv
from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

HIGH_CONTRAST = {range(75, 170): (245, 121, 58), range(35, 65): (133, 192, 249)}  # by hue
BICUBIC = Image.Resampling.BICUBIC


class Place(NamedTuple):
    """Where the first board's tiles are. The first one has its centre at `x` and `y`."""

    x: float
    y: float
    step_x: float
    step_y: float
    columns: int
    played: int


def save_as_jpeg(picture, quality):
    picture.save(data := BytesIO(), "JPEG", quality=quality)
    return Image.open(data).convert("RGB")


def shrink(picture, place=None, draw=None):
    """Treat a picture as a chat app does."""
    picture = picture.copy()
    picture.thumbnail((480, 10_000), Image.Resampling.LANCZOS)
    return save_as_jpeg(picture, 55)


def recolour(picture, place=None, draw=None):
    """Turn green to orange and yellow to blue, keeping the letters' soft edges."""
    pixels = np.asarray(picture, float)
    hue, chroma = np.asarray(picture.convert("HSV"))[..., 0] * (360 / 255), np.ptp(pixels, axis=2)
    light = pixels.max() / 255
    for hues, wanted in HIGH_CONTRAST.items():
        is_there = (hues.start <= hue) & (hue < hues.stop) & (chroma > 8)
        if (is_there & (chroma > 20)).any():
            usual = np.median(pixels[is_there & (chroma > 20)], axis=0)
            if int(360 * rgb_to_hsv(*usual)[0]) in hues:
                share = np.minimum(chroma[is_there] / np.ptp(usual), 1)[:, None]
                pixels[is_there] += share * (light * np.array(wanted) - usual)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def crop_top(picture, place, draw):
    rows = draw.choice([draw.uniform(0.1, 1.9), 1, 1, 2])
    top = min(place.y + (rows - 0.5) * place.step_y, picture.height - 9)
    return picture.crop((0, round(top), picture.width, picture.height))


def crop_bottom(picture, place, draw):
    rows = max(place.played - draw.choice([draw.uniform(-1, 1.9), 0, 1]), 0.6)
    bottom = min(place.y + (rows - 0.5) * place.step_y, picture.height)
    return picture.crop((0, 0, picture.width, round(bottom)))


def crop_side(picture, place, draw):
    columns = draw.uniform(0.05, 1.3)
    if draw.random() < 0.5:
        return picture.crop((round(place.x + (columns - 0.5) * place.step_x), 0, *picture.size))
    right = place.x + (place.columns - 0.5 - columns) * place.step_x
    return picture.crop((0, 0, round(right), picture.height))


def choose_colour(picture, place, draw):
    """Choose any colour, or one that hides best: that of the page or of some tile."""
    column, row = draw.randrange(place.columns), draw.randrange(place.played)
    tile = place.x + (column - 0.33) * place.step_x, place.y + (row + 0.3) * place.step_y
    page = max(place.x - 0.52 * place.step_x, 0), place.y
    taken = [picture.getpixel((int(x), min(int(y), picture.height - 1))) for x, y in (tile, page)]
    return draw.choice([*taken, *taken, "white", "black", "red", tuple(draw.randbytes(3))])


def draw_bar(picture, place, draw):
    """Cover all or part of a row. The first and the last guess are the likeliest."""
    colour, picture = choose_colour(picture, place, draw), picture.copy()
    row = draw.choice([0, place.played - 1, draw.randrange(6)])
    height = draw.choice([1.0, 1.05, draw.uniform(0.08, 0.9), draw.uniform(0.08, 0.9)])
    middle = row + draw.uniform(-0.5, 0.5) * max(0.9 - height, 0)
    start, end = -0.55, place.columns - 0.45
    if draw.random() < 0.35:
        start, end = sorted(draw.uniform(start, end) for _ in range(2))
    top, bottom = (place.y + (middle + side * height / 2) * place.step_y for side in (-1, 1))
    left, right = (place.x + column * place.step_x for column in (start, end))
    ImageDraw.Draw(picture).rectangle((left, top, right, bottom), colour)
    return picture


def scribble(picture, place, draw):
    colour, picture = choose_colour(picture, place, draw), picture.copy()
    row = draw.choice([0, place.played - 1, draw.randrange(6)])
    points = [
        (
            place.x + draw.uniform(-0.5, place.columns - 0.5) * place.step_x,
            place.y + (row + draw.uniform(-0.35, 0.35)) * place.step_y,
        )
        for _ in range(draw.randint(2, 14))
    ]
    width = max(round(draw.uniform(0.03, 0.35) * place.step_y), 1)
    ImageDraw.Draw(picture).line(points, colour, width, "curve")
    return picture


def fade(picture, place, draw):
    picture = ImageEnhance.Color(picture).enhance(draw.uniform(0.05, 0.9))
    veil = Image.new("RGB", picture.size, draw.choice(["white", "black", "grey"]))
    return Image.blend(picture, veil, draw.uniform(0, 0.7))


def tint(picture, place, draw):
    """Tint it as a night mode or a lamp does, or lay a coloured veil over it."""
    if draw.random() < 0.4:
        veil = Image.new("RGB", picture.size, tuple(draw.randbytes(3)))
        return Image.blend(picture, veil, draw.uniform(0.1, 0.45))
    gains = [1, draw.uniform(0.6, 1), draw.uniform(0.35, 1)][:: draw.choice([1, 1, -1])]
    return Image.fromarray((np.asarray(picture) * gains).astype(np.uint8))


def add_game(picture, other, draw):
    """Put another game beside a picture or under it, of any size from half to the same."""
    other = other.copy()
    share = draw.choice([1, draw.uniform(0.5, 1)])
    other = other.resize(
        (round(picture.width * share), round(picture.width * share * other.height / other.width))
    )
    pair, is_beside = [picture, other][:: draw.choice([1, -1])], draw.random() < 0.6
    size = (
        (sum(p.width for p in pair), max(p.height for p in pair))
        if is_beside
        else (picture.width, sum(p.height for p in pair))
    )
    both = Image.new("RGB", size, picture.getpixel((0, 0)))
    both.paste(pair[0])
    both.paste(pair[1], (pair[0].width, 0) if is_beside else (0, pair[0].height))
    return both


def choose_background(picture, draw):
    return draw.choice([picture.getpixel((0, 0)), (96, 72, 50), (200, 200, 195), (20, 20, 24)])


def tilt(picture, place, draw):
    angle = draw.choice([-1, 1]) * draw.uniform(1, 15)
    turned = picture.rotate(angle, BICUBIC, expand=True, fillcolor=choose_background(picture, draw))
    return save_as_jpeg(turned, 85)


def slant(picture, place, draw):
    """Make one side a fifth shorter, as when a screen is seen from beside, above or below."""
    width, height = picture.size
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], float)
    moved, side = corners.copy(), draw.randrange(4)
    one, other = side, (side + 1) % 4
    moved[one] += (corners[other] - corners[one]) / 10
    moved[other] += (corners[one] - corners[other]) / 10
    margin = max(width, height) // 10
    equations = []
    for (x, y), (u, v) in zip(moved + margin, corners, strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    size = width + 2 * margin, height + 2 * margin
    coefficients = np.linalg.solve(equations, corners.ravel()).tolist()
    fill = choose_background(picture, draw)
    seen = picture.transform(
        size, Image.Transform.PERSPECTIVE, coefficients, BICUBIC, fillcolor=fill
    )
    return save_as_jpeg(seen, 85)


def photograph(picture, place, draw):
    """Slant, tilt and blur it, in light that falls off to one side, with a camera's noise."""
    picture = tilt(slant(picture, place, draw), place, draw)
    picture = picture.filter(ImageFilter.GaussianBlur(place.step_x / 90))
    ys, xs = np.mgrid[-1 : 1 : picture.height * 1j, -1 : 1 : picture.width * 1j]
    angle = draw.uniform(0, 2 * np.pi)
    light = 0.72 + 0.22 * (xs * np.cos(angle) + ys * np.sin(angle))
    noise = np.random.default_rng(draw.randrange(2**32)).normal(0, 3, (*light.shape, 1))
    pixels = 12 + np.asarray(picture) * light[..., None] + noise
    return save_as_jpeg(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), 80)
