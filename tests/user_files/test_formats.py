import csv
import io
import json
from contextlib import suppress
from unicodedata import normalize

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordlebot import WordlebotError
from wordlebot._game.letters import Spelling, is_word, tiles
from wordlebot._user_files.tables import ColumnChoice
from wordlebot._user_files.word_lists import read_vocabulary

SHARED_FIXTURES = [HealthCheck.function_scoped_fixture]
FOLDED = Spelling(fold_accents=True)
PLAIN = Spelling()


@pytest.fixture
def heard():
    return []


@pytest.fixture
def read(write, heard):
    def call(content, name="words.txt", spelling=PLAIN, length=None, **columns):
        path = write(content, name)
        return read_vocabulary(path, length, spelling, heard.append, ColumnChoice(**columns))

    return call


@pytest.mark.parametrize(
    "content",
    [
        '{"comment": "list # 2", "words": ["crane", "slate"]}',
        '{"meta": {"language": "en"}, "sizes": [5], "data": {"list": ["crane", "slate"]}}',
        '{"crane": {"kind": "bird"}, "slate": {"kind": "rock"}}',
        '{"crane": "a bird", "slate": "stone"}',
        '[{"word": "crane", "senses": ["heron"]}, {"word": "slate", "senses": []}]',
        '"crane"\n"slate"',
        "['crane', 'slate',]",
        '```json\n["crane", "slate"]\n```',
        'const WORDS = [\n  "crane", // "moist"\n  /* "about", */ "slate"\n];',
        'export const WORDS: readonly string[] = ["crane", "slate"] as const',
        "export const WORDS = `crane\nslate`.split('\\n')",
        "export default ['crane', 'slate']",
        "module.exports = { title: 'Words', list: ['crane', 'slate'] }",
        'import x from "react"\nconst all = new Set(["crane", "slate"])\nconst one = all[0]',
        'var list = ("crane," + "slate").split(",");',
        '"""Daily words."""\n__all__ = ["WORDS"]\nWORDS: list[str] = ["crane", "slate"]  # moist',
        'WORDS = """\ncrane slate\n""".split()',
        'WORDS = ("crane", "sl\\u0061te")',
        "# Words\n\nA, b:\n\n| Entry | Notes |\n|---|---|\n| `crane` | a \\| b |\n| slate | c |",
        "- crane\n- slate",
        "# My list\n\n* **crane**\n* `slate`",
        "_crane_, *slate*",
        "|word|meaning|\n|-|-|\n|crane|heron|\n\n|meaning|word|\n|-|-|\n|stone|slate|",
        'const W = ["crane", "slate"]\nconst ok = W.includes(x), n = W.length\nexport { W }',
        'W = {"crane", "slate"}\nif guess in W:\n    print(len(W), random.choice(W))',
        "crane\ta large bird\nslate\tstone",
        "crane - a large wader\nslate - stone",
        'crane = "a bird"\nslate = (a rock)',
        "crane: heron or egret\nslate: stone",
        "noun,crane\nnoun,slate",
        "noun,crane\nverb,slate",
        "adjective,crane\nnoun,slate",
        "Entry\ncrane\nslate",
        "entry,pos\ncrane,adj\nslate,noun",
        "crane\ta large bird\nslate\tanswer\ncrane\ta machine",
        'WORDS = set("""crane\nslate""".strip().splitlines())',
        '  const list: { word: string }[] = [{ word: "crane" }, { word: "slate" }]',
        'var a=["crane","slate"],b=/["]/g,c="";const page=<p style={{color:"red"}}/>',
        "clue,answer\nheron,crane\nstone,slate",
        "lemma,word\nheron,crane\nstone,slate",
        "root word,word\nheron,crane\nstone,slate",
        "crane,1689,2/2/26\nslate,1701,2/14/26",
    ],
)
def test_only_the_words_are_taken(read, content):
    assert dict(read(content).weights) == {"crane": 1, "slate": 1}


@pytest.mark.parametrize(
    "content",
    [
        'word,notes,weight\ncrane,"a bird # tall",3\nslate,"see // rock",2',
        "word,notes,weight\ncrane,a bird # tall,3\nslate,x,2 # so, so",
        'word,notes,weight\ncrane,"a bird;\n# also,\nmoist,a,9",3\nslate,"a; b",2',
        'word,notes,weight\n# say, "hello\ncrane,"5 tall,3\nslate,x,2',
        "word,notes,weight\ncrane,a; b,3\nslate,c; d,2",
        'word,weight\n"# so, so",\ncrane,3 # a, b\nslate,2 # c, d',
        '[{"crane": 3}, {"slate": 2}]',
        "word,weight class,weight\ncrane,1,3\nslate,7,2",
        "word,weight\ncrane,3\nslate,2\nTotal,5",
        '{"word": "crane", "weight": 3}\n{"word": "slate", "weight": 2}',
        '{"words": ["crane", "slate"], "weights": [3, 2]}',
        '{"word": {"0": "crane", "1": "slate"}, "weight": {"0": 3, "1": 2}}',
        '{"crane": {"weight": 3}, "slate": {"weight": 2}}',
        "const list = [{ word: 'crane', weight: 3 }, { word: 'slate', weight: 2.0 }]",
    ],
)
def test_weights_stay_with_their_words(read, content):
    assert dict(read(content).weights) == {"crane": 3, "slate": 2}


@pytest.mark.parametrize(
    "header", ["word,freq_rank,freq", "word,letter count,count", "word,freqRank,wordFreq"]
)
def test_the_right_heading_wins_and_is_named(read, heard, header):
    assert read(f"{header}\nzymic,4,1\ncrane,1,9000").guesses == ("crane", "zymic")
    assert f'frequencies from column "{header.split(",")[2]}"' in heard[0]


@pytest.mark.parametrize(
    ("content", "choice", "words"),
    [
        ("mundo,world\nplaya,beach", {"words": "2"}, "world beach"),
        ("mundo,world\nplaya,beach", {"words": "all"}, "mundo world playa beach"),
        ("grulla,crane\npizarra,slate", {"words": "2"}, "crane slate"),
        ("palabra,word\nmundo,world", {"words": "Palabra"}, "mundo"),
        ("word,freq a,freq b\ncrane,1,2\nslate,2,1", {"weights": "freq a"}, "slate crane"),
        ("crane,1,2\nslate,2,1", {"weights": "none"}, "crane slate"),
        ('{"answers": ["crane"], "guesses": ["aahed"]}', {"words": "guesses"}, "aahed"),
        ('{"en": {"words": ["crane"]}, "es": {"words": ["mundo"]}}', {"words": "2"}, "mundo"),
        ('var La=["crane"],Ta=["aahed"];', {"words": "La"}, "crane"),
        ('var La=["crane"],Ta=["aahed"];', {"words": "all"}, "crane aahed"),
    ],
)
def test_a_choice_that_the_file_leaves_open_is_the_users(read, content, choice, words):
    with pytest.raises(WordlebotError, match=r"--(word|weight)-column"):
        read(content)
    assert read(content, **choice).guesses == tuple(words.split())


@pytest.mark.parametrize(
    ("content", "choice", "cause"),
    [
        ("|word|kind|\n|-|-|\n|crane|bird|\n\n|a|b|word|\n|-|-|-|", {}, "line 5: a second table"),
        ("crane\na" + "\u0301\u0316" * 200, {}, "over 200 marks"),
        ("a = [.12.26]", {}, "no list|has code|no words"),
        ("10007\n10009", {}, "holds numbers"),
        ("word,weight\n", {}, "a header but no rows"),
        ("word\n", {}, "a header but no rows"),
        ("crane,#DIV/0!\nslate,30\nmoist,7", {}, "line 1: .* not a number"),
        ("ab\ncd", {}, "nor any of 3 to 12"),
        ('["crane" "slate"]', {}, "a missing comma in entry 1"),
        ('const a = ["crane",\n"slate"', {}, r"line 1: this \[ is never closed"),
        ('const a = [...others, "crane"]', {}, "has code .* in entry 1"),
        ('const a = ["crane"].concat(others)', {}, "partly computed"),
        ('{"crane": 3, "slate" 2}', {}, "a missing comma in entry 2"),
        ("word,weight\ncrane,1", {"weights": "3"}, 'no column "3" .* "word" or "weight"'),
    ],
)
def test_a_refusal_names_the_cause(read, content, choice, cause):
    with pytest.raises(WordlebotError, match=cause):
        read(content, **choice)


def test_a_heading_that_could_be_a_word_can_be_named(read):
    assert dict(read("entry\ncrane").weights) == {"crane": 1}
    assert "entry" in read("entry\ncrane")
    assert "entry" in read("entry\ncrane", words="all").weights
    assert "entry" in read("entry\nequal\nerror\nessay\nevent\nexact").weights
    assert read("entry\ncrane", words="entry").guesses == ("crane",)


def test_source_is_never_run(read, tmp_path):
    trap = tmp_path / "ran"
    program = f"open({trap.as_posix()!r}, 'w')\nhalf = len('ab') // 2\nWORDS = ['crane']"
    assert read(program, "words.py").guesses == ("crane",)
    assert not trap.exists()


def test_a_letter_and_its_marks_are_one_tile(read):
    assert read("ta̱chi\ntachi\nta̱ch").guesses == ("ta̱chi", "tachi")
    assert list(tiles("தமிழ்")) == ["த", "மி", "ழ்"]
    assert is_word("हिंदी")
    for text in "", "\u0331a", "a̱1":
        assert not is_word(text)


@pytest.mark.parametrize(
    ("spelling", "text", "word", "shown"),
    [
        (PLAIN, "מלכים", "מלכימ", "מלכים"),
        (PLAIN, "PRĲS", "prijs", "PRIJS"),
        (PLAIN, "ΐǰßa̱", "ΐǰßa̱", "ΐǰẞA̱"),
        (FOLDED, "Cœur ægis ta̱chi", "coeur aegis tachi", "COEUR AEGIS TACHI"),
        (FOLDED, "йёї\u0301 が हिंदी 학", "йеї が हिंदी 학", "ЙЕЇ が हिंदी 학"),
        (Spelling(True, "a̱œ"), "a̱o̱œ", "a̱oœ", "A̱OŒ"),
        (Spelling(jamo=True), "각ᄀㄱ", "ㄱㅏㄱㄱㄱ", "ㄱㅏㄱㄱㄱ"),
        (Spelling(True, first_edition=True), "йœĳם", "иœĳם", "ИŒĲם"),
    ],
)
def test_spelling_follows_the_language(spelling, text, word, shown):
    assert spelling.read(text) == word
    assert spelling.show(word) == shown
    assert spelling.read(shown) == word


def test_length_is_judged_after_spelling(read):
    assert read("cœur\nmœurs\nprĳs", spelling=FOLDED).guesses == ("coeur", "prijs")
    assert read("række\nsøger", spelling=FOLDED).guesses == ("række", "søger")


@pytest.mark.parametrize(
    "content", ["학교\n사랑", normalize("NFD", "학교\n사랑"), "ㅎㅏㄱㄱㅛ\nㅅㅏㄹㅏㅇ"]
)
def test_korean_plays_in_jamo(read, content):
    words = read(content)
    assert words.guesses == ("ㅎㅏㄱㄱㅛ", "ㅅㅏㄹㅏㅇ")
    assert words.read("사랑") == words.guesses[1]


def test_korean_keeps_the_tiles_that_its_list_has(read):
    assert read("대학교\n자동차").guesses == ("대학교", "자동차")
    assert read("ㅅㅏㄱㅗㅏ\nㅅㅏㄹㅏㅇ").read("사과") == "ㅅㅏㄱㅗㅏ"


def as_csv(rows, mark):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=mark)
    writer.writerows([("word", "note", "weight"), *(row.values() for row in rows)])
    return text.getvalue()


TABLES = {
    "commas": lambda rows: as_csv(rows, ","),
    "semicolons": lambda rows: as_csv(rows, ";"),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "bars": lambda rows: as_csv(rows, "|"),
    "spaces": lambda rows: "word weight\n" + "\n".join("{word} {weight}".format(**r) for r in rows),
    "markdown": lambda rows: (
        "|word|weight|\n|-|-|\n" + "\n".join("|{word}|{weight}|".format(**r) for r in rows)
    ),
    "json": json.dumps,
    "object": lambda rows: json.dumps({row["word"]: row["weight"] for row in rows}),
    "lines": lambda rows: "\n".join(map(json.dumps, rows)),
    "python": lambda rows: f"WORDS = {rows!r}",
    "javascript": lambda rows: f"export const words = {json.dumps(rows, indent=2)};",
}
LISTS = {
    "lines": "\n".join,
    "commas": ", ".join,
    "spaces": " ".join,
    "array": json.dumps,
    "repr": repr,
    "template": lambda words: "const list = `{}`".format("\n".join(words)),
    "hunspell": lambda words: "\n".join([str(len(words)), *(f"{word}/S" for word in words)]),
}
WORD = st.lists(st.sampled_from([*"abñяλ", "a̱"]), min_size=5, max_size=5).map("".join)
NOTE = st.lists(st.sampled_from(["moist", "7", " # ", "//", *"\n,;|\t\"'[= "])).map("".join)


@pytest.mark.parametrize("writer", TABLES.values(), ids=TABLES)
@settings(max_examples=15, suppress_health_check=SHARED_FIXTURES)
@given(table=st.dictionaries(WORD, st.tuples(NOTE, st.integers(1, 999)), min_size=1, max_size=6))
def test_a_table_comes_back_from_every_format(read, writer, table):
    rows = [{"word": word, "note": note, "weight": n} for word, (note, n) in table.items()]
    assert dict(read(writer(rows)).weights) == {row["word"]: row["weight"] for row in rows}


@pytest.mark.parametrize("writer", LISTS.values(), ids=LISTS)
@settings(max_examples=15, suppress_health_check=SHARED_FIXTURES)
@given(words=st.lists(WORD | st.sampled_from(["const", "total"]), min_size=1, unique=True))
def test_a_list_comes_back_from_every_format(read, writer, words):
    assert list(read(writer(words)).guesses) == words


@settings(max_examples=150, suppress_health_check=SHARED_FIXTURES)
@given(st.lists(st.sampled_from(["a = ", '"crane"', "`slate`", ".split", "1", *"[]{}(),:+\n'"])))
def test_any_source_gives_its_words_or_a_clear_error(read, pieces):
    with suppress(WordlebotError):
        assert set(read("".join(pieces), "words.js", length=5).guesses) <= {"crane", "slate"}


ADDITIONS = [
    *(';\nW.push("moist");', ' // first\n  .concat(["moist"]);', ' | {"moist"}', ' + ["moist"]'),
    *('\nW += ["moist"]', '\nW.extend(["moist"])', '\nW[2:] = ["moist"]', '\nW = W + ["moist"]'),
    *('\nadd(W, "moist")', '\nV = W\nV.append("moist")', ';\nW[W.length] = "moist"', ', ["moist"]'),
    *(".filter(w => w < 'd')", ".slice(1)", "[:1]", "\ndel W[0]", ";\nW.length = 1", " * 0"),
    *(' if old else ["moist"]', '\nW.anything("moist")', ' \\\n + ["moist"]'),
]
HARMLESS = ["", "\n", "\n// moist", "\nn = 5", "\nprint(len(W))", "\nexport default W"]


@pytest.mark.parametrize("addition", ADDITIONS)
@settings(max_examples=4, suppress_health_check=SHARED_FIXTURES)
@given(
    start=st.sampled_from(["W = ", "const W = ", "export let W: string[] = "]),
    end=st.sampled_from(HARMLESS),
)
def test_a_source_file_gives_its_whole_list_or_a_refusal(read, addition, start, end):
    literal = f'{start}["crane", "slate"]'
    assert read(literal + end, "words.js").guesses == ("crane", "slate")
    with pytest.raises(WordlebotError, match="partly computed"):
        read(literal + addition + end, "words.js")


def test_an_unknown_call_around_a_list_is_code(read):
    with pytest.raises(WordlebotError, match="partly computed"):
        read('W = sample(["crane", "slate"])')


def test_a_subscript_is_not_taken_for_a_list(read):
    assert read('W = ["crane", "slate"]\nx = W["moist", "camel"]').guesses == ("crane", "slate")


def test_the_length_chooses_among_lists(read):
    assert read('W = {4: ["tree"], 5: ["crane", "slate"]}', length=5).guesses == ("crane", "slate")


@pytest.mark.parametrize(
    ("content", "limit"), [("crane\n" * 4, "3 lines"), ("crane," * 7, "6 cells")]
)
def test_too_many_lines_or_cells_are_refused(read, monkeypatch, content, limit):
    monkeypatch.setattr("wordlebot._user_files.tables.MOST_LINES", 3)
    with pytest.raises(WordlebotError, match=f"over the limit of {limit}"):
        read(content)
