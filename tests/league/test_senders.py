"""Who sent each share, in every kind of export."""

import json

import pytest
from chat_exports import WRITERS, android, discord_text, draw_posts, share
from helpers import TODAY

from wordlebot import WordlebotError
from wordlebot._chats.results import read_results
from wordlebot._people.shares import find_results

NAMES = ["Player A", "Zoë 🎯", "玩家 <b>", "+44 7700 900123"]
POSTS = [
    *draw_posts(NAMES, range(990, 1010)),
    ("Player A", share(1500, 3)),
    ("Player A", share(1500, 4)),
]
SUMMARY = "**Your group is on a 3 day streak!** Here are yesterday's results:\n"


def read(*pages):
    return read_results(pages, "it", TODAY)


def scores(*pages):
    players = read(*pages).players.items()
    return {name: {puzzle: one.score for puzzle, one in own.items()} for name, own in players}


@pytest.mark.parametrize("writer", WRITERS)
def test_every_export_gives_the_same_results_and_the_first_counts(writer):
    chat = read(WRITERS[writer](POSTS))
    assert chat == read(android(POSTS))
    assert sorted(chat.players) == sorted(NAMES)
    assert sum(map(len, chat.players.values())) == len(POSTS) - 1
    assert (chat.players["Player A"][1500].score, chat.conflicts) == (3, [("Player A", 1500)])


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("case", [str, str.upper])
def test_a_quoted_share_is_not_the_senders(writer, case):
    quoted = "\n".join(f"> {line}" for line in case(share(900, 2)).split("\n"))
    liked = f"Liked “{case(share(901, 2))}”"
    posts = [("A", f"{quoted}\nwow"), ("A", liked), ("A", share(902, 4))]
    assert scores(WRITERS[writer](posts)) == {"A": {902: 4}}


@pytest.mark.parametrize(
    "page",
    [
        json.dumps({"messages": [{"from": "A", "forwarded_from": None, "text": share(9, 2)}]}),
        json.dumps([{"user": "U", "text": "look", "attachments": [{"text": share(9, 2)}]}]),
        discord_text([("A", f"look\n\n{{Forwarded Message}}\n{share(9, 2)}")]),
        '<div class="from_name">A</div><div class="forwarded body"><div class="from_name">B</div>'
        '<div class="text">Wordle 900 2/6</div></div><div class="text">look</div>',
        '<span class="chatlog__author">A</span><div class="chatlog__reply"><div>Wordle 900 2/6'
        '</div></div><div class="chatlog__content">wow</div>',
    ],
)
def test_a_forwarded_share_is_nobodys(page):
    assert scores(page) == {}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Wordle 1,886 4/6*", (4, 0, True)),
        (share(1886, 7), (7, 6, False)),
        (f"{share(1886, 3, '*')} <This message was edited>", (3, 3, True)),
        (share(1886, 3).replace("🟩", "🟧").replace("🟨", "🟦"), (3, 3, False)),
        (share(1886, 4)[:-12], (4, 0, False)),
        (share(1886, 3).replace("3/6", "2/6"), None),
        (share(1886, 7).replace("X/6", "6/6"), None),
    ],
)
def test_a_share_gives_its_score_unless_its_rows_deny_it(text, found):
    [(puzzle, result)] = find_results(text)
    assert (puzzle, result and (result.score, len(result.rows), result.hard)) == (1886, found)


def test_a_repost_counts_once_and_two_people_may_have_the_same_rows():
    posts = [("A", "Wordle 900 3/6"), *[("A", share(900, 3)), ("B", share(900, 3))] * 2]
    chat = read(android([*posts, ("B", share(9999, 3)), ("B", "Nerdle 900 2/6")]))
    assert chat.players["A"] == chat.players["B"] == {900: find_results(share(900, 3))[0][1]}
    assert (chat.conflicts, chat.unreadable) == ([], 1)


def test_the_wordle_apps_summaries_are_of_the_day_before():
    def post(day, author, content):
        return {"timestamp": f"2026-08-{day}T00:30:00+02:00", "author": author, "content": content}

    app = {"id": "7", "name": "Wordle", "isBot": True}
    messages = [
        post(17, {"id": "1", "name": "a_a", "nickname": "Old"}, share(1885, 3)),
        post(18, app, f"{SUMMARY}👑 3/6: <@1> @Player B\nX/6: @C"),
        post(18, app, share(1886, 2)),
        post(19, {"id": "1", "name": "a_a", "nickname": "A"}, "hello"),
        post(19, app, f"{SUMMARY}5/6: @A"),
    ]
    found = scores(json.dumps({"messages": messages}))
    assert found == {"A": {1885: 3, 1886: 5}, "Player B": {1885: 3}, "C": {1885: 7}}


@pytest.mark.parametrize(
    ("days", "puzzles"),
    [
        (["8/2/2026", "8/3/2026"], [1869, 1870]),
        (["02.08.2026", "03.08.2026"], [1869, 1870]),
        (["8/2/2026"], []),
    ],
)
def test_a_summary_counts_only_if_its_date_is_clear(days, puzzles):
    chat = read("".join(f"[{day} 7:30] Wordle#2092\n{SUMMARY}3/6: @A\n\n" for day in days))
    assert (list(chat.players.get("A", [])), chat.undated) == (puzzles, len(days) - len(puzzles))


def test_slack_names_people_by_its_list_of_users_and_numbers_namesakes():
    users = [{"id": key, "name": "x", "profile": {"real_name": "A"}} for key in ("U1", "U2")]
    posts = [{"user": key, "ts": "1.0", "text": share(900, 3)} for key in ("U1", "U2")]
    assert list(scores(json.dumps(posts), json.dumps(users))) == ["A", "A (2)"]


def test_a_group_text_is_of_its_sender_and_a_sent_one_is_mine():
    group = (
        '<mms date="{}" msg_box="{}" address="+15550001111~+15550002222" contact_name="B, A">'
        '<parts><part ct="text/plain" text="Wordle 900 {}/6"/></parts><addrs>'
        '<addr address="5550002222" type="151"/><addr address="5550001111" type="137"/>'
        "</addrs></mms>"
    )
    hello = '<sms address="+15550001111" date="1" type="1" body="hi" contact_name="A"/>'
    backup = f"<smses>{hello}{group.format(2, 1, 3)}{group.format(3, 2, 4)}</smses>"
    assert scores(backup) == {"A": {900: 3}, "Me": {900: 4}}


@pytest.mark.parametrize("page", ['{"messages": [{"from"', "<smses><sms"])
def test_a_damaged_export_is_refused_with_its_cause(page):
    with pytest.raises(WordlebotError, match=r"cannot read it: its \w+ is damaged or cut short"):
        read(page)
