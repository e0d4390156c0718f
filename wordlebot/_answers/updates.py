"""Updates the past answers from the NYT or from a file, and reports which are still missing."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._messages import Progress, ignore, pluralize
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.record import Record, Standing
from wordlebot._user_files.past_answers import check_answers, read_answers
from wordlebot._user_files.tables import ColumnChoice
from wordlebot._vocabularies import bundled


class Synced(NamedTuple):
    """The result of fetching past answers: how many arrived, and how many are still missing."""

    fetched: int
    missing: int
    faults: list[str]  # a message for each range of days that could not be fetched


class Imported(NamedTuple):
    """The result of importing a file of past answers: its days, and how many answers were new."""

    days: list[date]  # sorted with the earliest first
    new: int


class AnswerStatus(NamedTuple):
    """A report on the past answers: the latest one known, the missing ones, and any conflicts."""

    latest: int  # the number of the latest puzzle with a known answer
    missing: list[date]
    # The days whose fetched or imported answer is ignored, because the bundled answer differs.
    overruled: list[date]
    games_that_differ: int


def sync_answers(record: Record, progress: Progress) -> Synced:
    from wordlebot._answers.sync import fetch_answers  # imported late, as urllib is slow

    def find_missing() -> list[int]:
        return PastAnswers(ignore).load_published().missing_before(puzzle_on(record.today))

    wanted = find_missing()
    store = PastAnswers(record.warn).add
    faults = fetch_answers(wanted, record.today, store, progress, record.warn)
    missing = len(find_missing())
    return Synced(len(wanted) - missing, missing, faults)


def import_answers(record: Record, path: Path, columns: ColumnChoice, *, force: bool) -> Imported:
    """Store a file's answers up to yesterday, unless they contradict the known ones."""
    known = bundled.past_answers()
    today = record.today
    warn = record.warn
    answers = read_answers(path, known, today, warn, columns)
    check_answers(path, answers, known, today)
    past = {n: word for n, word in answers.items() if n < puzzle_on(today)}
    if skipped := len(answers) - len(past):
        warn(f"skipped {pluralize(skipped, 'answer')} for today or later: the bot does not peek")
    words = bundled.vocabulary(bundled.NYT)
    if odd := sorted(word.upper() for word in past.values() if word not in words):
        warn(f"{pluralize(len(odd), 'answer')} not in the word list, such as {odd[0]}: a typo?")
    return Imported(sorted(map(day_of, past)), PastAnswers(warn).add(past, force=force))


def find_status(record: Record) -> AnswerStatus:
    history = record.load_history(today := puzzle_on(record.today))
    stored = PastAnswers(ignore).load_stored()
    bundle = bundled.past_answers()
    return AnswerStatus(
        history.latest_puzzle,
        list(map(day_of, history.missing_before(today))),
        sorted(day_of(n) for n, word in stored.items() if bundle.get(n, word) != word),
        sum(entry.standing is Standing.OTHER_ANSWER for entry in record.quiet.list_entries()),
    )
