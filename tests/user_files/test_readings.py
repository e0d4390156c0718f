"""Small files of many layouts, each with all that is read from it and said of it.

A case in `readings.txt` starts with "===", what to read, a file's name and any columns to choose.
The file's lines follow, and then those of the result, each after "->".
"""

import re
from pathlib import Path

from helpers import TODAY, vocabulary

from wordlebot import WordlebotError
from wordlebot._game.letters import Spelling
from wordlebot._user_files.games.reader import read_games
from wordlebot._user_files.past_answers import check_answers, read_answers
from wordlebot._user_files.tables import ColumnChoice
from wordlebot._user_files.word_lists import read_vocabulary
from wordlebot._vocabularies import bundled

READINGS = Path(__file__).with_name("readings.txt")


def tell_words(path, columns, say):
    words = read_vocabulary(path, None, Spelling(), say, columns)
    weights = ((word, words.weights.get(word, 0)) for word in words.guesses)
    say(" ".join(word if weight == 1 else f"{word}={weight:.3g}" for word, weight in weights))


def tell_answers(path, columns, say):
    answers = read_answers(path, bundled.past_answers(), TODAY, say, columns)
    say(" ".join(f"{puzzle}={word}" for puzzle, word in answers.items()))
    check_answers(path, answers, bundled.past_answers(), TODAY)


def tell_games(path, columns, say):
    words = vocabulary(["camel", "cameo", "crane", "moist"], turns=3)
    games, left_out = read_games(path.read_text("utf-8"), path, words, {}, TODAY, say)
    for _, puzzle, (guesses, clues, answers, won, score), hard, _ in games:
        facts = {"answer": "".join(answers) or None, "won": won, "score": score, "hard": hard}
        said = (f"{name}={fact}" for name, fact in facts.items() if fact is not None)
        say(" ".join([f"{puzzle}:", *guesses, *sum(clues, ()), *said]))
    for row in left_out:
        say(f"line {row.line}: {row.cause}")


def test_each_file_is_read_as_it_was(tmp_path, monkeypatch, match_transcript):
    monkeypatch.chdir(tmp_path)
    cases, printed = re.split(r"(?m)^=== (.*)\n", READINGS.read_text("utf-8"))[1:], ""
    for heading, below in zip(cases[::2], cases[1::2], strict=True):
        (kind, name, *columns), said = heading.split(), []
        Path(name).write_text(content := re.sub(r"(?m)^->.*\n", "", below), "utf-8")
        tell = {"words": tell_words, "answers": tell_answers, "games": tell_games}[kind]
        try:
            tell(Path(name), ColumnChoice(*columns), said.append)
        except WordlebotError as error:
            said.append(f"Error: {error}")
        printed += f"=== {heading}\n{content}" + "".join(f"-> {line}\n" for line in said)
    match_transcript(READINGS, printed)
