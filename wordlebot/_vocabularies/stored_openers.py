"""First guesses: those that come with the bundled lists, and a cache of all others."""

from contextlib import suppress
from dataclasses import dataclass

from wordlebot import __version__
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError
from wordlebot._solver.strategy import Objective
from wordlebot._storage import StoredFile, folder
from wordlebot._vocabularies import bundled


@dataclass(frozen=True)
class BundledOpeners:
    """Knows the bundled openers, and keeps no others."""

    def find_bundled(self, match: Match, objective: Objective) -> tuple[str, ...]:
        boards = len(match.open_boards)
        if boards > 1:  # the openers for 4 and 8 boards serve those in between too
            boards = min((2, 4, 8, 16, 32), key=lambda listed: abs(listed - boards))
        key = bundled.OpenerKey(match.vocabulary.edition, boards, match.hard, objective.familiar)
        return bundled.openers().get(key, ())

    def find_cached(self, match: Match, objective: Objective) -> str | None:
        return None

    def cache(self, match: Match, objective: Objective, opener: str) -> None:
        pass


@dataclass(frozen=True)
class CachedOpeners(BundledOpeners):
    """Also keeps the openers of other lists on disk. A fault in the cache costs only the search."""

    def find_cached(self, match: Match, objective: Objective) -> str | None:
        with suppress(WordlebotError):
            if (cached := _file(match, objective).load()) and cached.opener in match.vocabulary:
                return cached.opener
        return None

    def cache(self, match: Match, objective: Objective, opener: str) -> None:
        with suppress(WordlebotError):
            _file(match, objective).save(_CachedOpener(opener))


@dataclass(frozen=True)
class _CachedOpener:
    opener: str


def _file(match: Match, objective: Objective) -> StoredFile[_CachedOpener]:
    """Name the cache's file after everything that the opener depends on."""
    from hashlib import sha256  # late, as the bundled lists need no cache

    words = match.vocabulary
    # History shifts the weights a little every day, and that is not worth a new search.
    usual = words.usual_weights
    rules = len(match.boards), len(match.open_boards), match.hard, words.max_turns, usual is None
    content = (__version__, objective, rules, words.guesses, usual or words.weights)
    digest = sha256(repr(content).encode()).hexdigest()[:32]
    return StoredFile(folder("cache") / f"opener-{digest}.json", _CachedOpener)
