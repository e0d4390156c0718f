"""The published answers: those that are bundled, and those that the user has synced or imported."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wordlebot._daily.calendar import day_of
from wordlebot._daily.word_chances import History
from wordlebot._game.letters import is_five_letters
from wordlebot._messages import Warn, WordlebotError
from wordlebot._storage import StoredFile, folder
from wordlebot._vocabularies import bundled


class PastAnswers(NamedTuple):
    """Reads and stores the past answers that are bundled, fetched from the NYT or imported.

    Answers that are known only from the player's own games are not included.
    """

    warn: Warn

    def load_stored(self) -> dict[int, str]:
        """Load the answers that the user has synced or imported."""
        found = _file().load_or_warn(self.warn, "using only the bundled past answers")
        return found.answers if found else {}

    def load_published(self) -> History:
        """Gather the bundled and the stored answers. Where they differ, the bundled one wins."""
        return History({**self.load_stored(), **bundled.past_answers()})

    def add(self, answers: Mapping[int, str], *, force: bool = False) -> int:
        """Store answers by puzzle number, and return how many were new.

        If an answer conflicts with a stored one, raise an error and store nothing, unless `force`
        is set. Puzzles that have a bundled answer are not checked for conflicts.
        """
        with _file().load_for_update(self.warn) as found:
            stored = found.answers if found else {}
            given = bundled.past_answers()
            news = {n: word for n, word in answers.items() if stored.get(n, given.get(n)) != word}
            if not force and (conflicts := sorted(news.keys() & stored.keys() - given.keys())):
                n = conflicts[0]
                raise WordlebotError(
                    f"conflict: puzzle {n} ({day_of(n)}) is stored with another answer; "
                    "nothing was changed, and --force replaces it"
                )
            _file().save(_StoredAnswers(dict(sorted((stored | news).items()))))
        return len(news)

    def remove(self, puzzles: Container[int]) -> int:
        """Delete the stored answers of some puzzles, and return how many were deleted."""
        with _file().load_for_update(self.warn) as found:
            stored = found.answers if found else {}
            kept = {n: word for n, word in stored.items() if n not in puzzles}
            if kept != stored:
                _file().save(_StoredAnswers(kept))
        return len(stored) - len(kept)


@dataclass(frozen=True)
class _StoredAnswers:
    answers: dict[int, str]  # by puzzle number

    def is_sound(self) -> bool:
        return all(0 <= n < 10**6 and is_five_letters(word) for n, word in self.answers.items())


def _file() -> StoredFile[_StoredAnswers]:
    path = folder("data") / "answers.json"
    return StoredFile(path, _StoredAnswers, is_sound=_StoredAnswers.is_sound)
