"""Games of which only the result is known: from shares, and from tables of scores."""

import json
import shutil
import zipfile

import pytest
from chat_exports import WRITERS, android, share
from screens import play, save_screen

TRIBE = "Wordle 1,885 3/6*\n\n⬛🟩⬛⬛🟩\n⬛🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"  # CRANE PRIDE TRIBE
POSTS = [("A", TRIBE), ("A", "Wordle 1,886 4/6"), ("A", share(1884, 7)), ("B", share(1885, 2))]
WORDS = "crane", "pride", "tribe"


@pytest.fixture
def log(cli, write):
    return lambda text, *options, name="chat.txt": cli("games", "log", write(text, name), *options)


@pytest.fixture
def games(cli):
    def list_games():
        found = cli("stats", "--games", "--json").json["games"]
        return {
            game["puzzle"]: (game["score"], len(game["guesses"]), game["hard"]) for game in found
        }

    return list_games


@pytest.mark.parametrize(
    "writer", ["iphone", "discord_csv", "telegram_json", "messenger_html", "sms"]
)
def test_my_shares_count_but_have_no_marks(cli, log, games, home, writer):
    assert log(WRITERS[writer](POSTS), "--me", "a").out.startswith("Recorded 3 games.")
    assert games() == {1884: (None, 0, False), 1885: (3, 0, True), 1886: (4, 0, False)}
    stats = cli("stats", "--json").json
    assert (stats["played"], stats["max_streak"], stats["skill"]) == (3, 2, None)
    assert stats["lead"] == pytest.approx(stats["crowd_average"] - 14 / 3)
    assert "needs its words" in cli("review").err
    assert [cli("share", "--date", n).out.strip() for n in (1885, 1886)] == [TRIBE, POSTS[1][1]]
    assert not any("chat.txt" in path.read_text("utf-8") for path in home.rglob("games/*.json"))
    assert "3 were there already" in log(WRITERS[writer](POSTS), "--me", "A").out


def test_stats_say_when_the_crowd_is_known_for_only_some_games(cli, log):
    log(android(POSTS), "--me", "A")
    assert "cover only" not in cli("stats").out
    log(share(1990, 4))
    assert "Crowd and Lead cover only 3 games." in cli("stats").out


def test_a_zip_and_a_folder_are_chats_too(cli, write, tmp_path):
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", android(POSTS[:1]))
    (tmp_path / "export").mkdir()
    write(android(POSTS[1:2]), "export/chat.txt")
    for name in "chat.zip", "export":
        assert cli("games", "log", tmp_path / name).out.startswith("Recorded 1 game.")


def test_with_several_senders_a_script_is_refused_and_a_player_is_asked(talk, log, games, write):
    assert 'which of these you are: "A" and "B"' in log(android(POSTS), "--yes").err
    assert games() == {}
    talk("games", "log", write(android(POSTS), "chat.txt"), replies=["C", "2"])
    assert games() == {1885: (2, 0, False)}


FAMILY = android(
    [("Dad", share(puzzle, 5)) for puzzle in range(900, 905)]
    + [("Kid", share(puzzle, 3)) for puzzle in range(901, 904)]
)


def test_a_sender_whom_the_record_contradicts_needs_a_second_yes(talk, log, games, write):
    log("number,score\n901,3\n902,3\n", name="mine.csv")
    log(FAMILY, "--me", "Dad").assert_refused(1, "differ from your record on 2 of 2 days")
    chat = write(FAMILY, "chat.txt")
    assert "Are you really Dad?" in talk("games", "log", chat, replies=["Dad", ""]).out
    assert list(games()) == [901, 902]
    talk("games", "log", chat, replies=["Dad", "y"])
    assert [score for score, *_ in games().values()] == [5, 3, 3, 5, 5]


@pytest.mark.parametrize("is_asked", [True, False])
def test_the_results_of_a_wrong_name_give_way_to_the_right_ones(
    cli, talk, log, games, write, is_asked
):
    log("number,score\n800,2\n", name="mine.csv")
    log(FAMILY, "--me", "Dad")
    chat = write(FAMILY, "chat.txt")
    if is_asked:
        mended = talk("games", "log", chat, replies=["Kid", "y"])
    else:
        cli("games", "log", chat, "--me", "Kid").assert_refused(1, "has 5 results of Dad")
        mended = cli("games", "log", chat, "--me", "Kid", "--force")
    assert "Took out 5 games" in mended.out
    scores = {puzzle: score for puzzle, (score, *_) in games().items()}
    assert scores == {800: 2, 901: 3, 902: 3, 903: 3}
    assert "won in 5" in cli("games", "restore", 900).out


def test_the_only_sender_of_a_chat_is_checked_against_the_record_too(log, games):
    log("number,score\n901,3\n902,3\n", name="mine.csv")
    only_dad = android([("Dad", share(puzzle, 5)) for puzzle in range(900, 905)])
    log(only_dad).assert_refused(1, "the results of Dad differ from your record on 2 of 2 days")
    assert list(games()) == [901, 902]


@pytest.mark.parametrize("scores", [[3], [3, 3, 5, 5]], ids=["one day", "half of the days"])
def test_a_few_differences_raise_no_doubt_about_the_sender(log, scores):
    rows = "".join(f"{puzzle},{score}\n" for puzzle, score in enumerate(scores, 900))
    log(f"number,score\n{rows}", name="mine.csv")
    assert "They are the shares of Dad" in log(FAMILY, "--me", "Dad").out


def test_results_that_only_partly_match_another_sender_are_not_taken_out(log, games):
    log(android([("Me", share(900, 5)), ("Me", share(904, 5))]), name="other.txt")
    log(android([("Me", share(puzzle, 4)) for puzzle in (901, 902)]), name="other.txt")
    assert "Took out" not in log(FAMILY, "--me", "Kid", "--force").out
    assert (games()[900][0], games()[904][0]) == (5, 5)


def test_a_file_of_ones_own_shares_needs_no_name_but_a_crowds_is_refused(log, games):
    assert "several people" in log(f"{TRIBE}\n\n{share(1885, 2)}").err
    log(f"{share(900, 3)}\nlucky\n\n{share(901, 4)}")
    assert games() == {900: (3, 0, False), 901: (4, 0, False)}


@pytest.mark.parametrize(
    "table",
    [
        "Date,Guesses,Word\n2026-08-17,6,tribe\n2026-08-18,X,\n",
        "My scores\n\nscore;puzzle\n6/6;1885\n\nX/6;1886\n",
        "date,tries,won\n17 Aug 2026,6,yes\n18 Aug 2026,6,no\n",
        "Date\tScore\tNotes\n2026-08-17\t6\tphew\n2026-08-18\t7\tawful\n",
        json.dumps([{"date": "2026-08-17", "score": 6}, {"date": "2026-08-18", "score": "X"}]),
    ],
)
def test_a_row_with_a_day_and_a_score_is_a_game(log, games, table):
    assert log(table, name="scores.csv").err == ""
    assert games() == {1885: (6, 0, False), 1886: (None, 0, False)}


def test_a_score_with_another_answer_is_left_out(log, games):
    outcome = log("date,score,answer\n2026-08-17,3,camel\n2026-08-18,4,\n", name="scores.csv")
    assert "not the known one" in outcome.err
    assert list(games()) == [1886]


def test_a_share_never_replaces_words(cli, log, games):
    cli("games", "log", *WORDS, "--date", 1885)
    assert "1 was there already" in log(TRIBE).out
    assert "another result" in log(share(1885, 2), "--force").err
    assert games() == {1885: (3, 3, False)}


def test_words_complete_a_share_only_if_they_fit_its_grid(cli, log, games):
    log(TRIBE)
    refused = cli("games", "log", "slate", "pride", "tribe", "--date", 1885)
    assert "does not fit the result" in refused.err
    assert games() == {1885: (3, 0, True)}
    assert "It completes" in cli("games", "log", *WORDS, "--date", 1885).err
    assert games() == {1885: (3, 3, True)}
    assert cli("review", "--json").json["skill"] > 0


def test_a_table_completes_a_score_and_a_share_adds_its_grid(cli, log, games):
    log("date,score\n2026-08-17,3\n", name="scores.csv")
    assert "adds the words or the grid to 1 result" in log(TRIBE).out
    assert (
        "adds the words or the grid to 1 result"
        in log(f"date,guesses\n2026-08-17,{' '.join(WORDS)}", name="a.csv").out
    )
    assert games() == {1885: (3, 3, True)}


def test_a_screenshot_completes_the_day_that_has_its_grid(cli, log, games, tmp_path):
    log(TRIBE.replace("1,885", "2,010"))
    save_screen(tmp_path / "shot.png", play("tribe", *WORDS), taken="2026-12-22 09:00")
    assert cli("games", "log", tmp_path / "shot.png").code == 0
    assert games() == {2010: (3, 3, True)}


def test_they_survive_a_move_to_a_new_machine(cli, log, home):
    log(android(POSTS), "--me", "A")
    before = cli("stats", "--games", "--json").out
    shutil.rmtree(home / "data")
    assert log(before, name="stats.json").out.startswith("Recorded 3 games.")
    assert cli("stats", "--games", "--json").out == before


def test_none_counts_twice_beside_carried_totals(cli, log):
    totals = {"played": 9, "won": 9, "current_streak": 9, "max_streak": 9, "through": "2026-08-17"}
    log(json.dumps({"games": [], "carried_over": totals}), name="stats.json")
    log(android(POSTS), "--me", "A")
    stats = cli("stats", "--json").json
    assert (stats["played"], stats["max_streak"]) == (10, 10)


def test_one_can_be_taken_back_and_restored(cli, log, games):
    log(TRIBE)
    assert "Took back the result" in cli("games", "undo").out
    assert games() == {}
    cli("games", "restore", 1885)
    assert games() == {1885: (3, 0, True)}


def test_the_crowd_of_a_later_day_is_worked_out_once(cli, log, monkeypatch):
    log("date,score,answer\n2026-12-01,3,camel\n", name="scores.csv")
    monkeypatch.setattr("wordlebot._ratings.crowd_averages.estimate_crowd", pytest.fail)
    assert 3 < cli("stats", "--json").json["crowd_average"] < 5


@pytest.mark.parametrize("score", ["8", "44", "-1"])
def test_a_mistyped_score_is_no_loss(log, games, score):
    outcome = log(
        f"date,score\n2026-08-16,3\n2026-08-17,4\n2026-08-18,{score}\n", name="scores.csv"
    )
    assert f"{score} is not a score" in outcome.err
    assert list(games()) == [1884, 1885]


@pytest.mark.parametrize(("score", "answer", "ends"), [(6, "", 6), ("X", "mummy", None)])
def test_six_words_need_no_answer_if_the_days_result_is_known(cli, log, games, score, answer, ends):
    log(f"date,score,answer\n2026-12-02,{score},{answer}\n", name="scores.csv")
    words = "slate", "brine", "prize", "cloud", "ghost", "funny"
    assert "It completes" in cli("games", "log", *words, "--date", "2026-12-02").err
    assert games() == {1992: (ends, 6, False)}


def test_a_discord_table_that_was_saved_again_still_has_its_senders(log):
    text = WRITERS["discord_csv"](POSTS).replace(
        "AuthorID,Author,Date,Content", "ID, AUTHOR, DATE, CONTENT"
    )
    assert "which of these you are" in log(f"Our chat\n\n{text}", name="chat.csv").err
