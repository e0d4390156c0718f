import re


def test_an_offensive_word_is_counted_but_not_listed(cli):
    game = cli("shore:bgggg", typed=["list"])
    assert re.search(r"2 words left.*CHORE +\S+\n  and 1 more", game.out, re.S)


def test_passing_up_a_likely_win_gets_a_reason(cli, write):
    words = ("--words", write("word,weight\ncat,8\nbat,1\nhat,1\nbch,0"), "--turns", 3)
    game = cli(*words, "dog:bbb")
    assert "My guess: BCH" in game.out
    assert (
        "CAT is 80% likely, but playing it loses the game 10% of the time, against 0%." in game.out
    )
    assert "also counts the chance to lose" in cli("suggest", *words, "dog:bbb").out


def test_a_word_has_one_figure(cli):
    ranked = cli("suggest", "slate:bbbby", "--top", 3, "--json").json["suggestions"]
    word, figure = ranked[-1]["word"], ranked[-1]["expected_guesses"]
    assert f"{word.upper()}: {figure:.2f} guesses" in cli("slate:bbbby", typed=[word]).out


def test_the_count_says_how_many_are_likely(cli, write):
    words = ("--words", write("word,weight\ncat,50\nbat,40\nhat,1"))
    assert "3 words left\n2 of them are likely\n" in cli(*words, "-v").out


def test_verbose_lists_the_words_only_under_the_limit(cli, small_list):
    assert "4 words left\n  CAMEL    60%  CRANE    20%" in cli(*small_list, "-v", "--limit", 5).out
    assert "4 words left\nMy guess" in cli(*small_list, "-v", "--limit", 4).out
    assert "left" not in cli(*small_list).out


def test_verbose_lists_the_likely_words_when_only_they_are_few(cli, write):
    words = ("--words", write("word,weight\ncat,50\nbat,40\nhat,1\nmat,1"))
    screen = cli(*words, "-v", "--limit", 3).out
    assert "are likely\n  CAT    54%  BAT    43%\n  and 2 more" in screen
    assert "CAT  " not in cli(*words, "-v", "--limit", 2).out
