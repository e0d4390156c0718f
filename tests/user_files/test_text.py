import gzip

import pytest

from wordlebot import WordlebotError
from wordlebot._user_files.text import decode_text


def test_piped_bytes_are_decoded_like_a_file():
    assert decode_text("käfig\r\n".encode("utf-16"), "the input") == "käfig\n"
    with pytest.raises(WordlebotError, match="the input is empty"):
        decode_text(b"\xef\xbb\xbf", "the input")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["слово\nкнига", "가나다 가마솥", "a \ufffd b"])
def test_any_script_is_read_in_utf8_or_with_a_mark(text, encoding):
    assert decode_text(text.encode(encoding), "words") == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("gap", ["\n", "\r\n", " "])
@pytest.mark.parametrize(
    "words", ["crane moist", "слово книга", "कमल नमक", "가나다 가마솥", "一心一意 三心二意"]
)
def test_utf16_with_no_mark_is_never_misread(words, gap, encoding):
    with pytest.raises(WordlebotError, match="save it as UTF-8"):
        decode_text(words.replace(" ", gap).encode(encoding), "words")


@pytest.mark.parametrize(
    "data", [gzip.compress(b"crane", mtime=0), b"PK\3\4\24\0", b"\x89PNG\r\n\x1a\n\0\0", bytes(64)]
)
def test_a_binary_file_is_refused(data):
    with pytest.raises(WordlebotError, match="words is not text in UTF-8"):
        decode_text(data, "words")


def test_a_bad_byte_after_a_mark_is_reported_on_its_own_line():
    with pytest.raises(WordlebotError, match=r"save it as UTF-8 \(see line 2\)"):
        decode_text(b"\xef\xbb\xbfcrane\n\xe4rger", "words")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_file_opens_as_notepad_saves_it(cli, write, encoding):
    write('opener = "crane"\r\n'.encode(encoding), "home/config.toml")
    assert '"crane"' in cli("config").out


@pytest.mark.parametrize("content", [b"", b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_empty_config_file_has_no_settings(cli, write, content):
    write(content, "home/config.toml")
    shown = cli("config")
    assert shown.code == 0
    assert shown.err == ""
