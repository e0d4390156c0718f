"""Asks the bot what the player wants to know, and returns the view of its answer."""

from rich.console import Group, RenderableType

from wordlebot._analysis.checks import check
from wordlebot._analysis.hints import Rung, hints
from wordlebot._cli.prompt.helping import help_text, introduction
from wordlebot._cli.prompt.parsing import Question, Topic
from wordlebot._cli.screen import plain
from wordlebot._cli.views import advice, coaching, words
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Progress
from wordlebot._rules.game import check_legal
from wordlebot._rules.match import check_nothing_due, is_absurdle
from wordlebot._rules.vocabulary import nameable
from wordlebot._session.moves import check_open
from wordlebot._session.session import Session

_LISTED = 80  # words; with their count and two prompts, they fit 80x24
_RANKED, _MOST_RANKED = 5, 100
_GOOD_GUESSES = 3
_LIKELY_WIN = 0.4  # passing up such a chance looks odd enough to need a reason


def answer(question: Question, session: Session, progress: Progress) -> RenderableType:
    position, bot = session.position, session.bot
    match question.topic:
        case Topic.HELP:
            return help_text(session)
        case Topic.LIST:
            return _listing(session, question.number)
        case Topic.TOP:
            check_nothing_due(position)
            top = _RANKED if question.number is None else min(question.number, _MOST_RANKED)
            return advice.ranking(position, bot.rank(position, top, progress), bot.objective)
        case Topic.TRY:
            check_nothing_due(position)
            check_legal(position.boards[0], question.word)
            return opinion(session, question.word, progress)
        case Topic.WHY:
            if not session.proposal:
                raise WordlebotError("I have proposed nothing; try WORD gives my view of your own")
            return advice.reasons(
                position, *bot.compare(position, [session.proposal.word], progress)
            )
    return plain(introduction(session), "dim")


def opinion(session: Session, word: str, progress: Progress) -> RenderableType:
    """Of the player's own word. The coach grades it, and the bot holds it against its proposal."""
    position, proposal = session.position, session.proposal
    if session.coaching and not session.stuck:
        return coaching.verdict(position, check(session.bot, position, word, progress))
    if proposal and word != proposal.word:
        return advice.comparison(
            position, *session.bot.compare(position, [word, proposal.word], progress)
        )
    return Group()


def hint(session: Session, rung: Rung, progress: Progress) -> RenderableType:
    position, show = session.position, session.match.vocabulary.show
    if rung == Rung.BEST:
        text = f"I would play {show(session.bot.best(position, progress).word)}"
    elif rung == Rung.GUESSES:
        good = session.bot.rank(position, _GOOD_GUESSES, progress).suggestions
        text = f"good guesses are {', '.join(sorted(show(guess.word) for guess in good))}"
    else:
        text = coaching.claims(hints(position.boards[session.hinted], rung))
    about_one_board = len(position.boards) > 1 and rung < Rung.GUESSES
    return coaching.hint(rung, session.hinted if about_one_board else None, text)


def proposal(session: Session, progress: Progress) -> RenderableType:
    if not (choice := session.proposal):
        return Group()
    position = session.position
    lines = [plain(f"My guess: {position.vocabulary.show(choice.word)}", "bold")]
    if position.guesses or session.grids:
        lines.append(advice.prospects(position, choice))
    if passed_up := _passed_up(session, choice.word):
        lines.append(
            advice.passing_up(
                position, *session.bot.compare(position, [passed_up, choice.word], progress)
            )
        )
    return Group(*lines)


def _passed_up(session: Session, proposed: str) -> str | None:
    """A likely win that the bot, of its own accord, does not go for."""
    match, bot = session.position, session.bot
    if len(match.boards) > 1 or is_absurdle(match) or len(match.guesses) < len(bot.opening):
        return None
    if not (match.guesses or session.grids):
        return None
    chances = match.boards[0].candidates
    likeliest = next(nameable(match.vocabulary, chances), proposed)
    is_likely = chances.get(likeliest, 0) >= max(_LIKELY_WIN, 1.5 * chances.get(proposed, 0))
    return likeliest if is_likely and likeliest not in bot.objective.skipped else None


def _listing(session: Session, number: int | None) -> RenderableType:
    """The number is how many to list or, with several boards, which board."""
    match = session.position
    if len(match.boards) == 1:
        game, most = match.boards[0], _LISTED if number is None else number
    elif number is None:
        return words.of_boards(match)
    else:
        check_open(match, number - 1)
        game, most = match.boards[number - 1], _LISTED
    return Group(words.left(game), words.columns(game, most))
