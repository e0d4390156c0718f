"""Corrects the perspective of a photo of a board, so that it can be read like a screenshot.

A board's edges are vertical or horizontal. In a photo, each of these two sets of lines may be
tilted, which is called its *lean*, and may converge on a vanishing point, which is called its
*fan*. This module finds the lean and the fan that best fit each set. It then warps the picture so
that the lines are vertical and horizontal again.
"""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from wordlebot._arrays import Floats
from wordlebot._pictures.outlines import Levels, Pixels, find_shapes

_CONTRAST = 30  # the change in brightness above which a pixel counts as part of an outline
# This is the minimum letter height, in pixels. Even letters this small may be readable if enlarged.
_LOWEST_LETTER = 5
_LIKE_HEIGHT = 1.3  # the letters of one board differ in height by less than this factor
# These are the least and the greatest distance between neighbouring letters of a board, as
# multiples of a letter's height.
_NEIGHBOURHOOD = 1.2, 5
_FEWEST_NEIGHBOURS = 2
_FEWEST_LETTERS = 4
_BOARD_REACH = 16  # a board extends at most this many letter heights from any of its letters
_EDGE_REACH = 3  # edges within this many letter heights of a letter belong to the board

_FAINTEST_EDGE = 12  # the least difference in brightness that counts as an edge
# An edge counts as roughly vertical or horizontal if it tilts from that direction by less than this
# slope, which is about 35 degrees.
_MOST_SLOPE = 0.7
_MOST_POINTS = 2000  # the most edge points to sample in each direction
_MOST_LEAN = 0.42  # the greatest tilt to search for, as a slope; it is about 23 degrees
# Perspective makes a board's parallel lines converge. From the middle of the board to its end, the
# gap between two lines may shrink by at most this fraction.
_MOST_FAN = 0.24
# The tilt of the board's lines is found in three searches, with these ever finer steps of slope.
_SEARCH_STEPS = 0.02, 0.005, 0.00125
# The search for how much the lines converge uses steps this many times as large as those for tilt.
_FAN_STEPS = 2

# The picture is scaled so that its letters are between these two heights, in pixels.
_GOOD_LETTER_HEIGHTS = 16, 32
_LONGEST_SIDE = 2400  # the straightened picture's size limit in pixels, unless the board needs more
# Lighting is corrected only if brightness varies across the board by at least this fraction.
_UNEVEN_LIGHT = 0.08
# That variation, from a linear fit, must also be at least this many times the residuals' standard
# deviation. The measurements are noisy even in good light, as thin letters look darker than thick.
_SLOPE_OVER_SCATTER = 4
_SLIGHT = 0.008  # a tilt or a convergence of lines below this is too small to be worth correcting


def straighten(image: Image.Image, edges: Levels) -> Image.Image | None:
    """Return a picture with its board straightened, and enlarged if the letters are small.

    Return None if no letters are found, or if they are already straight and large enough.
    """
    letters = _find_letters(edges)
    if len(letters) < _FEWEST_LETTERS:
        return None
    height = float(np.median(letters[:, 3]))
    centre = letters[:, :2].mean(axis=0)
    upright, level = _find_edge_points(image, letters[:, :2], height)
    if not (len(upright) and len(level)):
        return None
    # Coordinates are centred on the letters, and scaled so that the board spans about -1 to 1.
    unit = float(np.percentile(abs(np.concatenate([upright, level]) - centre), 95))
    lean_x, fan_x = _find_lean_and_fan((upright - centre) / unit, unit)
    lean_y, fan_y = _find_lean_and_fan(((level - centre) / unit)[:, ::-1], unit)
    scale = float(np.clip(height, *_GOOD_LETTER_HEIGHTS)) / height
    if scale <= 1 and max(map(abs, (lean_x, lean_y, fan_x, fan_y))) < _SLIGHT:
        return None
    # This matrix maps the straightened picture to the photo. Its first two columns are the
    # vanishing points of the horizontal and the vertical lines, in homogeneous coordinates.
    to_photo = np.array([[1, lean_x, 0], [lean_y, 1, 0], [-fan_y, -fan_x, 1]])
    to_photo[:, :2] /= np.linalg.norm(to_photo[:2, :2], axis=0)
    to_pixels = np.array([[unit, 0, centre[0]], [0, unit, centre[1]], [0, 0, 1]])
    # Keep the board's surroundings too, up to _LONGEST_SIDE, as they may show another game.
    reach = abs(letters[:, :2] - centre).max(axis=0) + _BOARD_REACH * height
    reach = np.maximum(reach, _LONGEST_SIDE / 2 / scale)
    return _warp(image, to_pixels @ to_photo, reach / unit, scale * unit)


def even_out_light(
    image: Image.Image, whites: Sequence[tuple[float, float, float]]
) -> Image.Image | None:
    """Brighten a picture where it is in shade, or return None if its light is even.

    `whites` gives the x, y and brightness of some places that would be white in a screenshot.
    """
    places = np.array(whites)[:, :2]
    levels = np.log(np.maximum(np.array(whites)[:, 2], 1))
    centre = places.mean(axis=0)
    terms = np.column_stack([np.ones(len(places)), places - centre])
    # Fit the brightness as a linear function of x and y. If all the places are in one row, they say
    # nothing about the change from top to bottom, and `rcond` makes the fit leave that out.
    plane = np.linalg.lstsq(terms, levels, rcond=1e-3)[0]
    fitted = terms @ plane
    if np.ptp(fitted) < max(_UNEVEN_LIGHT, _SLOPE_OVER_SCATTER * (levels - fitted).std()):
        return None
    middle, across, down = plane
    nearest = places.min(axis=0)
    farthest = places.max(axis=0)
    xs = np.clip(np.arange(image.width), nearest[0], farthest[0]) - centre[0]
    ys = np.clip(np.arange(image.height), nearest[1], farthest[1]) - centre[1]
    gain = 255 * np.outer(np.exp(-middle - down * ys), np.exp(-across * xs)).astype(np.float32)
    pixels = np.asarray(image, np.float32) * gain[:, :, None]
    return Image.fromarray(np.minimum(pixels, 255).astype(np.uint8))


def _find_letters(edges: Levels) -> Floats:
    """Find the shapes that are probably a board's letters: well spaced, and of similar height.

    Return an array with a row for each shape, which holds its x, y, width and height.
    """
    shapes = np.array(find_shapes(edges, _CONTRAST, _LOWEST_LETTER)).reshape(-1, 4)
    x, y, _, height = shapes.astype(np.float32).T
    apart = np.hypot(x - x[:, None], y - y[:, None]) / height[:, None]
    is_alike = abs(np.log(height / height[:, None])) < np.log(_LIKE_HEIGHT)
    np.fill_diagonal(is_alike, False)
    # Tightly packed shapes are letters of ordinary text, since a board's letters are well spaced.
    is_crowded = (is_alike & (apart < _NEIGHBOURHOOD[0])).any(axis=1)
    is_near = is_alike & (apart < _NEIGHBOURHOOD[1]) & ~is_crowded & ~is_crowded[:, None]
    is_letter = is_near.sum(axis=1) >= _FEWEST_NEIGHBOURS
    if not is_letter.any():
        return shapes[:0]
    # Choose the group of similar shapes that covers the most area, since a board's letters are
    # larger than a keyboard's letters or specks in the background.
    weights = (is_alike & is_letter & (apart < _BOARD_REACH)) @ height**2 * is_letter
    best = weights.argmax()
    is_chosen = is_letter & is_alike[best] & (apart[best] < _BOARD_REACH)
    is_chosen[best] = True
    return np.asarray(shapes[is_chosen])


def _find_edge_points(image: Image.Image, places: Floats, height: float) -> tuple[Floats, Floats]:
    """Sample the edges near the letters at `places`.

    Return the points that lie on roughly vertical edges, and those on roughly horizontal edges.
    """
    left, top = np.maximum(places.min(axis=0) - _EDGE_REACH * height, 0).astype(int)
    right, bottom = (places.max(axis=0) + _EDGE_REACH * height).astype(int)
    area = left, top, min(right, image.width), min(bottom, image.height)
    down, across = map(abs, np.gradient(np.asarray(image.crop(area).convert("L"), np.float32)))
    points = []
    for strength, other in (across, down), (down, across):
        ys, xs = np.nonzero((strength > _FAINTEST_EDGE / 2) & (other < _MOST_SLOPE * strength))
        chosen = np.random.default_rng(0).choice(len(xs), min(len(xs), _MOST_POINTS), replace=False)
        points.append(np.column_stack([xs[chosen] + left + 0.5, ys[chosen] + top + 0.5]))
    return points[0], points[1]


def _find_lean_and_fan(points: Floats, unit: float) -> tuple[float, float]:
    """Return how much the roughly vertical lines through `points` tilt, and how much they converge.

    A coarse search comes first, and then finer searches around the best result so far.
    """
    lean, fan = 0.0, 0.0
    lean_range, fan_range = _MOST_LEAN, _MOST_FAN
    for step in _SEARCH_STEPS:
        # The first search is the widest, and half the points are enough for it.
        x, y = points[:: 2 if step == _SEARCH_STEPS[0] else 1].astype(np.float32).T
        leans = lean + np.arange(-lean_range, lean_range + step / 2, step)
        fans = fan + np.arange(-fan_range, fan_range + step, _FAN_STEPS * step)
        tried = np.array(np.meshgrid(leans, fans), np.float32).reshape(2, -1, 1)
        crossings = (x - tried[0] * y) / (1 + tried[1] * y)  # where each point's line meets y = 0
        best = _measure_sharpness(crossings, max(step, 1 / unit)).argmax()
        lean, fan = tried[:, best, 0].tolist()
        lean_range = step
        fan_range = _FAN_STEPS * step
    return lean, fan


def _measure_sharpness(crossings: Pixels, width: float) -> Floats:
    """Score each candidate perspective by how well it lines up the edge points.

    `crossings` has a row per candidate, with the points' x coordinates once straightened. The score
    is how sharply their histogram peaks, with bins of `width`.
    """
    # Every row is scaled to the same spread, so that no candidate wins just by squeezing the points
    # together.
    spread = crossings.std(axis=1, keepdims=True)
    scaled = (crossings - crossings.mean(axis=1, keepdims=True)) * (spread.mean() / (spread + 1e-6))
    bins = (np.clip(scaled, -3, 3) / width + 3 / width).astype(np.int64)
    size = int(bins.max()) + 1
    bins += size * np.arange(len(bins))[:, None]
    counts = np.bincount(bins.ravel(), minlength=size * len(bins)).reshape(len(bins), size)
    return np.asarray(((counts[:, 1:] + counts[:, :-1]) ** 2).sum(axis=1), float)


def _warp(image: Image.Image, to_photo: Floats, reach: Floats, zoom: float) -> Image.Image:
    """Straighten `image`, given the homography `to_photo` from straight coordinates to pixels.

    In straight coordinates, the result extends at most `reach` (x, y) either side of the origin,
    and has `zoom` pixels per unit.
    """
    corners = [[0, image.width, 0, image.width], [0, 0, image.height, image.height], [1] * 4]
    *flat, depth = np.linalg.solve(to_photo, corners)
    start = -reach
    end = reach
    # Crop to the photo's corners, unless one lies beyond the vanishing line of the board's plane,
    # where it has no straightened position.
    if (depth > 0).all():
        start = np.maximum(start, (flat / depth).min(axis=1))
        end = np.minimum(end, (flat / depth).max(axis=1))
    to_photo = to_photo @ np.array([[1 / zoom, 0, start[0]], [0, 1 / zoom, start[1]], [0, 0, 1]])
    width, height = np.maximum((end - start) * zoom, 1).astype(int).tolist()
    coefficients = (to_photo / to_photo[2, 2]).ravel()[:8].tolist()
    method = Image.Transform.PERSPECTIVE
    return image.transform((width, height), method, coefficients, Image.Resampling.BICUBIC)
