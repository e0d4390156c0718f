"""All that can be typed at the prompt. To add a command, write its handler and list it in COMMANDS.

A handler gets the prompt and the arguments that its parser found, and returns a frame.
"""

from collections.abc import Callable
from enum import Flag, auto
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import safe_text
from wordlebot._cli.prompt.screen import Frame, Prompt
from wordlebot._cli.views import advice
from wordlebot._cli.views.keyboard import draw_legend
from wordlebot._cli.views.tables import glossary
from wordlebot._cli.views.words import word_list, words_by_board, words_left
from wordlebot._coach.hints import HintLevel, find_hints
from wordlebot._coach.repairs import Repair
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError, pluralize
from wordlebot._play.rows import read_row
from wordlebot._play.session import Session

_WORDS_TO_LIST = 80  # the most words to list; with the prompts, they fit a screen of 80 by 24
_DEFAULT_TOP, _LARGEST_TOP = 5, 100
_GOOD_GUESSES = 3
# These are other names that people try for the commands.
_OTHER_WORDS = {"back": "undo", "cancel": "undo", "next": "skip", "stop": "quit"}


Handler = Callable[..., Frame]  # takes the prompt, and then the command's arguments
Arguments = tuple[Any, ...]


# Handlers


def play_row(prompt: Prompt, word: str | None, clues: tuple[str, ...] = ()) -> Frame:
    before = prompt.session
    after = prompt.session.play(word, clues)
    receipt = [] if after.host else [_dim(_describe_play(before.match, after.match))]
    return Frame(
        after, _warn_if_unlisted(after, word), captions=receipt, moved=_is_between_turns(after)
    )


def play_picture(prompt: Prompt, path: Path) -> Frame:
    from wordlebot._pictures.reader import read_file  # imported late: it loads Pillow
    from wordlebot._pictures.reading import pick_only_game

    before = prompt.session
    reading = pick_only_game(read_file(path, before.match.vocabulary))
    if before.match.guesses:  # The picture must start with these rows, so none is missing above.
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
    """Explain the proposal, or give the reasons against any other word as a review would."""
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
    from wordlebot._cli.prompt.marking import explain  # imported late, for a quick start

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
    """List the words that fit. `number` is how many to list or, on several boards, which board."""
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
    position, bot = prompt.session.position, prompt.session.bot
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


def show_help(prompt: Prompt) -> Frame:
    """List what can be typed in this game.

    The examples are in lower case or are not words, so that the coach never seems to name the
    answer.
    """
    session = prompt.session
    lines = list[RenderableType]()
    if not session.host:
        lines.append(f"Type the colours that the guess got, like {prompt.sample_clue}:")
        lines.append(draw_legend(prompt.settings.active_theme) + Text("; or 2, 1, 0; or emoji."))
    usages = [*ROW_USAGE, *(usage for command in COMMANDS for usage in command.usage)]
    entries = [(typed, does) for typed, does, when in usages if when in _situation(session)]
    return Frame(session, [Group(*lines, glossary(entries))])


def introduce(prompt: Prompt) -> Frame:
    session, clue = prompt.session, prompt.sample_clue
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


# These parse what follows a command's name. Each returns None if the line is not that command after
# all.


def _read_nothing(prompt: Prompt, text: str) -> Arguments | None:
    return None if text else ()


def _read_any_number(prompt: Prompt, text: str) -> Arguments | None:
    return (int(text),) if text.isdecimal() else _read_nothing(prompt, text)


def _read_word(prompt: Prompt, text: str) -> Arguments | None:
    return (prompt.session.match.vocabulary.read(text),) if len(text.split()) == 1 else None


def _read_any_word(prompt: Prompt, text: str) -> Arguments | None:
    return _read_word(prompt, text) if text else ()


def _read_hosted_word(prompt: Prompt, text: str) -> Arguments | None:
    return _read_word(prompt, text) if prompt.session.host else None


def _read_fix(prompt: Prompt, text: str) -> Arguments:
    """Read a row's number, on several boards a board's, and then a word, a clue or both."""
    match = prompt.session.match
    sample = prompt.sample_clue
    parts = text.split()
    several = match.has_several_boards
    names_board = several and len(parts) > 2 and parts[1].isdecimal() and len(parts[1]) < 3
    row_start = 2 if names_board else 1
    # On several boards, a clue needs a board's number.
    most_clues = 0 if several and not names_board else 1
    if len(parts) > 1 and parts[0].isdecimal():
        word, clues = read_row(" ".join(parts[row_start:]), match, prompt.settings.emoji)
        if len(clues) <= most_clues:
            board = int(parts[1]) - 1 if names_board else 0
            return int(parts[0]) - 1, word, clues[0] if clues else None, board
    if several:
        raise WordlebotError(f"fix takes a row, a board and a clue: fix 1 2 {sample}")
    raise WordlebotError(f"fix takes a row and a clue: fix 1 {sample}")


# The table of commands


class When(Flag):
    """The games in which `help` offers a line. A game must have all of a line's flags."""

    ALWAYS = 0
    TYPING = auto()  # the player types the clues
    HOSTED = auto()  # wordlebot gives the clues
    ADVISED = auto()
    COACHED = auto()
    ONE_BOARD = auto()
    SEVERAL_BOARDS = auto()


class Usage(NamedTuple):
    """A line of `help`."""

    typed: str
    does: str
    when: When = When.ALWAYS


class Command(NamedTuple):
    """Something to type at the prompt."""

    name: str
    handle: Handler
    usage: list[Usage]
    parse: Callable[[Prompt, str], Arguments | None] = _read_nothing
    # In a list of short words, a name such as "skip" may also be a word. A reserved name is always
    # the command. Any other is a guess, unless the coach is on or it is typed as "/skip".
    reserved: bool = False
    aliases: tuple[str, ...] = ()  # other names, which are never taken for guesses

    def is_offered(self, session: Session) -> bool:
        return not self.usage or any(usage.when in _situation(session) for usage in self.usage)


ROW_USAGE = [
    Usage("WORD CLUE", "play a word of your own", When.TYPING),
    Usage("WORD", "check it, then play it", When.TYPING),
    Usage("WORD", "play it", When.HOSTED),
    Usage("PICTURE", "drag a screenshot here", When.TYPING),
    Usage("CLUE, CLUE", "one for each open board", When.TYPING | When.SEVERAL_BOARDS),
    Usage("Enter", "take a clue, if one is offered", When.TYPING | When.SEVERAL_BOARDS),
]
COMMANDS = [
    Command(
        "play",
        play_row,
        [Usage("play WORD", "the same, if it is a command", When.HOSTED)],
        _read_hosted_word,
    ),
    Command("try", try_word, [Usage("try WORD", "only check it")], _read_word),
    Command(
        "hint",
        give_hint,
        [
            Usage("hint", "a nudge, and then more", When.ONE_BOARD),
            Usage("hint [N]", "a nudge, for board N", When.SEVERAL_BOARDS),
        ],
        _read_any_number,
    ),
    Command("skip", skip_proposal, [Usage("skip", "ask for another guess", When.ADVISED)]),
    Command(
        "why",
        explain_word,
        [
            Usage("why [WORD]", "explain my guess, or any", When.ADVISED),
            Usage("why WORD", "what is wrong with it", When.COACHED),
        ],
        _read_any_word,
    ),
    Command("undo", undo, [Usage("undo", "take back your last step")], reserved=True),
    Command(
        "fix",
        fix_row,
        [
            Usage("fix ROW N CLUE", "change board N's clue", When.TYPING | When.SEVERAL_BOARDS),
            Usage("fix ROW CLUE", "change a row's clue", When.TYPING | When.ONE_BOARD),
            Usage("fix ROW WORD", "or its word", When.TYPING),
        ],
        _read_fix,
        reserved=True,
    ),
    Command(
        "list",
        list_words,
        [
            Usage("list [N]", "the words that fit", When.ONE_BOARD),
            Usage("list [N]", "the words that fit board N", When.SEVERAL_BOARDS),
        ],
        _read_any_number,
        reserved=True,
    ),
    Command(
        "top", rank_guesses, [Usage("top [N]", "the best guesses")], _read_any_number, reserved=True
    ),
    Command(
        "use grids",
        use_grids,
        [
            Usage("(paste)", "use friends' share grids", When.TYPING | When.ONE_BOARD),
            Usage(
                "use grids", "let the coach use them", When.TYPING | When.ONE_BOARD | When.COACHED
            ),
        ],
    ),
    Command(
        "drop grids",
        drop_grids,
        [Usage("drop grids", "forget the pasted grids", When.TYPING | When.ONE_BOARD)],
    ),
    Command("give up", give_up, [Usage("give up", "show the word", When.HOSTED)]),
    Command("help", show_help, [], reserved=True, aliases=("?",)),
    Command("quit", quit_game, [Usage("quit", "stop here")], reserved=True, aliases=("q", "exit")),
]


def _situation(session: Session) -> When:
    return (
        (When.HOSTED if session.host else When.TYPING)
        | (When.COACHED if session.coaching else When.ADVISED)
        | (When.SEVERAL_BOARDS if session.match.has_several_boards else When.ONE_BOARD)
    )


def suggest_spelling(session: Session, line: str) -> str:
    """Suggest the nearest command or word, if one is near. The coach names no word."""
    from difflib import get_close_matches  # imported late, as it is seldom needed

    vocabulary = session.match.vocabulary
    first = line.lower().split()[0]
    names = [command.name for command in COMMANDS if command.name != "play"]
    for typed in _OTHER_WORDS.get(first, line.lower()), first:
        if near := get_close_matches(typed, names, 1, 0.7):
            return f"did you mean {near[0]}?"
    if session.coaching or len(line.split()) > 2:  # a longer line is taken for talk
        return ""
    known = vocabulary.without_offensive(vocabulary.familiar_words)
    near = get_close_matches(first, [word for word in known if word in vocabulary], 1, 0.7)
    return f"did you mean {vocabulary.show(near[0])}?" if near else ""


def _judge_word(prompt: Prompt, word: str) -> RenderableType:
    """Have the coach grade the player's word, or the bot compare it with its own proposal."""
    session = prompt.session
    position = prompt.session.position
    bot = prompt.session.bot
    if session.coaching and not session.is_stuck:
        from wordlebot._cli.prompt.marking import check  # imported late, for a quick start

        return check(prompt, word)
    if session.proposal and word != session.proposal.word:
        theirs, ours = bot.compare(position, [word, session.proposal.word], prompt.progress)
        return advice.comparison(position, theirs, ours)
    return Group()


def _warn_if_unlisted(session: Session, word: str | None) -> list[Text]:
    if not word or word in session.match.vocabulary:
        return []
    ending = f"; {near}" if (near := suggest_spelling(session, word)) else "."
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
    """Tell whether to draw the boards, which is not done between the clues of one turn."""
    return bool(session.offers) or not session.match.clues_due


def _report(session: Session, receipt: str) -> Frame:
    """Say in one line what was done, so that nothing happens unseen, and draw the boards."""
    return Frame(session, remarks=[_dim(receipt)], moved=True)


def _dim(line: str) -> Text:
    return safe_text(line, "dim")
