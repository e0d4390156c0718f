"""Workbooks, which the tests write with the fewest parts that a spreadsheet accepts."""

import zipfile
from datetime import date
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("unmarked")
GAMES = [
    [],
    ["My games"],
    ["Date", "Guesses", "Won", "Tries"],
    [date(2026, 9, 1), "crane\ncamel", True, 2],
    [date(2026, 9, 2), "crane moist gizom", True, 3],
]
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
SCHEMAS = "http://schemas.openxmlformats.org"


def write_ods(path, sheets):
    def write_cell(value):
        kinds = {date: "date", bool: "boolean", int: "float", float: "float"}
        if kind := kinds.get(type(value)):
            name = "value" if kind == "float" else f"{kind}-value"
            content = f'office:{name}="{str(value).lower()}"'
            return f'<table:table-cell office:value-type="{kind}" {content}/>'
        lines = "".join(f"<text:p>{line}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    def write_row(row):
        cells = "".join(map(write_cell, row)) or "<table:table-cell/>"
        return f"<table:table-row>{cells}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(write_row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    spaces = " ".join(f'xmlns:{name}="{OFFICE}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml", f"<office:document-content {spaces}>{body}</office:document-content>"
        )
    return path


def write_xlsx(path, cells, padding=""):
    """Write one sheet, from texts by their places, such as A1."""
    rows = "".join(
        f'<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>'
        for place, text in cells.items()
    )
    kinds = f"{SCHEMAS}/officeDocument/2006/relationships"

    def relate(kind, target):
        link = f'<Relationship Id="r" Type="{kinds}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{link}</Relationships>'

    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("_rels/.rels", relate("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", relate("worksheet", "worksheets/a.xml"))
        sheets = '<sheets><sheet name="A" sheetId="1" r:id="r"/></sheets>'
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kinds}">{sheets}</workbook>')
        book.writestr(
            "xl/worksheets/a.xml", f"<worksheet><sheetData>{rows}{padding}</sheetData></worksheet>"
        )
    return path


def test_games_are_read_from_the_sheet_that_has_them(cli, tmp_path):
    book = write_ods(
        tmp_path / "games.ods", {"Totals": [["Played", 2]], "Games": GAMES, "Empty": []}
    )
    assert "left out line 5: GIZOM" in cli("games", "log", book).err
    assert cli("games").out == "2026-09-01  Wordle 1,900, won in 2: CRANE CAMEL\n"
    twice = write_ods(tmp_path / "twice.ods", {"Mine": GAMES, "Yours": GAMES})
    cli("games", "log", twice).assert_refused(1, "several lists of games")


def test_the_old_format_of_excel_is_read(cli):
    assert "Recorded 2 games" in cli("games", "log", Path(__file__).with_name("games.xls")).out
    assert "2026-09-02  Wordle 1,901, won in 3" in cli("games").out


def test_a_word_list_keeps_its_fractions_and_a_sheet_can_be_chosen(cli, tmp_path):
    sheets = {
        "Pets": [["word", "weight"], ["cat", 1.125], ["dog", 3.375]],
        "Birds": [["hen"], ["owl"]],
    }
    words = "suggest", "--words", write_ods(tmp_path / "words.ods", sheets), "--json"
    cli(*words).assert_refused(1, 'choose "Pets" or "Birds" with --word-column')
    chances = cli(*words, "--word-column", "Pets").json["candidates"]
    assert chances == [{"word": "dog", "probability": 0.75}, {"word": "cat", "probability": 0.25}]


def test_past_answers_are_read(cli, tmp_path):
    book = write_xlsx(
        tmp_path / "a.xlsx", {"C2": "date", "D2": "answer", "C3": "2026-08-22", "D3": "kudzu"}
    )
    assert cli("answers", "import", book).code == 0
    assert "reach 2026-08-22" in cli("answers", "status").out


@pytest.mark.parametrize(
    ("cells", "padding", "cause"),
    [
        ({"A1": "crane", "XFD1048576": "far"}, 0, "over the limit"),
        ({"A1": "crane", "Z1048576": "far"}, 0, "over the limit"),
        ({"A1": "crane", "A100001": "far"}, 0, "over the limit of 100,000 lines"),
        ({"A1": "crane", "SG1": "far"}, 0, "over the limit of 500 columns"),
        ({"A1": "crane", "C70000": "far"}, 0, "over the limit of 200,000 cells"),
        ({"A1": "crane"}, 50_000_000, "unpacks to over the limit of 50 MB"),
        ({}, 0, "is empty"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(cli, tmp_path, cells, padding, cause):
    book = write_xlsx(tmp_path / "a.xlsx", cells, " " * padding)
    cli("games", "log", book).assert_refused(1, cause)


@pytest.mark.parametrize("start", [b"PK\3\4", b"\xd0\xcf\x11\xe0"])
def test_a_damaged_workbook_gets_one_line(cli, write, start):
    cli("games", "log", write(start + bytes(999), "a.xlsx")).assert_refused(1, "is damaged")


def test_a_library_that_fails_to_load_is_not_blamed_on_the_workbook(cli, write, monkeypatch):
    broken = write("raise ImportError('DLL load failed')", "broken/python_calamine.py")
    monkeypatch.setenv("PYTHONPATH", str(broken.parent))
    book = write_ods(broken.with_name("games.ods"), {"Games": GAMES})
    cli("games", "log", book).assert_refused(1, "python-calamine does not load")
