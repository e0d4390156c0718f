import io
import json
from typing import NamedTuple

import pytest
from helpers import TODAY, rows
from hypothesis import settings
from shared_work import REMEMBERED

from wordlebot._cli import output
from wordlebot._cli.app import run
from wordlebot._cli.prompt import dialogue, pastes, review_questions, scrolling
from wordlebot._cli.prompt.terminal import ask
from wordlebot._record.record import Record

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def shared_work(request, monkeypatch):
    """Reuse the results of slow work, except in the tests that study or alter that work itself."""
    if not {"solver", "wordlists"} & {folder.name for folder in request.path.parents[:2]}:
        for module, name, function in REMEMBERED:
            monkeypatch.setattr(module, name, function)


@pytest.fixture
def write(tmp_path):
    """Return a function that makes a file of text or bytes."""

    def make(content, name="words.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return make


@pytest.fixture
def match_transcript(request):
    """Return a function that holds some output against a file that it should match."""

    def match(path, printed):
        shown = path.read_text("utf-8")
        if request.config.getoption("--rewrite-transcripts"):
            path.write_text(printed, "utf-8", newline="\n")
        assert printed.splitlines() == shown.splitlines()

    return match


@pytest.fixture
def colours_by_variables(monkeypatch):
    """Let TERM and COLORTERM set the colours on Windows too, where rich would ask the console."""
    monkeypatch.setattr("rich.console.WINDOWS", False)


@pytest.fixture
def unrated(monkeypatch):
    """Stop `stats` from rating games, at a second each, in tests that only count them."""
    monkeypatch.setattr("wordlebot._ratings.rating.RATED_UNASKED", 0)


@pytest.fixture
def unmarked(monkeypatch, unrated):
    """Stop `log`, as well as `stats`, from rating games."""
    monkeypatch.setattr("wordlebot._cli.commands.log.rate_game", lambda *given: None)
    monkeypatch.setattr("wordlebot._cli.commands.log.find_marks", lambda *given, **more: None)


@pytest.fixture
def small_list(write):
    """Return the options of a game with four weighted words."""
    return "--words", write("word,weight\ncamel,6\ncrane,2\nmoist,1\ncandy,1")


@pytest.fixture
def named_list(cli, write):
    """Add a list of three words by name, and return the options of a game with it."""
    cli("words", "add", "mine", write("cat bat hat"))
    return "--words", "mine"


@pytest.fixture
def two_boards(write):
    """Return the options of a game with two boards and four words."""
    return "--boards", 2, "--words", write("cat bat dog dig")


@pytest.fixture
def win(cli):
    """Return a function that solves a day's puzzle in a number of guesses. Its word is CAMEL."""

    def play(day, guesses, *options):
        typed = rows("camel", *["cameo"] * (guesses - 1), "camel")
        assert cli("--date", day, *options, typed=typed).code == 0

    return play


@pytest.fixture
def cli(monkeypatch, capsys):
    """Return a function that runs the command in this process, with its input piped."""

    def call(*arguments, typed=(), today=TODAY):
        piped = "".join(f"{line}\n" for line in typed).encode(errors="replace")
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped)))
        code = run([str(argument) for argument in arguments], today)
        return Outcome(code, *capsys.readouterr())

    return call


@pytest.fixture
def talk(cli, monkeypatch):
    """Return a function that runs the command as if on a terminal, where a player gives `replies`.

    Each reply must be asked for, and one more question than there are replies fails the test.
    The offer to open a review's turns is declined, unless a reply is left for it.
    """

    def call(*arguments, replies=(), **more):
        waiting = list(replies)

        def reply():
            if not waiting:
                pytest.fail("there was a question too many")
            return waiting.pop(0)

        with monkeypatch.context() as patch:
            # Many modules import the function by name, so it is changed in place.
            patch.setattr(output.at_terminal, "__code__", (lambda: True).__code__)
            patch.setattr("builtins.input", reply)
            patch.setattr(pastes.drop_rest_of_paste, "__code__", (lambda: None).__code__)
            patch.setattr(dialogue, "at_terminal", lambda: False)  # a game itself stays piped
            patch.setattr(scrolling, "at_terminal", lambda: False)
            patch.setattr(review_questions, "ask", lambda text: ask(text) if waiting else "")
            patch.setenv("COLUMNS", "200")
            outcome = cli(*arguments, **more)
        assert waiting == [], f"not every reply was asked for:\n{outcome.out}{outcome.err}"
        return outcome

    return call


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    def assert_refused(self, code, cause):
        """Assert that the command ended with this code and one line of error with the cause."""
        __tracebackhide__ = True
        lines = [line for line in self.err.splitlines() if not line.startswith("Warning")]
        assert self.code == code, f"the exit code is {self.code}, not {code}; it said {self.err!r}"
        assert len(lines) == 1, f"the error is not one line: {self.err!r}"
        assert lines[0].startswith("Error: "), f"the line is not an error: {lines[0]!r}"
        assert cause in lines[0], f"{cause!r} is not in {lines[0]!r}"


@pytest.fixture
def record():
    return Record(TODAY, pytest.fail)
