from wordlebot._analysis import bench as measure
from wordlebot._cli import starting
from wordlebot._cli.benching import Lists, Puzzles, listed_games, real_puzzles
from wordlebot._cli.options import Exact, Jobs, Json, MatchOptions, Opener
from wordlebot._cli.screen import progress, say, say_json, show, warn
from wordlebot._cli.views.bench import summary
from wordlebot._errors import BadOption
from wordlebot._rules.match import Match
from wordlebot._rules.vocabulary import is_listed
from wordlebot._solver.bot import Bot
from wordlebot._store.matches import new_match

_KEYS = (
    *("games", "total", "mean", "standard_error", "weighted_mean"),
    *("worst", "lost", "loss_chance", "proven"),
)


def bench(
    options: MatchOptions,
    lists: Lists,
    puzzles: Puzzles,
    opener: Opener = None,
    exact: Exact = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Measure the bot on every answer, on drawn games or on real puzzles.

    Example: wordlebot bench --words classic --hard
    """
    _check(options, lists, puzzles)
    settings = starting.settings_for(options, opener=opener)
    setup = starting.setup_for(options, settings)
    match = new_match(setup, warn)
    if not is_listed(match.vocabulary):
        raise BadOption("bench makes no sense with --words any; use wordlebot judge")
    bot = starting.with_opening(
        starting.new_bot(match, setup, exact=exact, jobs=jobs), match, settings
    )

    results = list[measure.Result]()
    try:
        with progress("Playing") as bar:
            if puzzles.since:
                games, total = real_puzzles(
                    bot, match, setup.recipe, puzzles.since, puzzles, settings
                )
            else:
                games, total = listed_games(bot, match, lists, bar)
            for result in games:
                results.append(result)
                bar(len(results), total)
    except KeyboardInterrupt:
        if results:
            say("Stopped. These are the games so far.", stderr=True)
            _report(results, bot, match, puzzles, as_json)
        raise
    _report(results, bot, match, puzzles, as_json)


def _check(options: MatchOptions, lists: Lists, puzzles: Puzzles) -> None:
    others = _flags(lists)
    if options.day or (options.boards or 1) > 1:
        others.append("--date" if options.day else "--boards")
    if options.absurdle:
        raise BadOption("Absurdle has only one game; see it with wordlebot solve --absurdle")
    if _flags(puzzles) and not puzzles.since:
        raise BadOption(f"{_flags(puzzles)[0]} needs --since")
    if puzzles.since and others:
        raise BadOption(f"{others[0]} makes no sense with --since")
    if puzzles.max_grids is not None and puzzles.grids is None:
        raise BadOption("--max-grids needs --grids")
    if lists.answers and len(_flags(lists)) > 1:
        raise BadOption(f"{_flags(lists)[1]} makes no sense with --answers")


def _flags(group: Lists | Puzzles) -> list[str]:
    """Those of a group that were given."""
    return ["--" + key.replace("_", "-") for key, value in vars(group).items() if value is not None]


def _report(
    results: list[measure.Result], bot: Bot, match: Match, puzzles: Puzzles, as_json: bool
) -> None:
    report = measure.Report(results, match.vocabulary.max_turns)
    if not as_json:
        show(summary(report, match, bot.opening))
        return
    content = {key: getattr(report, key) for key in _KEYS}
    content["distribution"] = dict(sorted(report.distribution.items()))
    say_json(content | {"bits": report.bits} if puzzles.since else content)
