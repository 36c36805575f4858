import pytest


@pytest.mark.parametrize(
    ("left", "result", "joins"),
    [(False, "won", True), (False, "lost", False), (True, "lost", True)],
)
def test_a_survivor_joins_if_he_left_or_stands_after_a_win(camp, left, result, joins):
    camp.start("--team ana", humans=[{"who": "survivor", "name": "Sam", "where": "Gate"}])
    camp(*["leave sam"] * left, "leave ana", f"finish {result} 1")
    question = camp.last["question"]
    assert (question and question["key"]) == ("join" if joins else None)
