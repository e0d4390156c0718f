import pytest

from wordlebot import WordlebotError
from wordlebot._settings.themes import read_theme

FRUIT = """
theme = "fruit"
[themes.fruit]
emoji = ["🥥", "🍋", "🍏"]
colours = ["grey30", "gold3", "#538d4e"]
"""


@pytest.fixture
def config(write):
    return lambda text: write(text, "home/config.toml")


def test_flags_beat_the_environment_which_beats_the_file(cli, config, monkeypatch):
    path = config('opener = "crane"\nhard = true\nlimit = 3')
    assert "hard mode" in cli().out
    assert "hard mode" not in cli("--no-hard").out
    assert "My guess: CRANE" in cli().out
    monkeypatch.setenv("WORDLEBOT_OPENER", "moist")
    assert "My guess: MOIST" in cli().out
    assert "My guess: SLATE" in cli("--opener", "slate").out
    shown = " ".join(cli("config").out.split())
    for part in str(path), '"moist" # WORDLEBOT_OPENER', "3 # config.toml", '"nyt" # default':
        assert part in shown


def test_an_own_theme_is_shown_shared_and_read(cli, config, write):
    config(FRUIT)
    assert "fruit (in use)\n  TASER  BYBGG  🥥🍋🥥🍏🍏" in cli("themes").out
    game = cli("--words", write("cat act"), typed=["cat 🍋🍋🍏", "🟩🟩🟩"])
    assert game.out.endswith("🍋🍋🍏\n🍏🍏🍏\n")


def test_a_path_in_the_file_is_relative_to_it(cli, config, write):
    write("cat", "home/mine.txt")
    config('words = "mine.txt"')
    assert "My guess: CAT" in cli().out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("colour = 1", 'unknown key "colour"'),
        ('hard = "yes"', "hard must be true or false"),
        ("limit = true", "limit must be a whole number"),
        ('theme = "pink"', '"pink"'),
        ("theme = light", "not valid TOML"),
        ('words = "clasic"', "neither a file nor a vocabulary"),
        ("version = 2", "version 2"),
        ("themes = 3", "themes must be tables"),
        (FRUIT.replace("gold3", "yelow"), '"yelow" for a colour'),
        (FRUIT.replace("🍋", "\\u001b[31m"), "three different emoji"),
        (FRUIT.replace('"🍋",', ""), "three strings"),
    ],
)
def test_a_fault_is_named_with_its_file_and_blocks_no_game(cli, config, text, cause):
    path = config(text)
    game = cli(typed=["ggggg"])
    assert game.code == 0
    assert any(cause in line and str(path) in line for line in game.err.splitlines())
    assert cli("config").code == 1
    shown = cli("play", "--help")
    assert shown.code == 0
    assert shown.err == ""


def test_standing_choices_give_way_where_they_cannot_apply(cli, config, write):
    config('opener = "crane"\nhard = true')
    game = cli("--words", write("cat"), typed=["ggg"])
    assert game.code == 0
    assert "opener is not used" in game.err
    assert cli("solve", "--words", "any", "jazzy").code == 0


@pytest.mark.parametrize("variable", ["WORDLEBOT_LIMIT", "WORDLEBOT_THEME", "WORDLEBOT_HARD"])
def test_a_bad_variable_is_named(cli, monkeypatch, variable):
    monkeypatch.setenv(variable, "lots")
    cli().assert_refused(2, variable)


def test_the_coach_can_be_a_standing_choice(cli, write):
    write("coach = true", "home/config.toml")
    assert "My guess" not in cli().out
    assert "My guess" in cli("--no-coach").out


def test_a_standing_hard_mode_gives_way_to_several_boards(cli, two_boards, write):
    write("hard = true", "home/config.toml")
    assert cli("solve", *two_boards, "cat", "dog").code == 0


def test_the_active_theme_decides_what_an_emoji_means(cli, config, write):
    config(
        'theme = "mine"\n[themes.mine]\nemoji = ["⬛", "🟧", "🟦"]\n'
        'colours = ["grey30", "orange1", "blue"]'
    )
    game = cli("--words", write("cat act"), typed=["cat 🟧🟧🟦", "act ggg"])
    assert game.out.endswith("🟧🟧🟦\n🟦🟦🟦\n")


@pytest.mark.parametrize("odd", ["a", "é", "🟩", "\u200e🟥", "🟥 "])
def test_a_theme_needs_three_different_visible_emoji(odd):
    colours = ["black", "yellow", "green"]
    assert read_theme({"emoji": ["🐈\u200d⬛", "🟨", "🟩"], "colours": colours})
    with pytest.raises(WordlebotError, match="three different emoji"):
        read_theme({"emoji": [odd, "🟨", "🟩"], "colours": colours})
