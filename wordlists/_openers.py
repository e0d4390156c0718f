"""Finds the bundled openers again: `python -m wordlebot.wordlists._openers`."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from wordlebot._bot.bot import bot_for
from wordlebot._daily.calendar import number_of
from wordlebot._daily.history import History
from wordlebot._rules.game import Game
from wordlebot._rules.match import match_of
from wordlebot._search import engine
from wordlebot._search.position import position_of
from wordlebot._store import bundled
from wordlebot._store.openers import BundledOpeners
from wordlebot._strategy import Limit

# From here on, the weights of a player who never syncs no longer change.
_TYPICAL_DAY = date(2026, 12, 1)
_FINALISTS = 8
_BUDGET = Limit(24_000_000)  # for all the heats together, and then for each finalist


def openers() -> Iterator[str]:
    history = History(bundled.past_answers())
    vocabularies = {
        bundled.CLASSIC: bundled.vocabulary(bundled.CLASSIC),
        bundled.NYT: bundled.vocabulary(bundled.NYT),
        bundled.WITH_HISTORY: bundled.nyt_on(number_of(_TYPICAL_DAY), history),
    }
    for name, vocabulary in vocabularies.items():
        for mode in "normal", "hard":
            match = match_of(Game(vocabulary, hard=mode == "hard"))
            position = position_of(match, bot_for(match, BundledOpeners()).objective)
            heats, _ = engine.rank(position, _FINALISTS, _BUDGET)
            finalists = [outlook.word for outlook in heats]
            best, *_ = engine.compare(position, finalists, _BUDGET)
            yield f"{name}\t{mode}\t{best.word}\n"


if __name__ == "__main__":
    Path(__file__).with_name("openers.tsv").write_text("".join(openers()), "ascii", newline="\n")
