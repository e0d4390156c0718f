"""Writes one chat as each app exports it. A post is a sender and their text."""

import csv
import html
import io
import json
from random import Random


def share(puzzle, score, star=""):
    """Write a share. A score of 7 is a loss."""
    rows = ["⬛🟨⬛⬛🟩"] * min(score - 1, 6) + ["🟩🟩🟩🟩🟩"] * (score < 7)
    return f"Wordle {puzzle:,} {score if score < 7 else 'X'}/6{star}\n\n" + "\n".join(rows)


def draw_posts(names, puzzles, seed=0):
    draw = Random(seed)
    return [
        (name, draw.choice(["", "", "Note: phew\n"]) + share(puzzle, draw.randint(2, 7)))
        for puzzle in puzzles
        for name in names
        if draw.random() < 0.8
    ]


def whatsapp(start):
    return lambda posts: "".join(f"{start}{name}: {text}\n" for name, text in posts)


def discord_text(posts):
    messages = (f"[8/17/2026 7:10 AM] {name}\n{text}\n\n\n" for name, text in posts)
    return f"{'=' * 62}\nGuild: Home\nChannel: wordle\n{'=' * 62}\n\n{''.join(messages)}"


def discord_csv(posts):
    rows = [[f"id {name}", name, "2026-08-17T07:10:00+02:00", text, "", ""] for name, text in posts]
    header = ["AuthorID", "Author", "Date", "Content", "Attachments", "Reactions"]
    csv.writer(out := io.StringIO()).writerows([header, *rows])
    return out.getvalue()


def discord_json(posts):
    authors = ({"id": f"id {name}", "name": "x", "nickname": name} for name, _ in posts)
    messages = [
        {"id": "1", "timestamp": "2026-08-17T07:10:00+02:00", "author": author, "content": text}
        for author, (_, text) in zip(authors, posts, strict=True)
    ]
    return json.dumps({"messages": messages})


def to_markup(text):
    return html.escape(text).replace("\n", "<br>")


def discord_html(posts):
    return "<!DOCTYPE html>" + "".join(
        f"<div class=chatlog__header><span class=chatlog__author>{html.escape(name)}</span>"
        "<span class=chatlog__timestamp><a href=#>8/17/2026 7:10 AM</a></span></div>"
        '<div class="chatlog__content chatlog__markdown"><span class=chatlog__markdown-preserve>'
        f"{html.escape(text).replace('🟩', '<img class=chatlog__emoji alt=🟩>')}</span></div>"
        for name, text in posts
    )


def telegram_json(posts):
    messages = [
        {"id": 1, "from": name, "from_id": f"user {name}", "text": [{"type": "bold", "text": text}]}
        for name, text in posts
    ]
    return json.dumps({"name": "Home", "id": 1, "messages": messages})


def telegram_html(posts):
    """Write a page, in which a sender's second message in a row has no name."""
    page, last = "<html>", None
    for name, text in posts:
        sender = f'<div class="from_name">\n{html.escape(name)}\n</div>' * (name != last)
        time = '<div class="pull_right date details">07:10</div>'
        page += (
            f'<div class="body">{time}{sender}<div class="text">\n{to_markup(text)}\n</div></div>'
        )
        last = name
    return page


def slack(posts):
    return json.dumps(
        [
            {
                "user": f"U {name}",
                "ts": f"{number}.0",
                "text": text.replace("🟩", ":large_green_square:"),
                "user_profile": {"real_name": name},
            }
            for number, (name, text) in enumerate(posts)
        ]
    )


def messenger_json(posts):
    messages = [
        {"sender_name": name, "timestamp_ms": number, "content": text}
        for number, post in enumerate(posts)
        for name, text in [[part.encode().decode("latin-1") for part in post]]
    ]
    return json.dumps({"participants": [], "messages": messages[::-1]})


def messenger_html(posts):
    return "<html>" + "".join(
        f'<section class="_a6-g"><h2 class="_2ph_ _a6-h _a6-i">{html.escape(name)}</h2>'
        f'<div class="_2ph_ _a6-p"><div><div>{to_markup(text)}</div></div></div></section>'
        for name, text in reversed(posts)
    )


def sms(posts):
    """Write a backup, whose emoji are in halves."""

    def escape(text):
        data = text.encode("utf-16-be")
        return "".join(f"&#{int.from_bytes(data[n : n + 2])};" for n in range(0, len(data), 2))

    numbers = {name: f"+4477009{n:05}" for n, name in enumerate(dict(posts))}
    messages = (
        f'<sms address="{numbers[name]}" date="{number}" type="1" body="{escape(text)}" '
        f'contact_name="{escape(name)}" />'
        for number, (name, text) in enumerate(posts)
    )
    return f"<?xml version='1.0' encoding='UTF-8' ?>\n<smses>{''.join(messages)}</smses>"


android = whatsapp("17/08/2026, 07:10 - ")

WRITERS = {
    "android": android,
    "android, US": whatsapp("8/17/26, 7:10\u202fAM - "),
    "android, Spanish": whatsapp("17/8/26, 7:10\xa0a.\xa0m. - "),
    "android, Finnish": whatsapp("17.8.2026 klo 7.10 - "),
    "android, Korean": whatsapp("2026. 8. 17. 오전 7:10 - "),
    "android, Canadian French": whatsapp("2026-08-17 07 h 10 - "),
    "android, Arabic": whatsapp("\u200f١٧\u200f/٨\u200f/٢٠٢٦، ٧:١٠ ص - "),
    "iphone": whatsapp("\u200e[8/17/26, 7:10:11\u202fAM] ~\u202f"),
    "iphone, German": whatsapp("[17.08.26, 07:10:11] "),
    "iphone, Chinese": whatsapp("[2026/8/17 上午7:10:11] "),
    **{
        writer.__name__: writer
        for writer in (
            *(discord_text, discord_csv, discord_json, discord_html, telegram_json, telegram_html),
            *(slack, messenger_json, messenger_html, sms),
        )
    },
}
