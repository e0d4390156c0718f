"""Lists for languages. One small real language is built; the rules are tried on made-up sources."""

import codecs
import re
import shutil
import sys
from types import SimpleNamespace

import pytest
import wordfreq
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from wordlebot import Game, advise, load_vocabulary
from wordlebot._vocabularies import language_builder
from wordlebot._vocabularies.languages import LANGUAGES

RUDE = codecs.decode("chgn", "rot13")
BASE_FORMS = {
    "niño": "niño",
    "niños": "niño",
    "mesa": "mesa",
    "mesas": "mesa",
    "baúl": "baúl",
    "baúles": "baúl",
    "mide": "medir",
    "Lima": "Lima",
    "show": "show",
    "shows": "show",
    RUDE: RUDE,
    f"{RUDE}s": RUDE,
    "orza": "orza",
}
WRITTEN = [form.lower() for form in BASE_FORMS if form != "orza"] + ["aser"]


@pytest.fixture
def sources(monkeypatch):
    """Stand in for the packages, for every language."""

    def get_frequencies(code, size="best"):
        if size == "small":
            return {"show": 1e-3} if code == "en" else {}
        return dict.fromkeys(WRITTEN, 1e-4)

    monkeypatch.setattr(wordfreq, "get_frequency_dict", get_frequencies)
    factory = SimpleNamespace(get_dictionary=lambda code: BASE_FORMS)
    monkeypatch.setattr(language_builder, "DefaultDictionaryFactory", lambda: factory)


@pytest.fixture
def dictionary(sources, monkeypatch):
    """Return a function that gives every language these forms, each with its base form."""

    def use(base_forms, rare=()):
        frequencies = {form.casefold(): 2e-6 if form in rare else 1e-4 for form in base_forms}
        factory = SimpleNamespace(get_dictionary=lambda code: base_forms)
        monkeypatch.setattr(language_builder, "DefaultDictionaryFactory", lambda: factory)
        monkeypatch.setattr(
            wordfreq, "get_frequency_dict", lambda code, size="": {} if size else frequencies
        )

    return use


@pytest.fixture
def no_extra(monkeypatch, home):
    def remove():
        shutil.rmtree(home / "cache", ignore_errors=True)
        monkeypatch.setitem(sys.modules, language_builder.__name__, None)

    return remove


def test_both_sources_have_every_language():
    assert LANGUAGES.keys() <= set(SUPPORTED_LANGUAGES) & wordfreq.available_languages().keys()


def test_a_real_language_has_its_inflected_forms_and_its_spelling():
    words = load_vocabulary("greek")
    assert words.read("ΦΊΛΟΣ") in words.familiar_words
    assert words.weights[words.read("φίλος")] > words.weights[words.read("φίλου")]


@pytest.mark.parametrize("name", ["es", "Spanish", "español", "ESPANOL"])
def test_a_language_has_several_names(sources, name):
    assert load_vocabulary(name, length=4).name == "Spanish"


def test_only_real_decent_words_are_proposed_and_all_can_be_found(sources):
    words = load_vocabulary("es", length=4)
    assert words.familiar_words == {"niño", "mesa", "baul"}
    assert set(words.weights) == words.familiar_words | {
        "mide",
        "lima",
        "show",
        "aser",
        "orza",
        RUDE,
    }
    assert (
        words.weights["mesa"] > words.weights["mide"] > words.weights["aser"] > words.weights[RUDE]
    )
    assert load_vocabulary("es").offensive == {f"{RUDE}s"}


@pytest.mark.parametrize(
    ("options", "spelled"),
    [({"fold_accents": True}, {"nino", "baul"}), ({"keep_letters": "ñú"}, {"niño", "baúl"})],
)
def test_the_options_beat_a_languages_spelling(sources, options, spelled):
    load_vocabulary("es", length=4)  # whose cached list must not be taken
    assert spelled <= set(load_vocabulary("es", length=4, **options).guesses)


def test_another_length_is_english_with_stats_of_its_own(cli, sources):
    game = cli("--length", 4, typed=["mesa gggg"])
    assert game.out.startswith("wordlebot: English, 4 letters")
    assert "\nwordlebot 1/6" in game.out
    assert cli("stats", "--length", 4, "--json").json["played"] == 1
    assert cli("stats", "--words", "en", "--json").json["played"] == 0
    assert cli("stats", "--json").json["played"] == 0


def test_an_own_file_wins_but_never_over_a_saved_game(cli, sources, write, monkeypatch, home):
    cli("--words", "es", "--length", 4, typed=["come bbyy"])
    monkeypatch.chdir(write("cat dog", "es").parent)
    assert load_vocabulary("es").guesses == ("cat", "dog")
    shutil.rmtree(home / "cache")
    assert "My guess: MESA" in cli("--resume").out


def test_a_practice_word_survives_an_update_of_the_sources(cli, sources, home, monkeypatch):
    cli("practice", "--words", "es", "--length", 4, "--seed", 1, typed=["aser", "quit"])
    [secret] = load_vocabulary("es", length=4).draw_secrets(1, 1)
    shutil.rmtree(home / "cache")
    others = {form: base for form, base in BASE_FORMS.items() if form.replace("ú", "u") != secret}
    monkeypatch.setitem(globals(), "BASE_FORMS", others)
    monkeypatch.setitem(globals(), "WRITTEN", list(others))
    assert secret not in load_vocabulary("es", length=4)
    assert "Solved it!" in cli("practice", "--resume", typed=[secret]).out


def test_without_the_extra_games_still_count_and_one_line_says_how_to_add_it(
    cli, sources, no_extra
):
    cli("--words", "es", typed=["mesas ggggg"])
    no_extra()
    cli("--words", "es").assert_refused(1, "pip")
    assert "simplemma" in cli("--words", "es").err
    assert cli("stats", "--words", "spanish", "--json").json["played"] == 1
    assert cli("share").out.startswith("wordlebot 1/6")


def test_the_list_of_vocabularies_has_the_languages_and_builds_none(cli, no_extra):
    no_extra()
    assert "es Spanish" in cli("words", "list").out


@pytest.mark.parametrize("damage", ["mesas", "me a", "mide"])
def test_a_cache_with_a_wrong_word_is_built_again(sources, home, damage):
    whole = load_vocabulary("es", length=4).guesses
    [cache] = home.glob("cache/words-*")
    cache.write_text(cache.read_text().replace('"mesa"', f'"{damage}"'))
    assert load_vocabulary("es", length=4).guesses == whole


@pytest.mark.parametrize(("code", "proposed"), [("pt", True), ("es", False), ("tr", False)])
def test_inflected_forms_are_proposed_only_where_games_are_known_to_take_them(
    sources, code, proposed
):
    words = load_vocabulary(code)
    assert "mesas" in words.weights
    assert ("mesas" in words.familiar_words) is proposed


def test_the_opener_is_a_base_form_in_any_language(dictionary):
    dictionary({"mesas": "mesa", "mesa": "mesa", "quilo": "quilo", "quilos": "quilo"})
    assert advise(Game(load_vocabulary("pt"))).guess == "quilo"


def test_a_game_of_nouns_is_proposed_only_nouns(dictionary):
    nouns = {"пакет": "пакет", "пакетами": "пакет", "замок": "замок", "замками": "замок"}
    dictionary(nouns | {"дикий": "дикий", "диком": "дикий", "сорта": "сорт"})
    words = load_vocabulary("ru")
    assert words.familiar_words == {"пакет", "замок"}
    assert {"дикий", "сорта"} < words.weights.keys()


def test_a_turkish_verb_is_its_infinitive_and_not_its_stem(dictionary):
    verbs = {"bekle": "bekle", "bekler": "bekle", "beklemek": "bekle", "almak": "al"}
    nouns = {"yarış": "yarış", "yarışa": "yarış", "yarışmak": "yarış", "yarışları": "yarış"}
    dictionary(verbs | nouns)
    assert load_vocabulary("tr").familiar_words == {"almak", "yarış"}
    assert load_vocabulary("tr").weights["almak"] > 10 * load_vocabulary("tr").weights["bekle"]


def test_german_is_proposed_in_its_usual_spelling_and_found_in_any(dictionary):
    dictionary({form: form.removesuffix("e") for form in ["trüb", "trübe", "groß", "große"]})
    words = load_vocabulary("de")
    assert {"trübe"} == words.familiar_words
    assert words.weights["gross"] > 10 * words.weights["trueb"]
    assert {"trueb", "große"} < words.weights.keys()


def test_a_form_that_an_everyday_word_shares_is_not_offensive(dictionary):
    verb = codecs.decode("pntne", "rot13")
    shared, turtle, rude = (verb[:-1] + "do", verb[0] + "á" + verb[2:-1] + "do", verb + "am")
    dictionary({shared: verb, turtle: turtle, rude[:-3] + "va": verb, "tapar": "tapar"})
    words = load_vocabulary("pt", length=6)
    assert words.offensive == {rude[:-3] + "va"}
    assert shared not in words.familiar_words


def test_after_a_skip_the_proposal_is_of_a_safer_kind(cli, dictionary):
    plurals = {f"{first}atas": f"{first}ata" for first in "bdgl"}
    dictionary(plurals | {"natar": "natar", "natara": "natar"}, rare=["natar", "natara"])
    screen = cli("--words", "pt", "xxxxx:bbbbb", typed=["skip", "quit"]).out
    first, second = re.findall(r"My guess: (\w+)", screen)
    assert first.lower() in plurals
    assert second == "NATAR"


def test_a_named_copy_of_a_language_keeps_its_labels(cli, sources):
    cli("words", "add", "mine", "es", "--length", 4)
    assert load_vocabulary("mine").offensive == {RUDE}


def test_turkish_keeps_its_two_letters_i_apart(dictionary):
    dictionary({word: word for word in ["ılık", "ilik"]})
    words = load_vocabulary("tr", length=4)
    assert [words.read("ILIK"), words.read("İLİK"), words.show("ilik")] == ["ılık", "ilik", "İLİK"]
