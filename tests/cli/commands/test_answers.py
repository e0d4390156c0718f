import pytest
from helpers import TODAY

from wordlebot._record.past_answers import PastAnswers

PAST = PastAnswers(pytest.fail)


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_an_import_that_contradicts_the_known_answers_stores_nothing(cli, write, home, force):
    path = write("1. CIGAR\n2. REBUT\n3. SISSY\n1900. FIGHT")
    cli("answers", "import", path, *force).assert_refused(1, "off by")
    assert not (home / "data/answers.json").exists()


def test_answers_are_removed_by_day_or_range_and_come_back_from_a_copy(cli, write, home):
    stored = {1900: "fight", 1901: "gizmo", 1902: "snafu", 1903: "emoji"}
    PAST.add(stored)
    copy = write((home / "data/answers.json").read_text(), "copy.json")
    assert "Removed 1 stored answer" in cli("answers", "remove", "2026-09-01").out
    assert "Removed 2 stored answers" in cli("answers", "remove", 1901, 1902).out
    assert PAST.load_stored() == {1903: "emoji"}
    cli("answers", "remove", 1902, 1901).assert_refused(2, "earlier date first")
    cli("answers", "import", copy)
    assert PAST.load_stored() == stored


def test_a_conflict_changes_nothing_unless_forced(cli, write):
    cli("answers", "import", write("1900 cigar"))
    clash = write("1901 sissy\n1900 rebut")
    cli("answers", "import", clash).assert_refused(1, "stored with another answer")
    assert PAST.load_stored() == {1900: "cigar"}
    cli("answers", "import", clash, "--force")
    assert PAST.load_stored() == {1900: "rebut", 1901: "sissy"}


def test_an_import_says_what_it_read_and_what_looks_odd(cli, write):
    outcome = cli("answers", "import", write("0 cigar\n1900 eigth"))
    assert "2 answers from 2021-06-19 to 2026-09-01" in outcome.out
    assert "such as EIGTH" in outcome.err


def test_today_is_not_imported(cli, write):
    assert "does not peek" in cli("answers", "import", write(f"{TODAY} cigar")).err
    assert PAST.load_stored() == {}
