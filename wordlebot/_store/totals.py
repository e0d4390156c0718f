"""The totals that a player has carried over from the NYT."""

from collections import Counter
from datetime import date
from pathlib import Path

from wordlebot._analysis.stats import Carried, Totals
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Warn
from wordlebot._store.files import Content, Format, folder, locked, remove, require

_FORMAT = Format()
_COUNTS = ("played", "won", "current_streak", "max_streak")


def carried_over(warn: Warn) -> Carried | None:
    try:
        return _FORMAT.load(_path(), _parse)
    except WordlebotError as error:
        warn(f"{error}; those totals are left out")
        return None


def carry_over(carried: Carried) -> None:
    with locked(path := _path()):
        if path.exists():
            raise WordlebotError("totals are already carried over; --remove takes them back")
        _FORMAT.save(path, {"through": str(day_of(carried.through)), **vars(carried.totals)})


def take_back() -> None:
    with locked(path := _path()):
        if not path.exists():
            raise WordlebotError("no totals are carried over")
        _FORMAT.check_not_newer(path)
        remove(path)


def _path() -> Path:
    return folder("data") / "totals.json"


def _parse(content: Content) -> Carried:
    counts = [content[key] for key in _COUNTS]
    distribution = Counter(
        {int(guesses): wins for guesses, wins in content["distribution"].items()}
    )
    require(*(type(count) is int and count >= 0 for count in [*counts, *distribution.values()]))
    played, won, current, longest = counts
    through = number_of(date.fromisoformat(content["through"]))
    return Carried(Totals(played, won, current, longest, distribution), through)
