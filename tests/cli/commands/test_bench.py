import pytest


def test_histogram_bars_are_in_proportion(cli, write):
    shown = cli("bench", "--words", write("cat cut cob")).out
    one, two = (line.count("█") for line in shown.splitlines() if "█" in line)
    assert two == pytest.approx(2 * one, abs=1)
    assert two > 40


def test_a_replay_knows_only_earlier_answers(cli, write):
    path = write("2026-09-01 fight\n2026-09-02 fight")

    def replay(*options):
        return cli("bench", "--history", path, "--since", "2026-09-02", "--json", *options).json

    knowing, frozen = replay(), replay("--known-until", "2026-08-31")
    assert knowing["games"] == 1
    assert knowing["bits"] > frozen["bits"] + 2
    assert replay("--known-until", "2026-09-01") == knowing
    cli("answers", "import", path)
    assert cli("bench", "--since", "2026-09-02", "--json").json == knowing
    cli("bench", "--history", path).assert_refused(2, "needs --since")


def test_bench_as_json(cli, write):
    words = ("--words", write("cat bat hat"), "--turns", 2, "--guesses", write("dog", "more.txt"))
    assert cli("bench", *words, "--exact", "--json").json == {
        "games": 3,
        "total": 6,
        "mean": 2,
        "worst": 3,
        "lost": 1,
        "standard_error": pytest.approx(3**-0.5),
        "weighted_mean": 2,
        "loss_chance": pytest.approx(1 / 3),
        "distribution": {"1": 1, "2": 1, "3": 1},
        "proven": True,
    }
    assert (
        "Hardest: HAT 3, DOG 2" in cli("bench", *words, "--answers", write("hat dog", "a.txt")).out
    )


def test_bench_weighs_its_games_and_refuses_to_play_none(cli, write):
    words = ("--words", write("word,weight\ncat,8\nbat,1\nhat,1"), "--turns", 2)
    report = cli("bench", *words, "--json").json
    assert report["mean"] == 2
    assert report["weighted_mean"] == pytest.approx(1.3)
    assert report["loss_chance"] == pytest.approx(0.1)
    nothing = write("word,weight\ncat,0", "none.csv")
    cli("bench", *words, "--answers", nothing).assert_refused(1, "weight of 0")


def test_bench_on_several_boards(cli, two_boards, write):
    solved = cli("solve", *two_boards, "dig", "bat", "--json").json
    listed = cli("bench", *two_boards, "--answers", write("dig bat\n", "games.txt"), "--json").json
    assert listed["games"] == 1
    assert listed["total"] == len(solved["guesses"])
    drawn = [
        cli("bench", *two_boards, "--games", 9, "--seed", 1, "--jobs", n, "--json") for n in (1, 2)
    ]
    assert drawn[0] == drawn[1]
    assert drawn[0].json["games"] == 9


@pytest.mark.parametrize(("options", "games"), [("--games 3", 3), ("--seed 1", 100)])
def test_games_are_drawn_on_one_board_too(cli, small_list, options, games):
    assert cli("bench", *small_list, *options.split(), "--jobs", 1, "--json").json["games"] == games


def test_a_word_that_is_only_a_guess_weighs_nothing(cli, write):
    words, answers = write("word,weight\ncat,1\ndog,0"), write("cat dog", "answers.txt")
    report = cli("bench", "--words", words, "--answers", answers, "--json").json
    assert (report["mean"], report["weighted_mean"]) == (1.5, 1)


def test_a_file_of_games_may_not_be_only_comments(cli, write, two_boards):
    cli("bench", *two_boards, "--answers", write("# none", "a.txt")).assert_refused(1, "no games")
