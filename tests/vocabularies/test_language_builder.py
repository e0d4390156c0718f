"""The builder's rules, on made-up sources in which each word stands for one of them."""

from types import SimpleNamespace

import pytest

from wordlebot._game.vocabulary import Risk
from wordlebot._messages import ignore
from wordlebot._vocabularies import language_builder as builder
from wordlebot._vocabularies.languages import LANGUAGES

COMMON = 1e-4


@pytest.fixture
def build(monkeypatch):
    """Return a function that builds four-letter words, each with its weight, risk and safety."""

    def call(code, base_forms, frequencies, abroad=()):
        written = dict.fromkeys(map(str.casefold, base_forms), COMMON) | frequencies
        written = {text: frequency for text, frequency in written.items() if frequency}

        def get_frequencies(language, size="best"):
            return written if language == code else dict(abroad).get(language, {})

        monkeypatch.setattr(builder.wordfreq, "get_frequency_dict", get_frequencies)
        factory = SimpleNamespace(get_dictionary=lambda code: base_forms)
        monkeypatch.setattr(builder, "DefaultDictionaryFactory", lambda: factory)
        monkeypatch.setattr(builder, "_FEWEST_SAFE", 1)
        words = builder.build_list(language := LANGUAGES[code], 4, language.spelling, ignore)
        return {w.text: (round(w.weight, 3), w.risk, w.is_safe) for w in words}

    return call


def with_plurals(*words, ending="s"):
    return {form: word for word in words for form in (word, word + ending)}


def test_a_word_weighs_by_its_form_and_is_safe_only_if_plain_and_common(build):
    forms = with_plurals("casa", "mar", "lua", "rara", "chat", "roma", "taxi", "nada")
    forms |= {"Roma": "Roma", "onde": "onde", "fora": "ser", "Lima": "Lima", "lati": "latir"}
    frequencies = {"rara": 5e-7, "luas": 2e-6, "xpto": COMMON, "дом1": COMMON, "nada": 0}
    abroad = {code: {"taxi": COMMON / 2} for code in ("fr", "de", "it", "pl")}
    assert build("pt", forms, frequencies, abroad | {"en": {"chat": 2 * COMMON}}) == {
        "casa": (0.504, Risk.COMMON, True),
        "onde": (0.353, Risk.RARE, False),  # it has no other forms
        "chat": (0.151, Risk.RARE, False),  # it is commoner in English
        "roma": (0.151, Risk.RARE, False),  # it comes with a capital too
        "taxi": (0.151, Risk.RARE, False),  # it is as common abroad
        "mars": (0.126, Risk.INFLECTED, True),
        "fora": (0.126, Risk.INFLECTED, False),  # it is far from its base form
        "lati": (0.126, Risk.INFLECTED, False),  # it is shorter than its base form
        "luas": (0.006, Risk.INFLECTED, False),
        "rara": (0.009, Risk.RARE, False),
        "nada": (0.004, Risk.RARE, False),  # it is never written
        "lima": (0.005, Risk.NO_KNOWN_WORD, False),
        "xpto": (0.005, Risk.NO_KNOWN_WORD, False),
    }


def test_a_german_noun_is_told_from_a_name_by_its_plural(build):
    forms = with_plurals("Hund", "Fuß", "Bär", ending="e") | with_plurals("Hans", "Uwe")
    found = build("de", forms, {})
    assert {word for word, (_, _, is_safe) in found.items() if is_safe} == {"hund", "bäre"}
    assert found["fuss"][1] == Risk.RARE  # some games leave out words with ß
    assert [found[word][:2] for word in ("baer", "hans", "uwes")] == [
        (0.015, Risk.NO_KNOWN_WORD),
        (0.151, Risk.RARE),
        (0.038, Risk.INFLECTED),
    ]


def test_a_list_in_another_script_leaves_out_latin_strays(build):
    found = build("uk", with_plurals("мова", "вода", ending="ми") | {"test": "test"}, {})
    assert set(found) == {"мова", "вода"}
