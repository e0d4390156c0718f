"""Derive the word lists in this folder from their pinned sources. README.md has the command."""

import codecs
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from ._fit import fit
from ._sources import download, read_scowl

HERE = Path(__file__).parent
LEAST_WEIGHT = 0.0005  # the fit is surer than it should be that a word can never come up
MOST_WEIGHT = 0.99  # keeps every other word below the answers of 2021
FAMILIAR_LINES = 4_500  # further down, most words are names or obscure

# The NYT took these out of its answers in 2022: three as obscure and three as hurtful.
WITHDRAWN_AS_HURTFUL = {"lynch", "slave", "wench"}
WITHDRAWN = {"agora", "fibre", "pupal"} | WITHDRAWN_AS_HURTFUL

Labels = dict[str, dict[str, str]]


def rot13(words: Iterable[str]) -> set[str]:
    return {codecs.encode(word, "rot13") for word in words}


def real_answers() -> set[str]:
    return set((HERE / "answers.tsv").read_text("ascii").split()[1::2])


def offensive_words(profane: set[str], labels: Labels) -> set[str]:
    """The profanity lists, corrected by the labels."""
    missed, innocent = (rot13(labels["offensive"][key].split()) for key in ("missed", "innocent"))
    return (profane | missed) - innocent


def familiar_words(ranked: list[str], labels: Labels) -> set[str]:
    """The head of the ranking, corrected by the labels."""
    kinds = {kind: set(text.split()) for kind, text in labels["unfamiliar"].items()}
    unfamiliar = rot13(kinds.pop("tactless")).union(*kinds.values())
    overlooked = set(labels["familiar"]["overlooked"].split())
    return (set(ranked[:FAMILIAR_LINES]) - unfamiliar) | overlooked


def write(name: str, lines: Iterable[str]) -> None:
    (HERE / name).write_text("".join(f"{line}\n" for line in lines), "ascii", newline="\n")


def main(scowl: Path) -> None:
    sizes, names = read_scowl(scowl)
    labels = tomllib.loads((HERE / "labels.toml").read_text("ascii"))
    published, real = download(), real_answers()
    accepted, answers = published.accepted, published.classic_answers
    if strangers := real - accepted:
        sys.exit(f"answers.tsv has words that are not accepted: {', '.join(sorted(strangers))}")

    likeness, familiarity = fit(sorted(accepted), answers, sizes, names)
    ranked = sorted(accepted, key=lambda word: (-familiarity[word], word))
    offensive = (offensive_words(published.profane, labels) & accepted) - real
    familiar = (familiar_words(ranked, labels) | answers | real) - offensive - WITHDRAWN_AS_HURTFUL

    weights = {word: min(max(likeness[word], LEAST_WEIGHT), MOST_WEIGHT) for word in ranked}
    weights |= dict.fromkeys(answers, 1)
    weights |= dict.fromkeys(offensive | WITHDRAWN, LEAST_WEIGHT)
    classic = answers | published.classic_guesses

    write("nyt.tsv", (f"{word}\t{weights[word]:.2g}" for word in ranked))
    write("classic.tsv", (f"{word}\t{word in answers:d}" for word in ranked if word in classic))
    write("familiar.txt", (word for word in ranked if word in familiar))
    write("offensive-rot13.txt", sorted(rot13(offensive)))


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/dict/scowl"))
