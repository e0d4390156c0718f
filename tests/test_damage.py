"""Whatever happens to a stored file, the player gets a message and never a traceback."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from wordlebot._record.saved_games import load_games

ODD_VALUES = [None, True, -1, 0, 10**30, 1e999, 0.5, "", "x", "\x1b", "0001-01-01", [], {}, [[]]]
READERS = {
    "games/*": ["games", "share", "review --json", "play --resume", "stats"],
    "marks.json": ["stats --games", "insights"],
    "totals.json": ["stats"],
    "answers.json": ["answers status"],
    "words/*.json": ["words show mine"],
    "drills.json": ["practice --mistakes"],
}


def list_places(content):
    """Yield each container in some JSON with each of its keys."""
    for key in content if isinstance(content, dict) else range(len(content)):
        yield content, key
        if isinstance(content[key], dict | list):
            yield from list_places(content[key])


def damage(data, draw):
    if draw.random() < 0.1:
        return data[: draw.randrange(len(data))] + draw.randbytes(draw.randrange(3))
    content = json.loads(data)
    container, key = draw.choice(list(list_places(content)))
    container[key] = draw.choice(ODD_VALUES)
    if draw.random() < 0.1:
        del container[key]
    return json.dumps(content).encode()


@pytest.mark.parametrize("pattern", READERS)
def test_any_damage_gives_a_message(cli, write, named_list, home, tmp_path, monkeypatch, pattern):
    monkeypatch.setenv("WORDLEBOT_WORDS", "mine")
    cli("--date", 5, typed=["hat bgg", "hat bgg", "bat ggg"])
    cli("stats", *named_list)
    cli("practice", "--mistakes", typed=["bat"])
    cli("games", "carry-over", "--played", 3, "--wins", "0,1,1,0,0,0")
    cli("answers", "import", write("1900 cigar"))
    data, draw = home / "data", Random(pattern)
    whole = shutil.copytree(data, tmp_path / "whole")
    for _ in range(40):
        shutil.rmtree(data)
        [path] = shutil.copytree(whole, data).glob(pattern)
        path.write_bytes(damage(path.read_bytes(), draw))
        for command in READERS[pattern]:
            is_of_a_list = command.startswith(("stats", "insights")) and pattern != "totals.json"
            outcome = cli(*command.split(), *(named_list if is_of_a_list else ()))
            assert outcome.code == 0 or "Error: " in outcome.err
            assert "\x1b" not in outcome.out + outcome.err


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("marks.json", '{"version": 1, "marks": {"a": [1e999, 1, 1]}}'),
        ("marks.json", '{"version": 2, "marks": {"a": [1, 1, 1, [[1, 1e999]]]}}'),
        (
            "totals.json",
            json.dumps(
                {"version": 1, "through": "2026-01-01", "distribution": {"3": 10**30}}
                | dict.fromkeys(["played", "won", "current_streak", "max_streak"], 1)
            ),
        ),
    ],
)
def test_a_huge_number_is_damage_and_the_file_is_kept(cli, write, name, content):
    path = write(content, f"home/data/{name}")
    assert "is damaged" in cli("stats").err
    assert path.read_text() == content


@pytest.mark.parametrize("step", ["rename", "replace"])
def test_a_save_that_is_cut_off_leaves_one_whole_game(cli, named_list, monkeypatch, step):
    cli(*named_list, typed=["cat bgg"])
    do_step = getattr(Path, step)

    def die_after(path, target):
        do_step(path, target)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, step, die_after)
        cli("--resume", typed=["bat bgg"])
    [game] = load_games(pytest.fail)
    assert game.guesses == (("cat",) if step == "rename" else ("cat", "bat"))
