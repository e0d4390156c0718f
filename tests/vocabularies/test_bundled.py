import pytest
from helpers import rows, solved_by_bot

from wordlebot import Game, load_vocabulary, start_match
from wordlebot._bundled_files import read_bundled_text
from wordlebot._daily.calendar import day_of
from wordlebot._daily.word_chances import History
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.bundled import familiar_words, offensive_words, past_answers


@pytest.mark.parametrize(
    ("name", "answers", "guesses"), [("nyt", 14_855, 14_855), ("classic", 2_315, 12_972)]
)
def test_the_bundled_lists_are_whole(name, answers, guesses):
    words = load_vocabulary(name)
    assert len(words.weights) == answers
    assert len(set(words.guesses)) == guesses
    assert min(words.weights.values()) > 0


def test_the_bundled_answers_have_every_day_in_order():
    lines = read_bundled_text("answers.tsv").splitlines()
    assert [line[:10] for line in lines] == [str(day_of(n)) for n in range(len(lines))]
    assert bundled.past_answers()[0] == "cigar"
    assert bundled.past_answers()[1889] == "trace"


def test_an_offensive_word_weighs_least_but_can_be_typed_and_found(cli):
    words, word = load_vocabulary(), min(offensive_words())
    least_decent = min(weight for w, weight in words.weights.items() if w not in offensive_words())
    assert all(0 < words.weights[w] < least_decent for w in offensive_words())
    assert solved_by_bot(Game(words), word).turns[-1].guess == word
    assert "Solved it!" in cli(typed=rows(word, word)).out


def test_a_real_answer_is_familiar_and_never_offensive():
    assert set(past_answers().values()) <= familiar_words() - offensive_words()


def test_the_withdrawn_answers_are_unlikely():
    weights = load_vocabulary(history=False).weights
    assert max(weights[word] for word in ("agora", "fibre", "pupal", "wench")) < 0.001


def test_a_days_list_knows_only_the_answers_before_it():
    words = bundled.nyt_for_puzzle(2, History({1: "camel", 0: "camel", 2: "gizmo"}))
    assert words.history.last_used == {"camel": 1}
    assert words.usual_weights is bundled.vocabulary("nyt").weights


def test_the_answers_of_2021_hold_nearly_all_the_weight_on_several_boards():
    weights, classic = start_match(2).vocabulary.weights, load_vocabulary("classic").weights
    assert sum(map(weights.__getitem__, classic)) == pytest.approx(0.99, abs=0.002)
