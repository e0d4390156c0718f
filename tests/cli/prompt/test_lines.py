"""What a line means, whole or half typed."""

import pytest
from helpers import TODAY

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import MatchOptions
from wordlebot._cli.prompt.lines import complete_command, read_draft
from wordlebot._cli.prompt.screen import Prompt
from wordlebot._cli.views.live_boards import Draft
from wordlebot._game.hosts import SecretHost
from wordlebot._play.session import Session


@pytest.fixture
def start(small_list):
    context = GameContext.from_options(MatchOptions(words=str(small_list[1])), TODAY)

    def make(**choices):
        session = Session(context.match, context.new_bot(), **choices)
        return Prompt(session.with_proposal(), context.settings)

    return make


@pytest.mark.parametrize(
    ("typed", "word", "colours"),
    [
        ("", "camel", ""),
        ("G1.", "camel", "GYB"),
        ("g-y-b-b-g", "camel", "GYBBG"),
        ("gr", "gr", ""),
        ("CRANE", "crane", ""),
        ("crane:🟩y", "crane", "GY"),
        ("crane gq", "crane", ""),
        ("undo", "camel", ""),
        ("fix 1", "camel", ""),
        ("try moist", "camel", ""),
        ("\x1b[31m", "camel", ""),
    ],
)
def test_the_row_shows_what_is_typed_so_far(start, typed, word, colours):
    assert read_draft(start(), typed) == Draft(word, colours)


def test_the_slash_that_starts_a_command_is_no_row_where_enter_would_give_a_clue(small_list):
    options = MatchOptions(words=str(small_list[1]), absurdle=True)
    context = GameContext.from_options(options, TODAY)
    session = Session(context.match, context.new_bot()).with_proposal()
    assert session.foreseen_clue
    assert read_draft(Prompt(session, context.settings), "/") == Draft(session.next_clue.guess)


def test_letters_are_a_word_where_no_word_waits_for_colours(start):
    practice = start(coaching=True, host=SecretHost(("camel",)))
    assert read_draft(start(coaching=True), "by") == Draft("by")
    assert read_draft(practice, "ggggg") == Draft("ggggg")
    assert read_draft(practice, "crane gg") == Draft("crane")


def test_tab_offers_the_commands_of_this_game_and_no_words(start):
    practice = start(coaching=True, host=SecretHost(("camel",))).session
    assert complete_command(start().session, "/S") == ["skip"]
    assert complete_command(practice, "s") == []
    assert complete_command(practice, "g") == ["give up"]
    assert complete_command(practice, "cam") == []


@pytest.mark.parametrize("line", ["rbbbr", "crane pbbrr"])
def test_a_themes_own_initials_get_the_keys_and_change_nothing(cli, write, small_list, line):
    theme = '[themes.x]\nemoji = ["⚫", "🟣", "🔴"]\ncolours = ["grey30", "#9933ff", "#ff0000"]'
    write(theme, "home/config.toml")
    screen = cli(*small_list, typed=["crane", line, "ggggg"]).out
    assert "is not a clue: its letters are G for red, Y for purple, B for grey" in screen
    assert 'The word was "CRANE"' in screen


def test_a_word_of_colour_initials_is_still_a_word(cli):
    assert "Played BOGGY" in cli("--words", "classic", typed=["boggy", "bbbbb"]).out


@pytest.mark.parametrize(
    ("colours", "legend"),
    [
        ('"white", "#ff00ff", "red"', "G for red, Y for purple, B for grey"),
        ('"white", "#000088", "#8888ff"', "G for placed, Y for misplaced, B for absent"),
    ],
)
def test_a_pipe_gets_the_legend_of_the_players_own_theme(cli, write, colours, legend):
    write(f'[themes.mine]\nemoji = ["🥥", "🍋", "🍏"]\ncolours = [{colours}]', "home/config.toml")
    assert legend in cli("--theme", "mine").out
