"""The handlers, which are the functions that carry out each move or command typed in a game.

A handler takes a `Prompt`, followed by the arguments that were parsed from the line. It returns a
`Frame`, which holds the new state of the game and the messages to show.
"""

from pathlib import Path

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import safe_text
from wordlebot._cli.prompt.screen import Frame, Prompt
from wordlebot._cli.views import advice
from wordlebot._cli.views.keyboard import draw_legend
from wordlebot._cli.views.words import word_list, words_by_board, words_left
from wordlebot._coach.hints import HintLevel, find_hints
from wordlebot._coach.repairs import Repair
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError, pluralize
from wordlebot._play.session import Session

# By default, the `list` command shows at most this many words. That many fit on a terminal of 80 by
# 24 with room left for the prompt.
_WORDS_TO_LIST = 80
_DEFAULT_TOP = 5
_LARGEST_TOP = 100
_GOOD_GUESSES = 3


def play_row(prompt: Prompt, word: str | None, clues: tuple[str, ...] = ()) -> Frame:
    before = prompt.session
    after = prompt.session.play(word, clues)
    receipt = [] if after.host else [_dim(_describe_play(before.match, after.match))]
    return Frame(
        after, _warn_if_unlisted(after, word), captions=receipt, moved=_is_between_turns(after)
    )


def play_picture(prompt: Prompt, path: Path) -> Frame:
    # This is imported here because it uses Pillow, which is slow to load.
    from wordlebot._pictures.reader import read_file
    from wordlebot._pictures.reading import pick_only_game

    before = prompt.session
    reading = pick_only_game(read_file(path, before.match.vocabulary))
    # Once rows have been played, the picture must start with them, which proves that its top is not
    # cropped. So set `slots` to None, to skip the check for missing rows.
    if before.match.guesses:
        reading = reading._replace(slots=None)
    elif prompt.day:
        reading.check_is_not_before(prompt.day)
    after = before.catch_up_with(reading.to_match(before.match.rewind_to(0)))
    new = len(after.match.guesses) - len(before.match.guesses)
    return _report(after, f"Read {pluralize(new, 'new row')} from the picture.")


def pick_word(prompt: Prompt, word: str) -> Frame:
    session = prompt.session.pick(word)
    next_step = (
        f"Type the clue for {session.match.vocabulary.show(word)}, or another word, or undo."
    )
    notes = [*_warn_if_unlisted(session, word), _judge_word(prompt, word)]
    return Frame(session, notes, captions=[safe_text(next_step, "bold")])


def try_word(prompt: Prompt, word: str) -> Frame:
    prompt.session.match.check_can_play(word)
    if prompt.session.proposal and word == prompt.session.proposal.word:
        return explain_word(prompt, word)
    return Frame(prompt.session, [_judge_word(prompt, word)])


def give_hint(prompt: Prompt, board_number: int | None = None) -> Frame:
    session = prompt.session.next_hint(None if board_number is None else board_number - 1)
    position = session.position
    level = session.hint_level or HintLevel.SHAPE
    about = ""
    show = position.vocabulary.show
    if level == HintLevel.BEST:
        phrase = f"I would play {show(session.bot.best(position, prompt.progress).word)}"
    elif level == HintLevel.GUESSES:
        good = session.bot.rank(position, _GOOD_GUESSES, prompt.progress).suggestions
        phrase = f"good guesses are {', '.join(sorted(show(guess.word) for guess in good))}"
    else:
        phrase = advice.hints_phrase(find_hints(position.boards[session.hint_board], level))
        about = position.name_board(session.hint_board, ", board {}")
    return Frame(session, [advice.hint(level, about, phrase)], advice.warn_of_next_hint(level))


def skip_proposal(prompt: Prompt) -> Frame:
    session = prompt.session
    if not session.proposal:
        raise WordlebotError("there is no proposal to skip")
    word = session.proposal.word
    return _report(session.skip(word), f"Skipped {session.match.vocabulary.show(word)}.")


def explain_word(prompt: Prompt, word: str | None = None) -> Frame:
    """Carry out the `why` command: explain the bot's proposed guess, or grade another word."""
    session = prompt.session
    bot = prompt.session.bot
    position = prompt.session.position
    proposed = session.proposal.word if session.proposal else None
    if not (word := word or session.picked_word or proposed):
        raise WordlebotError("I have proposed nothing; why WORD gives my view of your own")
    if word == proposed:
        [ours] = bot.compare(position, [word], prompt.progress)
        return Frame(session, [advice.why_proposed(position, ours)])
    position.check_can_play(word)
    position.check_can_be_solved()
    if session.coaching:
        return try_word(prompt, word)
    # This is imported only when it is needed, so that wordlebot starts sooner.
    from wordlebot._cli.prompt.marking import explain

    return Frame(session, [*_warn_if_unlisted(session, word), explain(prompt, word)])


def undo(prompt: Prompt) -> Frame:
    before = prompt.session
    after = prompt.session.undo()
    show = before.match.vocabulary.show
    guesses = before.match.guesses
    if before.picked_word:
        receipt = f"Put {show(before.picked_word)} aside; no row has changed."
    elif grids := len(before.grids) - len(after.grids):
        receipt = f"Took back {pluralize(grids, 'grid')}."
    elif skipped := before.bot.objective.skipped - after.bot.objective.skipped:
        receipt = f"Took back the skip of {show(min(skipped))}."
    elif after.match.clues_due:
        receipt = "Took back your last line."
    else:
        receipt = f"Took back row {len(guesses)}, {show(guesses[-1])}."
    return Frame(after, remarks=[_dim(receipt)], moved=_is_between_turns(after))


def fix_row(prompt: Prompt, row: int, word: str | None, clue: str | None, board: int) -> Frame:
    session = prompt.session.fix(row, word, clue, board)
    receipt = _dim(_describe_row(session.match, board, row))
    return Frame(session, _warn_if_unlisted(session, word), [receipt], moved=True)


def accept_repair(prompt: Prompt, repair: Repair) -> Frame:
    session = prompt.session.accept(repair)
    return _report(session, _describe_row(session.match, repair.board, repair.row))


def list_words(prompt: Prompt, number: int | None = None) -> Frame:
    """List the words that fit the clues so far.

    In a game with one board, `number` is the most words to list. In a game with several boards, it
    is the number of the board whose words are listed.
    """
    position = prompt.session.position
    if not position.has_several_boards:
        game = position.boards[0]
        most = _WORDS_TO_LIST if number is None else number
    elif number is None:
        return Frame(prompt.session, [words_by_board(position)])
    else:
        position.check_is_open(number - 1)
        game = position.boards[number - 1]
        most = _WORDS_TO_LIST
    return Frame(prompt.session, [Group(words_left(game), word_list(game, most))])


def rank_guesses(prompt: Prompt, top: int = _DEFAULT_TOP) -> Frame:
    position = prompt.session.position
    bot = prompt.session.bot
    position.check_nothing_due()
    ranked = bot.rank(position, min(top, _LARGEST_TOP), prompt.progress)
    return Frame(prompt.session, [advice.ranking(position, ranked, bot.objective)])


def use_grids(prompt: Prompt) -> Frame:
    session = prompt.session.use_grids()
    return _report(session, f"Using {pluralize(len(session.grids), 'grid')}.")


def drop_grids(prompt: Prompt) -> Frame:
    receipt = f"Took back {pluralize(len(prompt.session.grids), 'grid')}."
    return _report(prompt.session.drop_grids(), receipt)


def give_up(prompt: Prompt) -> Frame:
    return Frame(prompt.session.give_up())


def introduce(prompt: Prompt) -> Frame:
    session = prompt.session
    clue = prompt.sample_clue
    if session.only_row is not None:
        return Frame(session, [_dim("Type the best word for the next row, and I mark it.")])
    if session.host:
        return Frame(session, captions=[_dim("Type a word, or hint, or help.")])
    if session.coaching:
        line = f"Type your word, then its clue, like {clue}. Or hint, or help."
    elif session.match.has_several_boards:
        line = f"Type the clues on one line or board by board, like {clue}, or help."
    else:
        line = f"Type each clue, like {clue}, or help."
    return Frame(session, captions=[_dim(line), draw_legend(prompt.settings.active_theme)])


class Quit(Exception):
    """The player wants to stop."""


def quit_game(prompt: Prompt) -> Frame:
    raise Quit


def suggest_word(session: Session, typed: str) -> str:
    """Return "did you mean WORD?" with a familiar word that is spelt like `typed`, or "".

    Nothing is suggested when the coach is on, since the player then wants to find the words
    unaided.
    """
    near = None if session.coaching else session.match.vocabulary.find_nearest(typed)
    return f"did you mean {session.match.vocabulary.show(near)}?" if near else ""


def _judge_word(prompt: Prompt, word: str) -> RenderableType:
    """Return a comment on the word that the player is thinking of playing.

    With the coach on, the comment is a grade. Otherwise it compares the word with the guess that
    the bot has proposed.
    """
    session = prompt.session
    position = prompt.session.position
    bot = prompt.session.bot
    if session.coaching and not session.is_stuck:
        # This is imported only when it is needed, so that wordlebot starts sooner.
        from wordlebot._cli.prompt.marking import check

        return check(prompt, word)
    if session.proposal and word != session.proposal.word:
        theirs, ours = bot.compare(position, [word, session.proposal.word], prompt.progress)
        return advice.comparison(position, theirs, ours)
    return Group()


def _warn_if_unlisted(session: Session, word: str | None) -> list[Text]:
    if not word or word in session.match.vocabulary:
        return []
    ending = f"; {near}" if (near := suggest_word(session, word)) else "."
    shown = session.match.vocabulary.show(word)
    return [safe_text(f"Warning: {shown} is not in the word list{ending}", "yellow")]


def _describe_play(before: Match, after: Match) -> str:
    word = after.vocabulary.show(after.guesses[-1])
    if not after.has_several_boards:
        return f"Played {word}, with the clue {after.boards[0].turns[-1].clue}."
    if not after.clues_due:
        return f"Played {word}."
    pairs = enumerate(zip(before.boards, after.boards, strict=True), 1)
    news = [f"board {n}: {new.turns[-1].clue}" for n, (old, new) in pairs if new.turns != old.turns]
    return f"Got {', '.join(news)}."


def _describe_row(match: Match, board: int, row: int) -> str:
    word = match.vocabulary.show(match.guesses[row])
    turns = match.boards[board].turns
    where = match.name_board(board, " on board {}")
    clue = f", with the clue {turns[row].clue}{where}" if row < len(turns) else ""
    return f"Row {row + 1} is now {word}{clue}."


def _is_between_turns(session: Session) -> bool:
    """Tell whether the boards should be drawn now.

    In a game with several boards, drawing waits until every board has its clue for the last guess,
    unless corrections to a mistyped clue are being suggested.
    """
    return bool(session.offers) or not session.match.clues_due


def _report(session: Session, receipt: str) -> Frame:
    """Return a frame that redraws the boards, and shows `receipt` to say what was just done."""
    return Frame(session, remarks=[_dim(receipt)], moved=True)


def _dim(line: str) -> Text:
    return safe_text(line, "dim")
