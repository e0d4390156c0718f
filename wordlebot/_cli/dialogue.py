"""The conversation at the prompt. No line, however wrong, ends or spoils the game."""

from collections.abc import Callable
from dataclasses import replace

from wordlebot._analysis.adviser import compare, propose, rank, widened
from wordlebot._analysis.repair import Repair, repairs
from wordlebot._cli import views
from wordlebot._cli.screen import complain, progress, say
from wordlebot._cli.settings import Settings
from wordlebot._cli.typed import read_line, read_row
from wordlebot._errors import WordlebotError, counted
from wordlebot._rules.game import Contradiction, Game, check_legal, read_turn, with_turns

_HELP = """\
Type the colours that the guess got, as
letters (Green, Yellow, Black), as 2, 1
and 0, or as emoji. For example: {}
  WORD CLUE     play a word of your own
  WORD          compare it, then play it
  undo          take back the last row
  fix ROW CLUE  change a row's clue
  fix ROW WORD CLUE    and its word
  list [N]      the words that fit
  top [N]       the best guesses
  quit          stop; the game is kept"""
_LISTED, _RANKED = 100, 5
_SLIGHT = 0.005  # guesses


class Dialogue:
    def __init__(
        self,
        game: Game,
        settings: Settings,
        opener: str | None,
        exact: bool,
        save: Callable[[Game], None],
    ) -> None:
        self.game = game
        self._settings, self._opener, self._exact, self._save = settings, opener, exact, save
        self._proposal: str | None = None
        self._own_word: str | None = None  # takes the next clue in place of the proposal
        self._offers: list[Repair] = []

    def run(self) -> None:
        """Until the game is solved or the player quits."""
        self._present()
        while not self.game.solved:
            try:
                line = read_line("Hints> ")
                if line.lower() in ("quit", "exit", "q"):
                    return
                self._obey(line)
            except WordlebotError as error:
                complain(error, stderr=False)
                if isinstance(error, Contradiction) and error.turns:
                    self._offer(repairs(replace(self.game, turns=error.turns)))

    def _obey(self, line: str) -> None:
        # In a game of short words, LIST 2100 is a row. So a number is never as long as a clue.
        length = self.game.vocabulary.length

        def is_number(text: str) -> bool:
            return text.isdecimal() and len(text) != length

        match line.lower().split():
            case []:
                say(f"Type the clue, such as {sample_clue(self.game)}, or help.", "dim")
            case ["help" | "?"]:
                for row in _HELP.format(sample_clue(self.game)).splitlines():
                    say(row)
            case ["undo"] if self._own_word:
                self._present()
            case ["undo"]:
                self._move_to(self.game.undo())
            case ["list"]:
                self._list(_LISTED)
            case ["list", count] if is_number(count):
                self._list(int(count))
            case ["top"]:
                self._top(_RANKED)
            case ["top", count] if is_number(count):
                self._top(int(count))
            case ["fix", row, _, *_] if is_number(row):
                self._fix(int(row), line.split(None, 2)[2])
            case ["fix", *rest] if length != len("fix") or not rest:
                raise WordlebotError(f"fix takes a row and a clue: fix 1 {sample_clue(self.game)}")
            case [number] if is_number(number) and 0 < int(number) <= len(self._offers):
                self._move_to(self._offers[int(number) - 1].game)
            case _:
                self._row(line)

    def _row(self, line: str) -> None:
        word, clue = read_row(line, self.game.vocabulary, self._settings.emoji)
        if word:
            check_legal(self.game, word)
            self._check_listed(word)
        if not clue:
            self._weigh(word)
        elif guess := word or self._own_word or self._proposal:
            self._move_to(self.game.play(guess, clue))
        else:
            self._fix(len(self.game.turns), line)

    def _fix(self, row: int, text: str) -> None:
        turns = list(self.game.turns)
        if not 1 <= row <= len(turns):
            raise WordlebotError(
                f"there is no row {row}: the board has {counted(len(turns), 'row')}"
            )
        word, clue = read_row(text, self.game.vocabulary, self._settings.emoji)
        if word:
            check_legal(replace(self.game, turns=tuple(turns[: row - 1])), word)
            self._check_listed(word)
        old = turns[row - 1]
        turns[row - 1] = read_turn(self.game.vocabulary, word or old.guess, clue or old.clue)
        self._move_to(with_turns(self.game, turns))

    def _check_listed(self, word: str) -> None:
        if word not in self.game.vocabulary:
            say(f"Warning: {self._show(word)} is not in the word list.", "yellow")

    def _weigh(self, word: str) -> None:
        """Say how the player's word compares, and take the next clue for it."""
        self._own_word = word
        if self._proposal and word != self._proposal:
            with progress("Comparing") as bar:
                pair = compare(widened(self.game), [word, self._proposal], bar)
            theirs, ours = (suggestion.expected_guesses for suggestion in pair)
            verdict = "about the same" if abs(theirs - ours) < _SLIGHT else f"{theirs - ours:+.2f}"
            against = f"against {ours:.2f} for {self._show(self._proposal)}"
            say(f"{self._show(word)}: {theirs:.2f} guesses expected, {against} ({verdict}).")
        say(f"Type the clue for {self._show(word)}, or undo.", "bold")

    def _list(self, most: int) -> None:
        say(views.words_left(game := widened(self.game)))
        views.candidates(game, most)

    def _top(self, count: int) -> None:
        game = widened(self.game)
        if not game.candidates:
            raise WordlebotError("no word fits these clues, so there is nothing to rank")
        with progress("Ranking") as bar:
            advice = rank(game, count, self._exact, bar)
        views.ranking(game, advice)

    def _move_to(self, game: Game) -> None:
        self.game = game
        self._save(game)
        self._present()

    def _present(self) -> None:
        self._proposal = self._own_word = None
        game, theme = self.game, self._settings.look
        say()
        if game.turns:
            views.board(game, theme)
            if game.solved:
                return
            views.letters(game, theme)
            say()
        if len(game.turns) == game.vocabulary.max_turns:
            say("That was the last turn. Play on to find the word, or quit.", "yellow")
        offers = repairs(game)
        if game.turns and not game.candidates:
            say("No answer in the word list fits these clues.", "yellow")
        elif offers:
            say("Only rare words fit these clues.", "yellow")
        self._offer(offers)
        if not game.turns or (game := widened(game)).candidates:
            self._propose(game)
        else:
            say("Type the last clue again, or undo, or carry on with WORD CLUE.")

    def _offer(self, offers: list[Repair]) -> None:
        self._offers = offers
        if offers:
            say("If a tile was mistyped, type the number of its repair:")
        for number, repair in enumerate(offers, 1):
            views.item(f"  {number}) ", views.repair_line(repair))

    def _propose(self, game: Game) -> None:
        if self._offers:
            say("If not, carry on.")
        if self._settings.verbose:
            views.verbose_count(game, self._settings.limit)
        if self._opener and not game.turns:
            self._proposal, proven = self._opener, False
        else:
            with progress("Searching") as bar:
                self._proposal, proven = propose(game, self._exact, bar)
        say(f"My guess: {self._show(self._proposal)}", "bold")
        if game.turns:
            say(_prospects(game, self._proposal, proven), "dim")

    def _show(self, word: str) -> str:
        return self.game.vocabulary.show(word)


def sample_clue(game: Game) -> str:
    return "gybbgbybbgyb"[: game.vocabulary.length]


def _prospects(game: Game, guess: str, proven: bool) -> str:
    if len(game.candidates) == 1:
        return "The only word that fits."
    if (chance := game.candidates.get(guess, 0)) >= 0.01:
        aim = f"{views.percent(chance)} to win now"
    else:
        aim = f"{'Unlikely to be' if chance else 'Not'} the answer, but telling"
    return f"{aim}; {views.standing(proven)}."
