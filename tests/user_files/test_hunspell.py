import pytest

from wordlebot import WordlebotError
from wordlebot._game.letters import Spelling
from wordlebot._user_files.word_lists import read_vocabulary


@pytest.fixture
def read(write):
    def call(affixes, stems, encoding="utf-8"):
        write(affixes, "xx.aff")
        path = write("\n".join(["9", *stems.split()]).encode(encoding), "xx.dic")
        return " ".join(read_vocabulary(path, 5, Spelling(), lambda _: None).guesses)

    return call


@pytest.mark.parametrize(
    ("affixes", "stems"),
    [
        ("FORBIDDENWORD !", "crane/S slate slate/S!"),
        ("NEEDAFFIX n", "crane/n crane slate/Sn"),
        ("PSEUDOROOT n", "crane slate/n"),
        ("ONLYINCOMPOUND c", "crane slate/c"),
        ("WARN w\nFORBIDWARN", "crane slate/w"),
        ("FLAG long\nFORBIDDENWORD Fw", "crane/aFwb slate/abFw"),
        ("FLAG num\nFORBIDDENWORD 12", "crane/1,2,112 slate/3,12"),
        ("FLAG UTF-8\nFORBIDDENWORD ý", "crane/Ý slate/ý"),
        ("AF 2\nAF S # 1\nAF S! # 2\nFORBIDDENWORD !", "crane/1 slate/2"),
        ("NEEDAFFIX n\nSFX S Y 2\nSFX S 0 0 [^t]e\nSFX S 0 s .", "crane/Sn slate/Sn"),
        ("NEEDAFFIX n\nSFX S Y 1\nSFX S 0 0/n .", "crane slate/Sn"),
        ("ICONV 1\nICONV at X", "crane slate"),
        ("ICONV 1\nICONV an ą\nOCONV 1\nOCONV ą an", "crąe"),
        ("IGNORE -", "cra-ne"),
        ("", "crane Paris Osaka Tokyo NAFTA"),
    ],
)
def test_only_stems_that_are_words_are_kept(read, affixes, stems):
    assert read(f"SET UTF-8\n{affixes}", stems) == "crane"


def test_german_nouns_stay_and_names_go(read):
    stems = "Apfel apfel/o Tisch tisch/o Heiko NAFTA unten"
    assert read("SET UTF-8\nCHECKSHARPS\nONLYINCOMPOUND o", stems) == "apfel tisch unten"
    assert read("SET UTF-8\nLANG de_DE", "Apfel Tisch") == "apfel tisch"


@pytest.mark.parametrize(
    ("affixes", "encoding"),
    [
        ("SET\tISO8859-15", "iso8859-15"),
        ("\ufeffSET UTF-8", "utf-8"),
        (b"# caf\xe9\r\nSET UTF-8\r\n", "utf-8"),
        ("TRY abc", "utf-8"),
        ("TRY abc".encode("utf-16"), "utf-16"),
        ("", "utf-8"),
        ("SET ISO8859-1", "utf-8-sig"),
        ("SET ISO8859-1", "utf-16"),
        ("SET ISO8859-2", "iso8859-2"),
    ],
)
def test_the_encoding_is_the_affix_files(read, affixes, encoding):
    assert read(affixes, "käfig", encoding) == "käfig"


def test_with_no_set_line_an_old_encoding_is_refused(read):
    with pytest.raises(WordlebotError, match=r"xx\.dic is not text in UTF-8.*line 2"):
        read("TRY abc", "käfig", "latin-1")


@pytest.mark.parametrize(
    ("declared", "encoding", "word"),
    [
        ("microsoft-cp1251", "cp1251", "слово"),
        ("KOI8-R", "koi8-r", "слово"),
        ("TIS620-2533", "tis-620", "กรกฎา"),
        ("ISO8859-13", "iso8859-13", "žodis"),
    ],
)
def test_the_names_that_hunspell_has_for_encodings_are_known(read, declared, encoding, word):
    assert read(f"SET {declared}", word, encoding) == word


@pytest.mark.parametrize("name", ["base64", "idna", "ISO8859-99"])
def test_an_encoding_that_is_none_is_refused(read, name):
    with pytest.raises(WordlebotError, match=f'SET "{name}" is not an encoding'):
        read(f"SET {name}", "crane")
