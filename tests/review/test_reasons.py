"""Fair marks, and the reasons for weak ones."""

import pytest
from helpers import bot_and_match, played, vocabulary
from rich.text import Text

from wordlebot import Match, load_vocabulary, review
from wordlebot._review.ordinary_words import see_as_player
from wordlebot._review.review import review_game
from wordlebot._solver.strategy import Objective
from wordlebot._vocabularies import bundled


def turn_of(cli, row, *arguments):
    return cli("review", *arguments, "--json").json["turns"][row - 1]


def reasons_for(words, *rows, hard=False):
    """The reasons for the last of some rows, by kind."""
    return {r.kind: r.text for r in review(played(words, *rows, hard=hard)).turns[-1].reasons}


def test_a_past_answer_is_a_fact_and_costs_no_skill(cli):
    turn = turn_of(cli, 3, "flair", "sheik", "visit", "posit", "--date", 1873)
    assert turn["skill"] == 99
    assert turn["given_up"] < 0.01
    assert turn["reasons"] == [{"kind": "past_answer", "text": "VISIT was an earlier answer."}]


def test_the_coach_agrees_with_the_review_and_spoils_nothing(cli):
    rows = "miner:bgbbb", "pilot:ggbbb"
    turn = turn_of(cli, 3, *rows, "pitch:ggbbb", "--date", 1841, "--answer", "pizza")
    assert turn["reasons"][0] == {
        "kind": "forgot_clue",
        "text": "T was already grey. PICKY fits every clue.",
    }
    coach = cli("--coach", "--date", 1841, *rows, typed=["why pitch"]).out
    assert f"T was already grey.\nGrade: weak, {turn['skill']} of 99." in coach
    assert "PICKY" not in coach
    assert turn["reasons"][0]["text"] in cli("--date", 1841, *rows, typed=["why pitch"]).out


def test_the_coach_forgives_a_past_answer(cli):
    screen = cli("--coach", "--date", 1873, "flair:bbbgb", "sheik:ybbgb", typed=["visit"]).out
    assert "VISIT was an earlier answer.\nGrade: excellent, 99 of 99." in screen


def test_look_alikes_are_named_with_a_word_that_parts_them():
    words = vocabulary(["fight", "light", "might", "night"], ["flame", "dough"], turns=3)
    reasons = reasons_for(words, "dough bbbyy", "night bgggg")
    assert reasons == {
        "look_alikes": (
            "It faced four look-alikes with the pattern _IGHT. FLAME tells them all apart."
        )
    }


def test_in_hard_mode_no_illegal_word_is_advised():
    words = vocabulary(["fight", "light", "might", "night"], ["flame", "dough"], turns=3)
    assert reasons_for(words, "dough bbbyy", "night bgggg", hard=True) == {}


def test_a_good_test_word_has_forgotten_nothing():
    words = vocabulary(["fight", "light", "might", "night"], ["flame"], turns=3)
    assert reasons_for(words, "aorta bbbyb", "flame gbbbb") == {}


@pytest.mark.parametrize(
    ("rows", "kind", "text"),
    [
        (
            ["hot bbg", "fun bbb"],
            "missed_win",
            "It was time to go for the win: CAT could well have been the answer.",
        ),
        (["dog bbb", "bat bgg"], "unlikely_word", "It is an unlikely answer. CAT is likelier."),
        (["cod gbb", "cot gbg"], "forgot_clue", "O was already grey. CAT fits every clue."),
        (
            ["act yyg", "act yyg"],
            "forgot_clue",
            "A was already ruled out as the first letter, and C",
        ),
    ],
)
def test_a_fault_is_named_with_its_cure(rows, kind, text):
    words = vocabulary({"cat": 99, "bat": 1, "dog": 1}, ["fun"])
    (found, sentence), *_ = reasons_for(words, *rows).items()
    assert found == kind
    assert sentence.startswith(text)


@pytest.mark.parametrize(
    ("rows", "kind", "text"),
    [
        (["forge bbybb", "wrath byygb", "rants ggbgb"], "plural", "Plurals and verbs"),
        (["fuzzy bbbbb"], "weak_opener", "Repeating Z tests fewer letters. SLATE tests E"),
        (
            ["crane gggbb", "cream ggbyb"],
            "forgot_clue",
            "E was already grey, so it cannot win. Nor can the better word, FLIPS, but it sep",
        ),
        (["crane gggbb", "clots gbbbb"], "retested_letters", "C was already green, so a new"),
        (["beast bybbb", "every ybbyb"], "repeated_letter", "Repeating E tests fewer letters."),
        (["point bbgbg", "shift bbgbg", "edict bbgbg"], "look_alikes", "It faced three"),
        (["choir bbyyb", "point bygbb", "olive ybgbb"], "same_colours", "It cannot tell AXIOM"),
        (["tiger bbbgg", "super bbbgg"], "retested_letters", "It tests only 3 new letters"),
        (["salet bbbyy", "twice ybbyg"], "better_letters", "R was likelier than W and C"),
    ],
)
def test_the_faults_of_real_games(rows, kind, text):
    [reason, *_] = review(played(load_vocabulary(history=False), *rows)).turns[-1].reasons
    assert reason.kind == kind
    assert reason.text.startswith(text)


def test_the_costliest_reason_leads():
    reasons = reasons_for(load_vocabulary(history=False), "crane bbbbb", "jiffy bbbbb")
    assert list(reasons) == ["repeated_letter", "rare_letters"]
    assert reasons["rare_letters"].startswith("Few plausible words have J.")


def test_the_marks_of_a_lost_game_name_no_word_that_may_be_its_answer():
    bot, match = bot_and_match(played(vocabulary(["cat", "dog"], turns=2), "cod gbb", "cot gbg"))
    assert review_game(bot, match).sum_up((None, None)).turns[1].text == "O was already grey."
    assert "CAT" in review_game(bot, match, ("cat",)).sum_up((None, None)).turns[1].text


def test_a_true_fault_that_cost_nothing_is_no_reason():
    # The repeat is there, but the word is weak only because it cannot win.
    reasons = reasons_for(vocabulary(["cat", "dog"], ["eel", "fun"]), "cot gbg", "eel bbb")
    assert list(reasons) == ["missed_win"]


def review_of(cli, game, *options):
    return cli("review", *game.split(), *options, "--json").json["turns"]


TRAP = "horse lover foyer poker tower boxer --date 2024-12-13"


def test_a_trap_leads_with_the_one_better_word_and_its_guesses_differ(cli):
    in_trap, shown = review_of(cli, TRAP)[2:5], cli("review", *TRAP.split(), "--verbose").out
    for turn in in_trap:
        [reason] = [one for one in turn["reasons"] if one["kind"] != "past_answer"]
        assert reason["kind"] == "look_alikes"
        assert f"the pattern _O_ER. {turn['best'].upper()} " in reason["text"]
        assert f"Better: {turn['best'].upper()}" in shown
        assert turn["best"] in load_vocabulary().familiar_words
    assert len({turn["skill"] for turn in in_trap}) == 3
    assert all(0 < turn["skill"] < 25 for turn in in_trap)


def test_a_trap_leads_before_a_repeated_letter(cli):
    turn = review_of(cli, "charm lynch botch ditch hutch fetch --date 2025-09-03")[4]
    assert turn["reasons"][0]["kind"] == "look_alikes"


def test_in_hard_mode_the_guess_that_walked_in_is_blamed(cli):
    game = "crane moist light fight tight --hard --no-history"
    assert all(turn["skill"] > 90 for turn in review_of(cli, game)[3:])
    reason = review_of(cli, "score quail taunt daunt --hard --no-history")[2]["reasons"][0]
    assert reason["text"].startswith("It walks into a trap: six words share the pattern _AUNT")


@pytest.mark.parametrize(
    "game", ["gloat chunk brush reuse --date 2025-06-07", "yacht maple valid basil --date 1737"]
)
def test_a_few_look_alikes_among_many_words_are_no_trap(cli, game):
    assert "look_alikes" not in [one["kind"] for one in review_of(cli, game)[1]["reasons"]]


def test_the_better_word_is_one_that_people_know(cli):
    turn = review_of(cli, "plane shale false --date 2025-01-30")[1]
    assert turn["best"] in load_vocabulary().guesses[:2500]
    assert turn["best"].upper() in turn["reasons"][0]["text"]


def test_an_ordinary_word_is_not_marked_down_for_the_bots_weights(cli):
    assert review_of(cli, "stave frond hunky gunky --date 2026-03-06")[3]["skill"] >= 85
    # The bot would next play safe against some very rare words, which no player need do.
    assert review_of(cli, "ochre stave issue geese dense --no-history")[3]["skill"] >= 90


@pytest.mark.parametrize("day", [1500, 1700, 1880])
def test_the_bots_own_game_has_full_marks(cli, day):
    answer = bundled.past_answers()[day]
    guesses = [
        turn["guess"] for turn in cli("solve", answer, "--date", day, "--json").json["turns"]
    ]
    turns = review_of(cli, " ".join(guesses), "--date", day)
    assert {turn["skill"] for turn in turns} == {99}


@pytest.mark.parametrize(("columns", "most_lines"), [(80, 23), (40, 50)])
def test_six_weak_turns_fit_the_screen(cli, monkeypatch, columns, most_lines):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLORTERM", "truecolor")
    guesses = "fuzzy", "every", "credo", "frier", "prize", "gripe"
    lines = Text.from_ansi(cli("review", *guesses, "--date", 1874).out).plain.splitlines()
    assert lines[0].startswith("Solved in 6.")
    assert len(lines) <= most_lines
    assert max(map(len, lines)) <= columns


def test_a_win_is_never_the_turn_to_blame(cli):
    shown = cli("review", "crane", "cloth", "--no-history").out
    assert "Luck mattered most: turn 2 was lucky." in shown


def test_a_plain_review_has_words_in_place_of_drawings(cli):
    shown = cli("review", *TRAP.split(), "--plain").out
    assert shown.isascii()
    assert "FOYER: F grey, O green" in shown
    assert "Estimated shares: in 1, under 1%" in shown
    assert "Turn 4 mattered most: POKER raised your chance of losing to" in shown


def test_a_letter_that_is_known_to_come_twice_is_no_repeat():
    words = vocabulary(["eeabd", "eeacf", "eebcg", "eezzz"], ["eexyw"])
    reasons = reasons_for(words, "eexyw ggbbb", "eezzz ggbbb")
    assert reasons["repeated_letter"].startswith("Repeating Z tests")


def test_the_verdict_of_a_loss_says_where_it_was_lost(cli):
    game = "metal", "morph", "mucky", "muddy", "muggy", "muffy"
    shown = cli("review", *game, "--answer", "mummy", "--plain").out
    assert "It was lost at turn 6: MUFFY raised your chance of losing to 94%." in shown


def test_a_review_leaves_out_what_tells_nothing(cli):
    game = "review", "crane", "prose", "drive", "tribe", "--plain"
    shown = cli(*game).out
    assert "earlier answer" not in shown
    assert "ADIEU" not in shown
    assert "DRIVE was an earlier answer" in cli(*game, "--verbose").out


def test_a_review_advises_no_obscure_word_and_the_bot_probes_with_no_tactless_one():
    match = see_as_player(Match.from_game(played(load_vocabulary())))
    advised = set(Objective(familiar=True).guesses(match.vocabulary))
    assert {"macaw", "girly"} < advised
    assert advised.isdisjoint(["betel", "carom", "trice", "horny"])
    assert "horny" not in Objective(familiar=True).guesses(load_vocabulary())
