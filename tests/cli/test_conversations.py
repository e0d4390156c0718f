"""What is asked and said around a game on a terminal, with a stand-in for the terminal."""

from types import SimpleNamespace

import pytest
from helpers import vocabulary

from wordlebot._cli import endings
from wordlebot._cli.commands import play, practice
from wordlebot._cli.prompt import player, questions


@pytest.fixture
def reply(monkeypatch, capsys):
    """Return a function that lines up the player's replies. The game itself stays piped."""
    replies = []

    def ask(question):
        print(question.strip())  # noqa: T201
        if not replies:
            raise EOFError
        return replies.pop(0)

    monkeypatch.setattr(questions, "ask", ask)
    monkeypatch.setattr(player, "ask", ask)
    monkeypatch.setattr(questions, "drop_rest_of_paste", lambda: None)
    for module in endings, play, practice:
        monkeypatch.setattr(module, "at_terminal", lambda: True)
    yield lambda *lines: replies.extend(lines)
    assert replies == []


def ending(outcome):
    return outcome.out.rpartition("\n\n")[2].splitlines()


@pytest.mark.parametrize(
    ("default", "typed", "shown", "meant"),
    [
        (True, [""], "[Y/n]", True),
        (False, [""], "[y/N]", False),
        (None, ["", "maybe", " YES "], "[y/n]", True),
        (True, ["q"], "[Y/n]", False),
    ],
)
def test_enter_is_a_reply_only_where_there_is_a_default(
    reply, capsys, default, typed, shown, meant
):
    reply(*typed)
    assert questions.confirm("Well?", default) is meant
    assert capsys.readouterr().out.startswith(f"Well? {shown}")


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [(["R"], "review it"), (["rabbit", "practice"], "practise"), ([""], None), (["no"], None)],
)
def test_an_offer_is_chosen_by_its_start(reply, typed, chosen):
    reply(*typed)
    assert questions.choose(["review it", "practise"]) == chosen


@pytest.mark.parametrize(
    ("ahead", "goes_on", "taken"),
    [("cra", True, []), ("crane\nx", True, []), ("\n", True, ["\n"]), ("N\nx", False, ["N\n"])],
)
def test_keys_that_are_typed_ahead_are_a_reply_or_the_next_move(monkeypatch, ahead, goes_on, taken):
    keys = SimpleNamespace(peek=lambda: ahead, take=(took := []).append)
    monkeypatch.setattr(questions, "WaitingKeys", lambda: keys)
    assert (questions.confirm_going_on("Next?"), took) == (goes_on, taken)


@pytest.mark.parametrize(("typed", "answer"), [(["y"], "cat"), (["n", "hats", "HAT"], "hat")])
def test_a_full_board_asks_for_its_answer_until_it_is_a_word(reply, typed, answer):
    reply(*typed)
    at_terminal = player.TerminalPlayer(vocabulary(["cat"]), accepts_offers=False)
    assert at_terminal.name_answer("cat") == answer


def test_an_ending_says_whether_the_game_counts_and_then_its_marks(cli, reply, named_list):
    assert ending(cli("hat:bgg", "cat:ggg", *named_list)) == [
        "This counts as your game of 2026-12-26. Skill 99, luck 54. See wordlebot review",
        "To take it back: wordlebot games remove 2026-12-26 --words mine",
    ]
    second = ending(cli("bat:ggg", *named_list))
    assert [line[:16] for line in second] == [
        "This game does n",
        "To count this on",
        "Skill 99, luck 8",
    ]
    ahead = cli("bat:ggg", *named_list, "--date", "2026-12-27")
    assert ending(ahead) == ["This game does not count: it was played before its day."]
    assert ending(cli("bat:ggg", *named_list, "--no-record")) == ["🟩🟩🟩"]


def test_a_daily_ending_leads_with_the_crowd_and_a_loss_gives_none_away(cli, reply):
    assert ending(cli("grill:ggggg", "--date", 1887))[0].startswith("Other players average")
    lost = ["fuzzy:bbbbb"] * 6
    assert "Other players" not in cli(*lost, "--date", 1885, typed=["quit"]).out


@pytest.mark.parametrize(
    ("typed", "fetches", "asks_again"), [("y", 1, 0), ("", 0, 0), (None, 0, 1)]
)
def test_missing_answers_are_fetched_only_after_a_yes(
    cli, reply, monkeypatch, typed, fetches, asks_again
):
    monkeypatch.setattr(endings, "_tell_marks", lambda *given: ("Crowd.", "Marks."))
    monkeypatch.setattr("wordlebot._cli.commands.answers.fetch_missing", (fetched := []).append)
    reply(*([] if typed is None else [typed]))
    assert ending(cli("camel:ggggg"))[:3] == [
        "Crowd.",
        "This counts as your game of 2026-12-26. Marks.",
        "Fetch 126 missing past answers from the NYT, for better guesses? [y/N]",
    ]
    assert len(fetched) == fetches
    assert ("Fetch" in cli("gizmo:ggggg", "--date", "yesterday").out) == asks_again


@pytest.mark.parametrize(
    ("typed", "follows"),
    [("", None), ("r", "Solved in 1."), ("p", "wordlebot practice #"), ("a", "My guess")],
)
def test_a_finished_day_shows_its_game_and_does_what_is_chosen(
    cli, reply, named_list, typed, follows
):
    cli("cat:ggg", *named_list, "--date", "yesterday")
    cli("hat:ggg", *named_list, "--theme", "high-contrast")
    reply(typed)
    shown, _, after = cli(*named_list, typed=["quit"]).out.partition("just Enter:\n")
    assert " 1 HAT  GGG\n\nwordlebot 1/6\n\n🟧🟧🟧\n\nYour streak is 2 days." in shown
    assert follows in after if follows else after == ""


@pytest.mark.parametrize("options", ["--friend", "--no-record", "--hard", "--date yesterday"])
def test_another_game_than_the_finished_one_just_starts(cli, reply, named_list, options):
    cli("cat:ggg", *named_list), cli("cat:ggg", *named_list, "--date", "yesterday")
    said = cli(*named_list, *options.split(), typed=["quit"]).out
    assert "My guess" in said
    assert ("this go does not count" in said) == ("date" in options)


@pytest.mark.parametrize(
    ("left", "started", "is_offered"),
    [
        ("", "", True),
        ("--friend", "--friend", True),
        ("--friend", "", False),
        ("", "--friend", False),
        ("--boards 2", "", False),
        ("", "--hard", False),
        ("", "--no-record", False),
        ("--date yesterday", "", False),
    ],
)
def test_only_a_game_of_the_same_kind_is_offered_again(
    cli, reply, named_list, left, started, is_offered
):
    cli(*named_list, *left.split(), typed=["hat bgg", "quit"])
    reply(*["y"] * is_offered)
    said = cli(*named_list, *started.split(), typed=["quit"]).out
    assert ("(1 row)? [Y/n]" in said, " 1 HAT" in said) == (is_offered, is_offered)


@pytest.mark.parametrize("typed", ["y", "n"])
def test_practice_offers_its_review(cli, reply, named_list, typed):
    reply(typed)
    said = cli("practice", *named_list, "--seed", 1, typed=["cat", "bat", "hat"]).out
    assert ("Solved in" in said) == (typed == "y")
