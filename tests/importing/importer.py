"""Importing a file at the prompt, and reading the reply."""


def rows(reply):
    assert reply["ok"], reply["error"]
    return [(row["from"], row["to"], row["text"]) for row in reply["rows"]]


def chart(reply):
    """Its dice and rows on one line, like `d4: 1-3 Rats | 4 Bats`."""
    shown = [f"{low}{'' if low == high else f'-{high}'} {text}" for low, high, text in rows(reply)]
    return f"{reply['dice']}: {' | '.join(shown)}"


def warnings(reply):
    return " ".join(event["text"] for event in reply["events"] if event["kind"] == "warning")


def kept(reply):
    return " ".join(event["text"] for event in reply["events"] if event["kind"] == "kept")
