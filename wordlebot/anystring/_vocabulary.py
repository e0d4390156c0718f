"""Every string as a vocabulary, so that the ordinary game can be played without a dictionary."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.clues import Turn
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot.anystring._state import (
    START,
    WIN,
    State,
    count_strings,
    list_strings,
    state_after,
    state_of,
)

ANY = "any"
_STRING = re.compile("[a-z]{5}")


def is_string(text: object) -> bool:
    return isinstance(text, str) and bool(_STRING.fullmatch(text))


class _Strings(Mapping[str, float]):
    """The chances of the strings that fit a state. There may be millions, so none is stored."""

    def __init__(self, state: State) -> None:
        self._state = state

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[str]:
        return list_strings(self._state)

    def __getitem__(self, string: str) -> float:
        if not (is_string(string) and any(state_after(self._state, string, WIN))):
            raise KeyError(string)
        return 1 / self._size

    @cached_property
    def _size(self) -> int:
        return count_strings(self._state)


class AnyString(Vocabulary):
    """Any five letters from A to Z. There is no list of them."""

    def __contains__(self, word: object) -> bool:
        return is_string(word)

    def read(self, text: str) -> str:
        if (word := super().read(text)) not in self:
            raise WordlebotError(f"{quote(text)} has a letter that is not from A to Z")
        return word

    def _candidates(self, turns: Sequence[Turn]) -> Mapping[str, float]:
        return _Strings(state_of(turns))


ANY_STRING = AnyString(ANY, _Strings(START), (), max_turns=9)
