"""What makes the tests quick. Only `guessing` changes a result, and a test has to ask for it."""

from hashlib import sha256
from unittest.mock import patch

import sqlalchemy
from msgspec import json

from campaign.content.files import durable
from campaign.content.parsing import composing
from campaign.generator import vetting
from campaign.generator.judging import Judge
from campaign.store import save


def guessing():
    """A mission's danger is its first guess, without the seconds of games that confirm it."""
    return patch.object(Judge, "confirm", lambda judge, *_: judge.guess())


class RememberedGames:
    """Stands in for the workers. A batch of seeded games is played here, and only once."""

    def __init__(self):
        self.tallies = {}

    def map(self, play, batches):
        digest = sha256(json.encode(play.args)).digest()
        for batch in batches:
            if (digest, batch) not in self.tallies:
                self.tallies[digest, batch] = play(batch)
            yield self.tallies[digest, batch]


def remember_games(monkeypatch):
    confirm, games = Judge.confirm, RememberedGames()
    monkeypatch.setattr(
        Judge, "confirm", lambda judge, seed, _, *more: confirm(judge, seed, games, *more)
    )


def remember_yaml(monkeypatch):
    """Many tests write the same file. Its tree is kept, and is read and checked each time."""
    compose, trees = composing.compose, {}

    def once(text, file):
        if len(text) > 100_000:
            return compose(text, file)
        if (key := (text, composing._LOADER)) not in trees:
            trees[key] = compose(text, file)
        return trees[key]

    monkeypatch.setattr(composing, "compose", once)
    # A refused board tries the same hands each time, and writes each out to check it.
    as_yaml, texts = vetting.as_yaml, {}

    def written_once(scenario):
        if (key := json.encode(scenario)) not in texts:
            texts[key] = as_yaml(scenario)
        return texts[key]

    monkeypatch.setattr(vetting, "as_yaml", written_once)


def remember_statements(monkeypatch):
    """An engine compiles every statement afresh, and each test makes several engines."""
    with sqlalchemy.create_engine("sqlite://", poolclass=sqlalchemy.NullPool).connect() as first:
        dialect, options = first.dialect, {"compiled_cache": {}}

    def engine(url, poolclass, creator=None, **more):
        if creator is None or more:
            more |= {"creator": creator} if creator else {}
            return sqlalchemy.create_engine(url, poolclass=poolclass, **more)
        pool = poolclass(creator, dialect=dialect)
        return sqlalchemy.Engine(pool, dialect, url, query_cache_size=0, execution_options=options)

    monkeypatch.setattr(save, "create_engine", engine)


def skip_flushes(monkeypatch):
    """For tests in which the power never fails."""

    def lock(self, connection, *statements):
        self._patiently(connection, "PRAGMA synchronous=OFF", *statements)

    monkeypatch.setattr(save.Save, "_lock", lock)
    monkeypatch.setattr(durable, "_flush", lambda _: None)
