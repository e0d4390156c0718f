"""`wordlebot practice --mistakes`: positions for one move each, which is marked at once."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from wordlebot._analysis.drills import choose_round, make_position, name_drill
from wordlebot._analysis.faults import Kind
from wordlebot._analysis.insights import Mistake, list_mistakes
from wordlebot._analysis.reasons import find_reasons
from wordlebot._analysis.skill import GOOD_MARK, find_positions, mark_word
from wordlebot._analysis.stats import RatedGame
from wordlebot._cli.context import GameContext
from wordlebot._cli.output import at_terminal, rating_bar, say, show, warn
from wordlebot._cli.prompt.dialogue import Dialogue, choose_screen
from wordlebot._cli.prompt.questions import confirm_going_on
from wordlebot._cli.views.verdicts import drill_result
from wordlebot._game.hosts import SecretHost
from wordlebot._game.outcome import Ending
from wordlebot._messages import WordlebotError, ignore, pluralize
from wordlebot._play.session import Session
from wordlebot._record.drill_streaks import load_streaks, record_drill
from wordlebot._record.marks import rate_unaided_games
from wordlebot._record.saved_games import SavedGame


def run_drills(context: GameContext, seed: int | None) -> None:
    with rating_bar() as bar:
        counted = context.record.list_counted(context.setup.series)
        games = rate_unaided_games(context.record, counted, bar)
    draw, results = Random(seed), list[bool]()
    drills = choose_round(list_mistakes(list(games)), load_streaks(warn), draw)
    if context.settings.sources["hard"] == "default" and games:
        # Fresh positions follow the rules that the player last played by.
        context = replace(
            context, setup=replace(context.setup, hard=list(games.values())[-1].setup.hard)
        )
    screen = choose_screen(context.settings)  # one for all, as it holds the lines that came early
    with suppress(EOFError):
        for number, drill in enumerate(drills, 1):
            if number > 1 and at_terminal() and not confirm_going_on("Next drill?"):
                break
            start, origin = _set_up(context, drill, games, draw)
            mode = ", hard mode" if start.match.hard else ""
            title = f"Drill {number} of {len(drills)}: {origin}{mode}"
            unsaved = SavedGame.from_match(context.setup, start.match)
            dialogue = Dialogue(start, unsaved, context, screen, record=False)
            if (was_right := _play_drill(dialogue, title, drill)) is None:
                break
            record_drill(name_drill(drill), warn, was_right=was_right)
            results.append(was_right)
    if results:
        tally = f"{sum(results)} right of {pluralize(len(results), 'drill')}"
        say(f"{tally}. What you get right comes back less often.", "bold")


def _set_up(
    context: GameContext, drill: Mistake | Kind, games: dict[RatedGame, SavedGame], draw: Random
) -> tuple[Session, str]:
    """Make the session of a drill, and say where its position comes from."""
    if isinstance(drill, Mistake):
        game = games[drill.game]
        with suppress(WordlebotError):  # its word file may be gone
            whole = game.restore_match(context.record.load_history, ignore).with_fallback_words()
            answers = whole.found_answers or tuple(whole.boards[0].candidates)[:1]
            match = whole.rewind_to(drill.row)
            session = Session(match, game.setup.new_bot(match), SecretHost(answers), coaching=True)
            return replace(session, only_row=drill.row), f"your game of {game.setup.day}"
    bot, kind = context.new_bot(), drill if isinstance(drill, Kind) else Kind(drill.mark.kind)
    match, answer = make_position(bot, context.match, kind, draw)
    session = Session(match, bot, SecretHost((answer,)), coaching=True, only_row=len(match.guesses))
    return session, "a fresh position"


def _play_drill(dialogue: Dialogue, title: str, drill: Mistake | Kind) -> bool | None:
    """Let the player move, and mark the move. Return whether it was good, or None after `quit`."""
    start = dialogue.session
    dialogue.play(title)
    if not dialogue.session.outcome.is_over:
        return None
    positions, show_word = find_positions(start.match), start.match.vocabulary.show
    if dialogue.session.outcome.ending is Ending.GAVE_UP:
        say(f"I would play {show_word(start.bot.best(positions[-1]).word)}.", "bold")
        say()
        return False
    mark = mark_word(start.bot, positions, dialogue.session.match.guesses[-1])
    played_then = drill.game.guesses[drill.row] if isinstance(drill, Mistake) else None
    show(drill_result(mark, find_reasons(start.bot, mark), played_then), "")
    return mark.skill >= GOOD_MARK
