"""Every command agrees with a small model of the record, whatever the player does."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

import pytest
from helpers import TODAY, rows

from wordlebot import score
from wordlebot._daily.calendar import puzzle_on
from wordlebot._record.record import Record

DAYS = ["2026-09-01", "2026-09-02"]
ANSWERS = ["sight", "night"]
MISSES = ["crane", "moist", "fight", "light", "might", "tight"]
LETTERS = str.maketrans("⬛🟨🟩", "BYG")


@dataclass(eq=False)
class Played:
    day: str
    guesses: list
    answer: str  # that gave its colours
    is_friends: bool = False
    from_table: bool = False
    from_log: bool = False
    ended: int = 0
    is_told: bool = False  # it was lost, and the player has said what the answer was

    @property
    def clues(self):
        return [score(guess, self.answer) for guess in self.guesses]

    @property
    def won(self):
        return self.answer in self.guesses

    def fits(self, word):
        if self.is_told:
            return word == self.answer
        return [score(guess, word) for guess in self.guesses] == self.clues


@dataclass
class Model:
    games: list = field(default_factory=list)
    removed: list = field(default_factory=list)
    known: dict = field(default_factory=dict)
    saved: dict = field(default_factory=dict)
    removed_at: dict = field(default_factory=dict)
    clock: int = 0

    def rivals(self, day):
        games = [g for g in self.games if g.day == day and g.ended and not g.is_friends]
        games = [g for g in games if day not in self.known or g.fits(self.known[day])]
        return sorted(games, key=lambda game: game.ended)

    def counted(self, day):
        return next(iter(self.rivals(day)), None)

    def last(self, day=None):
        games = [game for game in self.games if day in (None, game.day)]
        return max(games, key=self.saved.get, default=None)

    def save(self, game):
        self.saved[game] = self.clock = self.clock + 1
        game.ended = self.clock if game.won or len(game.guesses) == 6 else 0
        self.games += [game] * (game not in self.games)

    def remove(self, games):
        for game in reversed(games):
            self.games.remove(game)
            self.removed.append(game)
            self.removed_at[game] = self.clock = self.clock + 1

    def undo(self):
        """It is refused if another day's game has been removed since the last was saved."""
        if not (last := self.last()):
            return
        removed = self.removed[-1] if self.removed else last
        if removed.day == last.day or self.removed_at[removed] < self.saved[last]:
            self.remove([last])
            if last.guesses[1:]:
                self.save(replace(last, guesses=last.guesses[:-1], is_told=False))

    def restore(self, day):
        """What an undo has left of the restored game goes."""
        for back in [one for one in self.removed if one.day == day][-1:]:
            self.removed.remove(back)
            self.games = [game for game in self.games if not self.is_cut(back, game)] + [back]

    def is_cut(self, whole, game):
        def sum_up(one):
            rows = len(game.guesses)
            return one.day, one.guesses[:rows], one.clues[:rows], one.is_friends, one.from_table

        is_shorter = len(game.guesses) < len(whole.guesses)
        is_later = self.saved[game] > self.saved[whole]
        return (
            is_shorter
            and is_later
            and sum_up(game) == sum_up(whole)
            and game.from_log == whole.from_log
        )

    def log(self, game, *, is_stated):
        """A game with no stated answer has its last word for one, unless the board is full."""
        if known := self.known.get(game.day):
            if is_stated and game.answer != known:
                return
            game.answer = known
        elif not is_stated and len(game.guesses) == 6:
            return
        old = self.counted(game.day)
        game.from_log, game.is_told = True, is_stated and not game.won
        is_same = old and (old.guesses, old.clues) == (game.guesses, game.clues)
        if is_same and game.is_told:
            is_same = not old.is_told or old.answer == game.answer
            if is_same:
                old.answer, old.is_told = game.answer, True
        is_kept = old and game.from_table and not (old.from_table or old.guesses == game.guesses)
        is_whole = game.answer == game.guesses[-1] or (len(game.guesses) == 6 and not game.won)
        if is_whole and not (is_same or is_kept):
            replaced = self.rivals(game.day)
            self.save(game)
            self.remove(replaced)


def act(cli, write, model, draw):
    day, answer = draw.choice(DAYS), draw.choice(ANSWERS)
    game = Played(day, [*MISSES[: draw.choice([0, 1, 5, 6])], answer][:6], answer)
    is_stated = draw.random() < 0.5
    match draw.choice(
        ["play", "play", "friend", "log", "table", "remove", "restore", "swap", "undo", "import"]
    ):
        case "play" | "friend" as action:
            game.is_friends = action == "friend"
            typed = [*rows(answer, *game.guesses), "quit"]
            cli("--coach", "--date", day, *["--friend"] * game.is_friends, typed=typed)
            model.save(game)
        case "log":
            cli("games", "log", *game.guesses, "--date", day, *["--answer", answer] * is_stated)
            model.log(game, is_stated=is_stated)
        case "table":
            row = f"{day},{' '.join(game.guesses)},{answer * is_stated}"
            cli("games", "log", write(f"date,guesses,answer\n{row}", "games.csv"))
            game.from_table = True
            model.log(game, is_stated=is_stated)
        case "remove":
            cli("games", "remove", day)
            model.remove(list(filter(None, [model.counted(day) or model.last(day)])))
        case "restore":
            cli("games", "restore", day)
            model.restore(day)
        case "swap":
            cli("games", "swap", day)
            model.remove(model.rivals(day)[:-1])
        case "undo":
            cli("games", "undo")
            model.undo()
        case "import":
            cli("answers", "import", write(f"{day} {answer}"), "--force")
            model.known[day] = answer


def check(cli, home, model):
    counted = list(filter(None, map(model.counted, DAYS)))
    stats = cli("stats", "--games", "--json").json["games"]
    expected = [(game.day, game.guesses, [game.clues], game.won) for game in counted]
    assert [(g["date"], g["guesses"], g["clues"], g["won"]) for g in stats] == expected

    listed = re.findall(r"(?m)^(\S+)  .*(?:won in \d|lost): ([A-Z ]+)$", cli("games").out)
    assert listed == [(game.day, " ".join(game.guesses).upper()) for game in counted]
    for game in counted:
        shared = cli("share", "--date", game.day).out.splitlines()
        assert shared[0].startswith("Wordle 1,9")
        assert [line.translate(LETTERS) for line in shared[2:]] == game.clues

    for day in DAYS:
        rivals = model.rivals(day)
        shown = (game.answer for game in rivals if game.won or game.is_told)
        found = (answer for answer in shown if rivals[0].fits(answer))
        history = Record(TODAY, pytest.fail).load_history(2000).answers
        puzzle = puzzle_on(date.fromisoformat(day))
        assert history.get(puzzle) == (model.known.get(day) or next(found, None))

    assert len(list(home.glob("data/games/*.json"))) == len(model.games)
    assert len(list(home.glob("data/removed/*.json"))) == len(model.removed)


@pytest.mark.parametrize("seed", range(4))
def test_the_commands_agree_with_a_model(cli, write, home, unmarked, seed):
    model, draw = Model(), Random(seed)
    for _ in range(25):
        act(cli, write, model, draw)
        check(cli, home, model)


def test_review_and_insights_take_the_game_that_counts(cli):
    cli("--date", DAYS[0], typed=rows("camel", "cameo", "camel"))
    cli("--date", DAYS[0], typed=["camel ggggg"])
    cli("--date", DAYS[0], "--friend", typed=["cigar ggggg"])
    cli("--date", DAYS[0], "--words", "classic", typed=["cigar ggggg"])
    turns = cli("review", "--date", DAYS[0], "--json").json["turns"]
    assert [turn["guess"] for turn in turns] == ["cameo", "camel"]
    assert [use["word"] for use in cli("insights", "--json").json["openers"]] == ["cameo"]


def test_a_game_against_the_known_answer_says_why_it_does_not_count(cli):
    game = cli("--date", "2026-08-17", typed=["pizza ggggg"])
    assert "does not count: it does not fit the known answer" in game.err
    assert cli("stats", "--json").json["played"] == 0
    assert "as the day's answer is another: 1 game" in cli("stats").out


def test_a_second_game_says_which_counts_and_how_to_swap(cli, unrated):
    cli(typed=["camel ggggg"])
    second = cli(typed=["gizmo ggggg"]).err
    assert f"That of {TODAY} is Wordle 2,016, won in 1: CAMEL" in second
    assert f"To count this one instead: wordlebot games swap {TODAY}" in second


def test_after_a_swap_the_game_that_counted_is_the_first_to_come_back(cli):
    for word in ["camel", "gizmo", "doubt"]:
        cli(typed=[f"{word} ggggg"])
    cli("games", "swap", "today")
    assert "CAMEL" in cli("games", "restore", "today").out


def test_a_game_of_another_series_is_not_removed_by_name(cli):
    cli("--boards", 2, typed=["camel ggggg,bbbbb", "doubt ggggg"])
    cli("games", "remove", "today", "--words", "nyt").assert_refused(1, "no such game")
    assert "Removed Daily Dordle" in cli("games", "remove", "today").out


def test_the_last_removal_is_the_first_to_be_restored(cli):
    for word in ["camel", "gizmo"]:
        cli(typed=[f"{word} ggggg"])
        cli("games", "remove", "today")
    assert "GIZMO" in cli("games", "restore", "today").out


def test_a_table_of_earlier_days_leaves_todays_game_the_last(cli, write, unmarked):
    cli("games", "log", "crane", "camel")
    cli("games", "log", write("date,guesses\n2026-12-01,slate gizmo", "games.csv"))
    assert cli("share").out.startswith("Wordle 2,016 2/6")
    cli("games", "log", "gizmo", "--date", "2026-12-02")
    assert cli("share").out.startswith("Wordle 1,992 1/6")
