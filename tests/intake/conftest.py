import pytest
from screens import play, save_screen


@pytest.fixture
def shot(tmp_path):
    """Return a function that saves a picture of some guesses. By default, the last one wins."""

    def save(guesses, name="shot.png", answer=None, **times):
        words = guesses.split()
        return save_screen(tmp_path / name, play(answer or words[-1], *words), **times)

    return save


@pytest.fixture
def recorded(cli):
    """Return a function that gives the last guess of each game that counts, by month and day."""

    def list_games():
        lines = [line for line in cli("games").out.splitlines() if line[0].isdigit()]
        return {line[5:10]: line.split()[-1].lower() for line in lines if "not count" not in line}

    return list_games
