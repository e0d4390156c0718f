"""First guesses: those that come with the bundled lists, and a cache of all others."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from wordlebot import __version__
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError
from wordlebot._solver.strategy import Objective, Suggestion, Task
from wordlebot._storage import StoredFile, folder
from wordlebot._vocabularies import bundled

FIGURES_FILE = "opener-figures.tsv"


@dataclass(frozen=True)
class BundledOpeners:
    """Looks up the first guesses that come with wordlebot, and their precomputed statistics.

    Unlike `CachedOpeners`, it stores nothing on disk.
    """

    def find_bundled(self, match: Match, objective: Objective) -> tuple[str, ...]:
        boards = len(match.open_boards)
        # Openers are bundled only for these numbers of boards, so take the nearest number.
        if boards > 1:
            boards = min((2, 4, 8, 16, 32), key=lambda listed: abs(listed - boards))
        key = bundled.OpenerKey(match.vocabulary.edition, boards, match.hard, objective.familiar)
        return bundled.openers().get(key, ())

    def find_cached(self, match: Match, objective: Objective) -> str | None:
        return None

    def cache(self, match: Match, objective: Objective, opener: str) -> None:
        pass

    def recall_figures(
        self, task: Task, word: str, work_out: Callable[[], Suggestion]
    ) -> Suggestion:
        return _find_bundled_figures(task, word) or work_out()


class CachedOpeners(BundledOpeners):
    """Looks up the bundled openers, and caches any other openers and their statistics on disk.

    If the cache cannot be read or written, the results are simply worked out again.
    """

    def find_cached(self, match: Match, objective: Objective) -> str | None:
        with suppress(WordlebotError):
            if (cached := _file(match, objective).load()) and cached.opener in match.vocabulary:
                return cached.opener
        return None

    def cache(self, match: Match, objective: Objective, opener: str) -> None:
        with suppress(WordlebotError):
            _file(match, objective).save(_CachedOpener(opener))

    def recall_figures(
        self, task: Task, word: str, work_out: Callable[[], Suggestion]
    ) -> Suggestion:
        if figures := _find_bundled_figures(task, word):
            return figures
        path = folder("cache") / f"figures-{_digest(__version__, name_rules(task), word)}.json"
        with suppress(WordlebotError):
            if (kept := StoredFile(path, Suggestion).load()) and kept.word == word:
                return kept
        figures = work_out()
        with suppress(WordlebotError):
            StoredFile(path, Suggestion).save(figures)
        return figures


def name_rules(task: Task) -> str:
    """Return a short hash of the settings that affect an opener's statistics, for use as a key."""
    match = task.match
    words = task.match.vocabulary
    rules = match.variant, match.hard, words.max_turns, task.objective, task.limit
    return _digest(words.edition, rules)[:8]


def _find_bundled_figures(task: Task, word: str) -> Suggestion | None:
    figures = bundled.read_file(FIGURES_FILE).partition(f"{name_rules(task)}\t{word}\t")[2]
    if not figures:
        return None
    guesses, win_chance, groups, largest, loss_chance = figures.partition("\n")[0].split()
    return Suggestion(
        word, float(guesses), float(win_chance), int(groups), int(largest), float(loss_chance)
    )


@dataclass(frozen=True)
class _CachedOpener:
    opener: str


def _file(match: Match, objective: Objective) -> StoredFile[_CachedOpener]:
    """Return the cache file for an opener. Its name is a hash of all that the opener depends on."""
    words = match.vocabulary
    # The words' prior weights are adjusted each day for past answers, but by too little to justify
    # a new search. So the hash uses the unadjusted weights.
    usual = words.usual_weights
    rules = len(match.boards), len(match.open_boards), match.hard, words.max_turns, usual is None
    digest = _digest(__version__, objective, rules, words.guesses, usual or words.weights)
    return StoredFile(folder("cache") / f"opener-{digest}.json", _CachedOpener)


def _digest(*content: object) -> str:
    from hashlib import sha256  # imported late, since most games need no cache

    return sha256(repr(content).encode()).hexdigest()[:32]
