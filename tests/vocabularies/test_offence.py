"""Slurs and obscenities are labelled, and everyday words are not. None is spelled here."""

import codecs
from dataclasses import replace

import pytest
from helpers import vocabulary

from wordlebot import Game, advise, load_vocabulary
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.languages import LANGUAGES
from wordlebot._vocabularies.offence import Labels, _load, label_own_list

SLUR = codecs.decode("avttre", "rot13")
EVERYDAY = {
    "de": "marsch sandwich radarschirm popel rosette",
    "el": "παπούτσι μπουτάν αρχιδούκας",
    "en": "stupid welfare nipple shiitake snigger scunthorpe assess",
    "es": "comer concha pájaro coger tirar huevo",
    "fi": "sovittu ripaska tavara",
    "fr": "taper moule bâton tuyau bonne gosse chat",
    "hu": "baszk bombasztikus marha",
    "it": "vacca sedere rinculo uccello",
    "nl": "negeren kneukel schatje paal",
    "pt": "besta vaca cerveja frango",
    "ru": "хрен голый саговник посрамить",
    "sk": "negramotný",
    "sv": "negera sås hård",
    "tr": "sıçan sikke",
}


@pytest.mark.parametrize("code", EVERYDAY)
def test_everyday_words_have_no_label(code):
    spelling = LANGUAGES[code].spelling
    words = spelling.read(EVERYDAY[code]).split()
    assert list(filter(Labels(code, spelling).is_offensive, words)) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_has_a_real_list(code):
    assert len(_load()[code]["offensive"].split()) >= 30


def test_a_form_of_an_everyday_word_is_not_caught_by_a_rude_stem():
    labels, form = Labels("pl", LANGUAGES["pl"].spelling), "zakochuje"
    assert labels.is_offensive(form)
    assert not labels.is_offensive(form, "zakochiwać")


@pytest.mark.parametrize("ending", ["", "s"])
def test_an_own_english_list_of_any_length_never_proposes_a_slur_while_another_fits(write, ending):
    slur, other = SLUR + ending, "digger" + ending
    words = load_vocabulary(write(f"word,weight\n{slur},99\n{other},1"))
    game = Game(words)
    assert [suggestion.word for suggestion in advise(game, top=1).suggestions] == [other]
    assert advise(game.play(other, "b" + "g" * (len(slur) - 1))).guess == slur


def test_a_list_in_another_language_has_no_english_labels(write):
    spanish = [f"{first}{rest}" for first in "bcdflmp" for rest in ("asa", "ero", "ito")]
    black = codecs.decode("arteb", "rot13")
    assert not load_vocabulary(write(" ".join([black, *(f"{w}n" for w in spanish)]))).offensive
    assert not load_vocabulary(write(" ".join(["slut", *spanish]))).offensive


@pytest.mark.parametrize("options", [[], ["--exact"]])
def test_classic_proposes_no_labelled_word_even_where_one_is_the_best(cli, options):
    advice = cli("suggest", "--words", "classic", "salet:bbgbb", *options, "--json").json
    proposed = [suggestion["word"] for suggestion in advice["suggestions"]]
    assert load_vocabulary("classic").offensive.isdisjoint(proposed)


@pytest.mark.parametrize(
    ("others", "is_english"),
    [
        (["planet"] * 30, True),
        (["banana"] * 30, False),
        (["banana"] * 5, True),
        (["piñata"], False),
    ],
)
def test_a_list_gets_our_labels_only_if_it_looks_english(others, is_english):
    plural = min(word for word in bundled.offensive_words() if not word.endswith("s")) + "s"
    words = replace(vocabulary([plural]), guesses=(plural, *others))
    assert (plural in label_own_list(words).offensive) == is_english
