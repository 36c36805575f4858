"""Running an action as far as its answers go.

Every answer takes this path: the action starts again from the top and is fed what was stored. So
resuming after a closed lid is the ordinary case, not a special one.
"""

import re
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any

from campaign.rules.chance.answers import BY_CHANCE, Given, accept, check_names, read_answer
from campaign.rules.chance.picks import NOBODY
from campaign.rules.chance.questions import (
    Action,
    Asked,
    Choice,
    Lot,
    Pool,
    Question,
    Total,
    by_chance,
)
from campaign.rules.wording.events import Log, Refusal
from campaign.rules.wording.facts import DiceRolled
from campaign.rules.wording.names import UNPRINTABLE, fold, matches
from campaign.store.records import Answer

# With `dice: mixed`, the rolls that the player makes himself.
PLAYERS_ROLLS = (
    "hit",
    "attack",
    "defence",
    "wound",
    "cool",
    "return",
    "rumour",
    "first",
    "pips",
    "lock",
    "work",
    "injury",
)
_TITLES = {"entry": "Entry", "encounter": "Encounter check", "return": "Fate", "pips": "Move"}
_WAIT: Any = object()


class Typed:
    """Answers typed ahead. From a command line, one answer may be spread over several words."""

    def __init__(self, words: Sequence[str] = (), whole: bool = False) -> None:
        self.words = deque(words)
        self.whole = whole
        self.value: Given | None = None

    @classmethod
    def answer(cls, given: str | Given) -> "Typed":
        typed = cls([str(given)], whole=True)
        typed.value = given if isinstance(given, Given) else None
        return typed

    def take(self, question: Asked) -> str:
        text = self.words.popleft()
        if self.whole:
            return text
        if isinstance(question, Pool):
            single = r"[0-9]+,?" if question.sides > 9 else r"[0-9],?"
            spread = bool(re.fullmatch(single, text)) and text != "0"
            for _ in range(question.dice - 1):
                if spread and self.words and re.fullmatch(single, self.words[0]):
                    text += f" {self.words.popleft()}"
        elif question.key == "contacts" and fold(text) not in NOBODY and " " not in text:
            # One digit after a name is how many. A run of them is dice.
            while self.words and not _is_a_pool(" ".join(islice(self.words, 2)), self.words[0]):
                text += f" {self.words.popleft()}"
        return text


def _is_a_pool(*readings: str) -> bool:
    return any(
        re.fullmatch(r"[0-9](?:[0-9]+|[, ][0-9](?:[, ][0-9])*)|h[0-9]+|r|", t, re.I)
        for t in readings
    )


class Run:
    def __init__(
        self,
        log: Log,
        stored: Sequence[Answer],
        typed: Typed,
        seed: str | None,
        dice_option: Callable[[], str],
    ) -> None:
        self.log = log
        self.stored = deque(stored)
        self.typed = typed
        self.seed = seed
        self.dice_option = dice_option
        self.random: Random | None = None
        self.answers: list[Answer] = []
        self.question: Asked | None = None
        self.error: Refusal | None = None
        # How many events lead up to the first unanswered question. A resumed action has shown them.
        self.seen: int | None = None
        self.value: Any = None

    def drive(self, action: Action[Any] | None) -> None:
        if action is None:
            return
        try:
            question = next(action)
            while (answer := self._answer(question)) is not _WAIT:
                question = action.send(answer)
        except StopIteration as stop:
            self.value = stop.value

    def _answer(self, question: Question) -> Any:
        if isinstance(question, Lot) or self._programs(question):
            return self._roll(question)
        if self.stored:
            stored = self.stored.popleft()
            if stored == _record(question, stored.text, stored.value):
                with suppress(Refusal):
                    return self._accept(question, stored.text, stored.value)
            # Neither the later answers nor one typed for another question can be trusted now.
            self.stored.clear()
            if self.typed.words:
                self.error = Refusal("The rules have changed under this action. Answer again.")
            self.typed.words.clear()
        if self.seen is None:
            self.seen = len(self.log.events)
        if self.typed.words:
            try:
                return self._accept(question, self._next_text(question), self.typed.value)
            except Refusal as refusal:
                self.error = refusal
                self.typed.words.clear()
        self.question = question
        return _WAIT

    def _next_text(self, question: Asked) -> str:
        aside = isinstance(question, Choice) and question.aside and not self.typed.whole
        ahead = self.typed.words[0]
        # Dice or a game's result were typed for the question that comes after the aside.
        if aside and (ahead.isdecimal() or _is_a_pool(ahead) or matches(ahead, ("won", "lost"))):
            return self.typed.take(question) if not self.typed.words[0] else ""
        text = self.typed.take(question).replace("\t", " ")
        if UNPRINTABLE.search(text):
            raise Refusal("That answer has a character that cannot be shown. Type it again.")
        return text

    def _programs(self, question: Asked) -> bool:
        if not isinstance(question, Pool | Total):
            return False
        if isinstance(question, Pool) and question.computers:
            return True
        option = self.dice_option()
        if option == "mine" and isinstance(question, Pool) and question.theirs:
            return True
        return option == "app" or (option != "table" and question.key not in PLAYERS_ROLLS)

    def _accept(self, question: Asked, text: str, value: Given | None) -> Any:
        if value is not None:
            check_names(question, value)
        given = read_answer(question, text) if value is None else value
        if not isinstance(question, Pool | Total):
            answer = accept(question, given)
        elif given == BY_CHANCE:
            answer = self._roll(question)
        else:
            answer = accept(question, given)
            faces = given.faces if isinstance(question, Pool) else None
            self._tell(question, faces or [], "player", text.strip())
        self.answers.append(_record(question, text, value))
        return answer

    def _roll(self, question: Question) -> Any:
        assert isinstance(question, Pool | Total | Lot)
        self.random = self.random or Random(self.seed)
        value, faces = by_chance(question, self.random)
        if not isinstance(question, Lot):
            self._tell(question, faces, "program")
        return value

    def _tell(self, question: Pool | Total, faces: list[int], by: str, typed: str = "") -> None:
        title = _TITLES.get(question.key, question.key.capitalize())
        text = f"{title} [{' '.join(map(str, faces)) or typed}]"
        self.log.tell(DiceRolled(question.key, faces, by), text)


def _record(question: Asked, text: str, value: Given | None) -> Answer:
    dice = None
    if isinstance(question, Pool | Total):
        dice = question.dice if isinstance(question, Pool) else len(question.dice.sides)
    return Answer(question.key, question.figure, dice, text, value)
