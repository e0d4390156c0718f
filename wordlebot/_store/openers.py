"""First guesses: those that come with the bundled lists, and a cache of all others."""

from contextlib import suppress
from pathlib import Path

from wordlebot import __version__
from wordlebot._errors import WordlebotError
from wordlebot._rules.match import Match, open_boards
from wordlebot._rules.vocabulary import labels
from wordlebot._solver.strategy import Objective
from wordlebot._store import bundled
from wordlebot._store.files import Format, folder

_FORMAT = Format()


class BundledOpeners:
    """Knows the bundled openers, and keeps no others."""

    def bundled(self, match: Match, objective: Objective) -> tuple[str, ...]:
        edition, hard = labels(match.vocabulary).edition, match.boards[0].hard
        known, boards = bundled.openers(), len(open_boards(match))
        if boards > 1:  # the openers for 4 and 8 boards serve those in between too
            boards = min((2, 4, 8, 16, 32), key=lambda listed: abs(listed - boards))
        return known.get(bundled.Way(edition, boards, hard, objective.familiar), ())

    def cached(self, match: Match, objective: Objective) -> str | None:
        return None

    def keep(self, match: Match, objective: Objective, opener: str) -> None:
        pass


class CachedOpeners(BundledOpeners):
    """Keeps the others on disk. Whatever is wrong with the cache costs only the search."""

    def cached(self, match: Match, objective: Objective) -> str | None:
        with suppress(WordlebotError):
            opener = _FORMAT.load(_path(match, objective), lambda content: str(content["opener"]))
            return opener if opener in match.vocabulary else None
        return None

    def keep(self, match: Match, objective: Objective, opener: str) -> None:
        with suppress(WordlebotError):
            _FORMAT.save(_path(match, objective), {"opener": opener})


def _path(match: Match, objective: Objective) -> Path:
    from hashlib import sha256  # late, as the bundled lists need no cache

    vocabulary = match.vocabulary
    # History shifts the weights a little every day, and that is not worth a new search.
    usual = labels(vocabulary).usual_weights
    rules = (
        len(match.boards),
        len(open_boards(match)),
        match.boards[0].hard,
        vocabulary.max_turns,
        usual is None,
    )
    content = (__version__, objective, rules, vocabulary.guesses, usual or vocabulary.weights)
    return folder("cache") / f"opener-{sha256(repr(content).encode()).hexdigest()[:32]}.json"
