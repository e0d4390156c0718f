"""A vocabulary of all five-letter strings, so that a game can be played without a dictionary."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from math import log2
from random import Random

from wordlebot._game.letters import is_five_letters
from wordlebot._game.variants import ANY
from wordlebot._game.vocabulary import ClueOdds, Turns, Vocabulary
from wordlebot._messages import WordlebotError, quote
from wordlebot.anystring._state import (
    START,
    WIN,
    State,
    count_strings,
    list_strings,
    state_after,
    state_of,
)


class _Strings(Mapping[str, float]):
    """Maps each string that fits the clues so far to its chance of being the answer.

    There may be millions of such strings, so they are generated on demand and never stored.
    """

    def __init__(self, state: State) -> None:
        self._state = state

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[str]:
        return list_strings(self._state)

    def __getitem__(self, string: str) -> float:
        if not (is_five_letters(string) and any(state_after(self._state, string, WIN))):
            raise KeyError(string)
        return 1 / self._size

    @cached_property
    def _size(self) -> int:
        return count_strings(self._state)


class AnyString(Vocabulary):
    """A vocabulary in which any five letters from A to Z are a word, and all are equally likely."""

    def __contains__(self, word: object) -> bool:
        return is_five_letters(word)

    def read(self, text: str) -> str:
        if (word := super().read(text)) not in self:
            raise WordlebotError(f"{quote(text)} has a letter that is not from A to Z")
        return word

    def are_all_rare(self, words: Iterable[str]) -> bool:
        return False

    def likely_among(self, candidates: Mapping[str, float]) -> Collection[str]:
        return candidates.keys()

    def draw_secrets(self, boards: int, seed: int) -> tuple[str, ...]:
        return ("".join(Random(seed).choices(self.alphabet, k=self.length)),)

    def candidates_after(self, turns: Turns) -> Mapping[str, float]:
        return _Strings(state_of(turns))

    def clue_odds_after(self, turns: Turns, guess: str) -> Mapping[str, ClueOdds]:
        from wordlebot.anystring._splits import count_by_clue  # imported late, as it loads numpy

        sizes = count_by_clue(state_of(turns), guess)
        total = sum(sizes.values())
        return {clue: ClueOdds(strings / total, log2(strings)) for clue, strings in sizes.items()}


ANY_STRING = AnyString(ANY, _Strings(START), (), max_turns=9)
