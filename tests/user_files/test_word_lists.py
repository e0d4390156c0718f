import random
from contextlib import suppress
from unicodedata import normalize

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordlebot import WordlebotError, load_vocabulary

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

WORDS = ("crane", "slate", "käfig")


@pytest.mark.parametrize(
    "content",
    [
        "crane\nslate\nkäfig",
        "CRANE\r\nslate\r\n\r\nKäfig\r\n",
        "crane\rslate\rkäfig\r",
        "crane slate\nkäfig",
        "crane, slate, käfig,",
        "'crane';'slate';'käfig'",
        '"crane"\n"slate"\n"käfig"',
        "# my words\ncrane  # first\n// more\nslate\nkäfig\ncrane",
        "word\ncrane\nslate\nkäfig",
        "Words\ncrane\nslate\nkäfig",
        "My favourite list\n\nword,kind\ncrane,noun\nslate,noun\nkäfig,other",
        "rank\tword\n1\tcrane\n2\tslate\n3\tkäfig",
        "1. crane\n2. slate\n3. käfig",
        "crane\nslate\nanswer\nkäfig\ncat",
        "Words,,\ncrane,slate,käfig",
        "cat, crane, term, on\nslate, pig, dog, käfig",
        "1 crane\n2 slate\n3 käfig",
        "| word | note |\n|---|---|\n| crane | a |\n| slate | b |\n| käfig | c |",
        '["crane", "slate", "ka\\u0308fig"]',
        '// mine\n{"words": ["crane", "slate", "käfig"]}',
        '[{"word": "crane"}, {"word": "slate"}, {"word": "käfig"}]',
        "5\ncrane/SM\nslate/D\tpo:noun\nkäfig\nParis/M\ncat/S",
        "a\ncrane\ncrane's\nParis\nNASA\nslate\nr2d2x\nad ho\nkäfig\nzebras",
        normalize("NFD", "crane\nslate\nkäfig"),
        *("crane\nslate\nkäfig".encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
    ],
)
def test_a_list_reads_like_its_clean_twin(write, content):
    assert dict(load_vocabulary(write(content)).weights) == dict.fromkeys(WORDS, 1)


@pytest.mark.parametrize(
    "content",
    [
        "word,weight\ncrane,1250.5\nslate,2\nkäfig,0.125\nzzzzz,0",
        "sep=;\nMy list;\nWord;Weight\ncrane;1.250,5\nslate;2\nkäfig;0,125\nzzzzz;0\n;",
        'weight,day,word\n"1,250.5",,crane\n2e0,7,slate\n.125,,käfig\n0,,zzzzz',
        "word weight\ncrane 1250,5\nslate 2\nkäfig 0,125\nzzzzz 0",
        '{"crane": 1250.5, "slate": 2, "käfig": 0.125, "zzzzz": 0}',
    ],
)
def test_weights_are_taken_as_they_are(write, content):
    words = load_vocabulary(write(content))
    assert dict(words.weights) == {"crane": 1250.5, "slate": 2, "käfig": 0.125}
    assert "zzzzz" in words


@pytest.mark.parametrize("numbers", [(0, 5, 2), (5, 0, 2), (2, 0, 5)])
def test_a_repeated_word_keeps_its_largest_weight(write, numbers):
    repeats = "crane,{}\nCRANE,{}\ncrane,{}".format(*numbers)
    weights = load_vocabulary(write(f"word,weight\nslate,1\n{repeats}")).weights
    assert dict(weights) == {"slate": 1, "crane": 5}


@pytest.mark.parametrize("header", ["", "word,frequency\n", "palabra,frecuencia\n", "item,n\n"])
def test_frequencies_are_tempered(write, header):
    weights = load_vocabulary(
        write(f"{header}camel,900\ntheir,2.5e6\naahed,1\ncrane,4000\nslate,0")
    ).weights
    assert list(weights) == ["their", "crane", "camel", "aahed", "slate"]
    assert weights["their"] < 3 * weights["camel"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (random.Random(0).randbytes(2000), "not text in UTF-8"),
        ("crane\nkäfig".encode("cp1252"), "see line 2"),
        ("cat\ncats\ndog", "no words of 5 letters; try --length 3"),
        ('["crane",\n"slate"', r"line 1: this \[ is never closed"),
        ('{"answers": ["crane"], "guesses": ["slate"]}', "several lists"),
        ("[" * 100_000, "not a list of words"),
        ("word,weight\ncrane,1\nslate,-2", 'line 3: "-2" is below 0'),
        ("word,weight\ncrane,1\nslate,lots", 'line 3: "lots" is not a number'),
        ("word,weight\ncrane,1\nslate,1e999", "out of range"),
        ("word,weight\ncrane,0,5\nslate,1", "line 2: this row has 3 cells"),
        ("word;weight\ncrane;1,234\nslate;56", "line 2: .* thousands or a fraction"),
        ("crane,7,3\nslate,2,9", "column 2 or 3; choose with --weight-column"),
        ("word,weight\ncrane,0", "weight of 0"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause(write, content, cause):
    with pytest.raises(WordlebotError, match=cause):
        load_vocabulary(write(content))


@pytest.mark.parametrize("form", ["{}\n", "{},7\n", "'{}',", "| {} | 7 |\n"])
def test_far_too_many_words_are_refused_unparsed(write, monkeypatch, form):
    monkeypatch.setattr("wordlebot._user_files.word_lists.MAX_WORDS", 2)
    monkeypatch.delattr("wordlebot._user_files.word_lists.parse_sheet")
    words = ["crane", "slate", "moist", "camel", "audio"]
    with pytest.raises(WordlebotError, match="limit of 2 words"):
        load_vocabulary(write("".join(map(form.format, words))))


def test_other_lengths_and_a_second_column_do_not_count_towards_the_limit(write, monkeypatch):
    monkeypatch.setattr("wordlebot._user_files.word_lists.MAX_WORDS", 2)
    table = "word,spanish\nbook,libro\ntree,arbol\ncrane,grua\nhouse,casa\nfish,pez\nmoon,luna\n"
    assert load_vocabulary(write(table), length=5).guesses == ("crane", "house")


def test_limits_and_unreadable_files(write, tmp_path, monkeypatch):
    monkeypatch.setattr("wordlebot._user_files.word_lists.MAX_WORDS", 2)
    with pytest.raises(WordlebotError, match="limit of 2 words"):
        load_vocabulary(write("crane slate moist"))
    with pytest.raises(WordlebotError, match="limit of 50 MB"):
        load_vocabulary(write(b"crane".ljust(50 * 10**6 + 1)))
    for path in tmp_path, tmp_path / "missing.txt":
        with pytest.raises(WordlebotError, match="cannot read"):
            load_vocabulary(path)


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(["crane", "word", "weight", "1", "0,5", "İ", *' \n\n,;\t"[]{}:#/.-']))
)
def test_any_text_gives_words_or_a_clear_error(write, pieces):
    with suppress(WordlebotError):
        words = load_vocabulary(write("".join(pieces)))
        for word in words.guesses:
            assert len(word) == words.length
            assert word.isalpha()


def test_what_is_skipped_is_counted_aloud(write):
    with pytest.warns(UserWarning, match="kept 3 words") as heard:
        load_vocabulary(write("crane\nslate\nmoist\nParis\ndon't\nr2d2x\ncat\ncrane"))
    for count in "1 capitalised", "2 not just letters", "1 of another length", "1 listed again":
        assert count in str(heard[0].message)


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        ("answers,guesses\ncrane,aahed\nslate,aalii", 'words from column "answers"'),
        ("entry\ncrane\nslate", "for a heading; if it may be the answer"),
        ("vocab,meaning\ncrane,a bird\nslate,a rock", 'first "vocab"'),
        ("My list\nword,weight\ncrane,1\nslate,2", "above line 2 for a title"),
        ('{"their": 1000000000, "camel": 900}', "uneven weights"),
    ],
)
def test_a_doubtful_reading_is_said_aloud(write, content, notice):
    with pytest.warns(UserWarning, match=notice):
        load_vocabulary(write(content))


def test_a_hunspell_dictionary_has_the_encoding_that_its_affix_file_names(write):
    write("SET ISO8859-2\n", "pl.aff")
    assert load_vocabulary(write("1\nżółty/A".encode("latin2"), "pl.dic")).guesses == ("żółty",)


def test_lengths(write):
    assert load_vocabulary(write("planet stream")).length == 6
    mixed = write("cat\ncrane\nplanet\nabbreviation")
    assert load_vocabulary(mixed).guesses == ("crane",)
    assert load_vocabulary(mixed, length=12).guesses == ("abbreviation",)


@pytest.mark.parametrize(
    ("content", "words", "capitals"),
    [
        ("niños ninos", "niños ninos", "NIÑOS NINOS"),
        ("Größe Käfig außen", "größe käfig außen", "GRÖẞE KÄFIG AUẞEN"),
        ("HIZIR İLAHE", "hızır ilahe", "HIZIR İLAHE"),
        ("СЛОВО книга", "слово книга", "СЛОВО КНИГА"),
        ("λόγος ΛΌΓΟΣ", "λόγοσ", "ΛΌΓΟΣ"),
    ],
)
def test_letters_survive_capitals(write, content, words, capitals):
    loaded = load_vocabulary(write(content))
    assert list(loaded.guesses) == words.split()
    assert list(map(loaded.show, loaded.guesses)) == capitals.split()
    assert list(map(loaded.read, capitals.split())) == words.split()


def test_accents_fold_unless_kept(write):
    path = write("ababá niños árbol")
    assert load_vocabulary(path, fold_accents=True).guesses == ("ababa", "ninos", "arbol")
    kept = load_vocabulary(path, keep_letters="Ñ")
    assert kept.guesses == ("ababa", "niños", "arbol")
    assert kept.read("ÁRBOL") == "arbol"


def test_extra_guesses_are_never_answers(write):
    words = load_vocabulary(write("cat bat"), guesses=write("cab\ncat\ncrane", "more.txt"), turns=3)
    assert list(words.weights) == ["cat", "bat"]
    assert words.guesses == ("cat", "bat", "cab")
    assert words.max_turns == 3


@pytest.mark.parametrize("separator", [" ", ",", "; "])
def test_the_limit_counts_cells_however_they_are_parted(write, monkeypatch, separator):
    monkeypatch.setattr("wordlebot._user_files.tables.MOST_LINES", 10)
    assert len(load_vocabulary(write(separator.join(["cat"] * 20))).guesses) == 1
    with pytest.raises(WordlebotError, match="limit of 20 cells"):
        load_vocabulary(write(separator.join(["cat"] * 21)))


def test_a_blank_weight_is_the_least_in_its_column(write):
    with pytest.warns(UserWarning, match="weight"):
        weights = load_vocabulary(write("word,weight\ncrane,8\nslate,2\nmoist,\ncandy,4")).weights
    assert weights["moist"] == weights["slate"] < weights["crane"]
