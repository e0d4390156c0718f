from datetime import date

from wordlebot import load_vocabulary
from wordlebot._play.setup import Setup
from wordlebot._practice.hidden_words import set_up_practice
from wordlebot._vocabularies.bundled import familiar_words, offensive_words
from wordlebot._vocabularies.spec import VocabularySpec

DAY_OF_GRILL = date(2026, 8, 19)
SETUP = Setup(DAY_OF_GRILL, VocabularySpec())


def hidden(seed, words="nyt"):
    return load_vocabulary(words, history=False).draw_secrets(1, seed)[0]


def test_a_seed_gives_two_friends_the_same_word_on_any_day(cli, write):
    write('{"version": 1, "answers": {"1900": "fight"}}', "home/data/answers.json")
    game = cli("practice", "--seed", 7, typed=["zzzzz", "ggggg", hidden(7)])
    assert game.out.count("not in the word list; it cost you no turn") == 2
    assert game.out.endswith("wordlebot practice #7 1/6\n\n🟩🟩🟩🟩🟩\n")
    assert "wordlebot review" in game.err


def test_hidden_words_vary_and_are_answer_like():
    words = load_vocabulary(history=False)
    drawn = {words.draw_secrets(1, seed)[0] for seed in range(40)}
    assert len(drawn) > 35
    assert drawn <= familiar_words() - offensive_words()
    assert min(map(words.weights.get, drawn)) >= 0.05


def test_the_word_is_shown_only_when_the_turns_run_out(cli, write):
    options = ("practice", "--words", write("cat"), "--guesses", write("dog", "b"), "--turns", 2)
    game = cli(*options, typed=["dog", "cat ggg", "fix 1 ggg", "dog", "cat"])
    assert game.out.count("Error") == 2
    assert game.out.count("CAT") == 1
    assert 'Out of turns. The word was "CAT"' in game.out
    cli("practice", "--resume").assert_refused(1, "no unfinished practice game")


def test_practice_resumes_apart_from_the_daily_game_and_never_counts(cli):
    assert (
        "practice --resume"
        in cli("practice", "--date", 1887, "--hard", typed=["crane", "quit"]).out
    )
    cli("play", "--resume").assert_refused(1, "no unfinished game")
    game = cli("practice", "--resume", typed=["moist", "grill"])
    assert "MOIST is not allowed in hard mode" in game.out
    assert "wordlebot practice 2026-08-19 2/6*" in game.out
    assert cli("stats", "--json").json["played"] == 0


def test_an_unknown_day_is_said_to_be_so(cli):
    cli("practice", "--date", "2026-09-01").assert_refused(1, "2026-09-01 is not known")
    cli("practice", "--date", 5, "--seed", 5).assert_refused(2, "only one")


def test_an_offensive_word_is_never_hidden_even_in_a_list_of_ones_own(write):
    words = load_vocabulary(write(" ".join([*sorted(offensive_words())[:9], "aahed"])))
    assert {words.draw_secrets(1, seed) for seed in range(9)} == {("aahed",)}


def test_practice_and_the_coach_work_on_each_board(cli, two_boards):
    game = cli("practice", *two_boards, "--seed", 1, typed=["hint 2", "cat", "bat", "dog", "dig"])
    assert "Hint 1 of 5, board 2" in game.out
    assert "wordlebot practice #1, 2 boards" in game.out


def test_giving_up_shows_the_word_and_ends_the_game_for_good(cli):
    game = cli("practice", "--seed", 7, typed=["crane", "give up"])
    assert f'You gave up. The word was "{hidden(7).upper()}"' in game.out
    assert "wordlebot practice #7 X/6" in game.out
    assert len(cli("review", "--json").json["turns"]) == 1
    cli("practice", "--resume").assert_refused(1, "no unfinished practice game")


def test_giving_up_at_once_leaves_nothing_to_share(cli):
    game = cli("practice", "--seed", 7, typed=["give up"])
    assert game.out.endswith(f'The word was "{hidden(7).upper()}"\n')
    cli("share").assert_refused(1, "no finished game")


def test_only_a_host_with_a_word_can_show_it(cli, write):
    absurdle = cli("practice", "--absurdle", "--words", write("cat bat"), typed=["give up"])
    assert "It could still have been CAT, BAT." in absurdle.out
    assert "only your game knows the word" in cli(typed=["give up"]).out


def test_plain_puts_each_boards_clue_into_the_themes_words(cli, write, two_boards):
    write('plain = true\ntheme = "high-contrast"', "home/config.toml")
    screen = cli(*two_boards, typed=["cat bgg,bbb"]).out
    assert "Board 1, row 1, CAT: C grey, A orange, T orange." in screen
    assert "Board 2, row 1, CAT: C grey, A grey, T grey." in screen


def test_practice_knows_past_answers_only_on_a_real_puzzle():
    assert [set_up_practice(SETUP, day).vocabulary.history for day in (DAY_OF_GRILL, None)] == [
        True,
        False,
    ]
