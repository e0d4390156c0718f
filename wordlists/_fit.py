"""A logistic fit of "is one of the 2,315 answers", which gives each word a weight and a rank."""

from collections.abc import Container, Sequence

import numpy as np
from numpy.typing import NDArray
from wordfreq import zipf_frequency

from ._sources import UNLISTED

Floats = NDArray[np.float64]


def fit(
    words: Sequence[str], answers: Container[str], sizes: dict[str, int], names: dict[str, int]
) -> tuple[dict[str, float], dict[str, float]]:
    """How like an answer each word is, as a chance, and how familiar it is."""
    x = np.array([features(word, sizes, names) for word in words], dtype=float)
    beta = fit_logistic(x, np.array([word in answers for word in words], dtype=float))
    likeness = sigmoid(x @ beta)
    # A plural is no answer, but it is as familiar a guess as any.
    familiarity = (x[:, :-3] @ beta[:-3]).round(6)
    return dict(zip(words, likeness, strict=True)), dict(zip(words, familiarity, strict=True))


def is_plural(word: str, stems: Container[str]) -> bool:
    if not word.endswith("s") or word.endswith("ss"):
        return False
    return word[:-1] in stems or (word[-2] == "e" and _has_stem(word, stems))


def is_past(word: str, stems: Container[str]) -> bool:
    return word.endswith("ed") and (word[:-1] in stems or _has_stem(word, stems))


def _has_stem(word: str, stems: Container[str]) -> bool:
    """BOXES and BOXED come from BOX, TRIES and TRIED from TRY."""
    return word[:-2] in stems or (word[-3] == "i" and word[:-3] + "y" in stems)


def features(word: str, sizes: dict[str, int], names: dict[str, int]) -> list[float]:
    """How common a word is, and then, as the last three, how it is inflected."""
    size, zipf = sizes.get(word, UNLISTED), zipf_frequency(word, "en")
    mostly_a_name = names.get(word, UNLISTED) < size  # which inflates its frequency
    common = [1, zipf, min(zipf, 3), mostly_a_name, *(size > s for s in (20, 35, 40, 50, 60, 70))]
    stems = {stem for stem in (word[:4], word[:3], word[:2] + "y") if sizes.get(stem, 99) <= 70}
    return [*common, word[-1] == "s" != word[-2], is_plural(word, stems), is_past(word, stems)]


def sigmoid(odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-odds)))


def fit_logistic(x: Floats, y: Floats) -> Floats:
    """Newton's method, with a slight ridge to keep "never" finite."""
    beta, ridge = np.zeros(x.shape[1]), 0.1
    for _ in range(30):
        p = sigmoid(x @ beta)
        curvature = (x.T * (p * (1 - p))) @ x + ridge * np.eye(len(beta))
        beta += np.linalg.solve(curvature, x.T @ (y - p) - ridge * beta)
    return beta
