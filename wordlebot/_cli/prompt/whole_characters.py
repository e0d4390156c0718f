"""Rejoins each emoji that the Windows console splits into two key presses (UTF-16 surrogates)."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from wordlebot._people.chat_text import join_halves


class WholeCharacters(Input):
    """A wrapper for a prompt_toolkit input that joins each UTF-16 surrogate pair into one key.

    The two halves of a pair are joined even if they arrive in separate reads.
    """

    def __init__(self, source: Input) -> None:
        self._source = source
        self._first_half = ""

    def read_keys(self) -> list[KeyPress]:
        return self._join(self._source.read_keys())

    def flush_keys(self) -> list[KeyPress]:
        return self._join(self._source.flush_keys())

    def _join(self, keys: list[KeyPress]) -> list[KeyPress]:
        joined = []
        for key in keys:
            if "\ud800" <= key.data < "\udc00" and len(key.data) == 1:
                self._first_half = key.data
            elif key.key == Keys.BracketedPaste:
                joined.append(KeyPress(key.key, join_halves(key.data)))
            elif self._first_half and "\udc00" <= key.data <= "\udfff":
                joined.append(KeyPress(join_halves(self._first_half + key.data)))
                self._first_half = ""
            else:
                joined.append(key)
        return joined

    # The remaining methods are passed on to the wrapped input.

    @property
    def closed(self) -> bool:
        return self._source.closed

    def fileno(self) -> int:
        return self._source.fileno()

    def typeahead_hash(self) -> str:
        return self._source.typeahead_hash()

    def raw_mode(self) -> AbstractContextManager[None]:
        return self._source.raw_mode()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return self._source.cooked_mode()

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        return self._source.attach(input_ready_callback)

    def detach(self) -> AbstractContextManager[None]:
        return self._source.detach()
