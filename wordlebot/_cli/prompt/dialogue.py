"""The loop at the prompt. No line, however wrong, ends or spoils the game."""

from collections.abc import Callable

from wordlebot._cli.prompt.lines import read_line
from wordlebot._cli.prompt.parsing import Question, parse, sample_clue
from wordlebot._cli.screen import complain, progress, say, show
from wordlebot._cli.settings import Settings
from wordlebot._cli.views import advice, board
from wordlebot._errors import WordlebotError
from wordlebot._rules.match import Mistyped, turns_left
from wordlebot._session.actions import Action, Fix, Pick, Play
from wordlebot._session.session import Session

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


class Dialogue:
    """Reads lines and shows what they did. `save` is given the session after every move."""

    def __init__(
        self, session: Session, settings: Settings, save: Callable[[Session], None]
    ) -> None:
        self.session, self._settings, self._save = session, settings, save

    def run(self) -> None:
        """Until the game is solved or the player quits."""
        self._present()
        while not self.session.match.solved:
            try:
                line = read_line("Hints> ")
                if line.lower() in ("quit", "exit", "q"):
                    return
                request = parse(line, self.session, self._settings.emoji)
                if isinstance(request, Question):
                    self._answer(request)
                else:
                    self._act(request)
            except WordlebotError as error:
                complain(error, stderr=False)
                if isinstance(error, Mistyped):
                    self.session = self.session.doubting(error)
                    if self.session.offers:
                        show(advice.offers(self.session.offers))

    def _act(self, action: Action) -> None:
        self.session = self.session.apply(action)
        words = self.session.match.vocabulary
        if isinstance(action, Play | Pick | Fix) and action.word and action.word not in words:
            say(f"Warning: {words.show(action.word)} is not in the word list.", "yellow")
        if isinstance(action, Pick):
            self._compare(action.word)
        else:
            self._save(self.session)
            self._present()

    def _answer(self, question: Question) -> None:
        session = self.session
        game = session.position.boards[0]
        match question.topic:
            case "nothing":
                say(f"Type the clue, such as {sample_clue(session)}, or help.", "dim")
            case "help":
                show(_HELP.format(sample_clue(session)))
            case "list":
                most = _LISTED if question.number is None else question.number
                show(advice.words_left(game), advice.candidates(game, most))
            case "top":
                top = _RANKED if question.number is None else question.number
                with progress("Ranking") as bar:
                    ranked = session.bot.rank(session.position, top, bar)
                show(advice.ranking(game, ranked))

    def _compare(self, word: str) -> None:
        session = self.session
        if session.proposal and word != session.proposal.word:
            with progress("Comparing") as bar:
                pair = session.bot.compare(session.position, [word, session.proposal.word], bar)
            show(advice.comparison(session.position.boards[0], *pair))
        say(f"Type the clue for {session.match.vocabulary.show(word)}, or undo.", "bold")

    def _present(self) -> None:
        session, theme = self.session, self._settings.look
        game = session.match.boards[0]
        say()
        if game.turns:
            show(board.rows(game, theme))
            if game.solved:
                return
            show(board.letters(game, theme), "")
        if turns_left(session.match) == 0:
            say("That was the last turn. Play on to find the word, or quit.", "yellow")
        if game.turns and not game.candidates:
            say("No answer in the word list fits these clues.", "yellow")
        elif session.offers:
            say("Only rare words fit these clues.", "yellow")
        if session.offers:
            show(advice.offers(session.offers))
        if game.turns and session.stuck:
            say("Type the last clue again, or undo, or carry on with WORD CLUE.")
        else:
            self._propose()

    def _propose(self) -> None:
        game = self.session.position.boards[0]
        if self.session.offers:
            say("If not, carry on.")
        if self._settings.verbose:
            show(advice.words_left(game, self._settings.limit))
        with progress("Searching") as bar:
            self.session = self.session.advised(bar)
        if proposal := self.session.proposal:
            say(f"My guess: {game.vocabulary.show(proposal.word)}", "bold")
            if game.turns:
                show(advice.prospects(game, proposal))
