"""The same odds from icepool, written from the rulebook and sharing no code with the program."""

from fractions import Fraction

from icepool import Die, d6


def hits(dice, needs):
    return dice @ (d6 >= needs).map({True: 1, False: 0})


def shot(dice, needs, kills_on):
    return hits(dice, needs).map(lambda n: hits(n, kills_on) > 0).probability(True)


def cool(dice, needs):
    def score(faces):
        return max(faces) + max(faces.count(6) - 1, 0)

    return d6.pool(dice).expand().map(score, star=False).probability(">=", needs)


def melee(dice, against, wounds, to_the_end):
    """States are wounds 0 to 2, 3 for unconscious, -1 for a kill, and 100 for dead."""
    harm = d6.map({1: 0, 2: 0, 3: 1, 4: 1, 5: 1, 6: 100})

    def exchange(state):
        if state not in (0, 1, 2):
            return state

        def land(margin):
            if margin >= 0:
                return hits(margin, 6).map(lambda sixes: -1 if sixes else state)
            return (-margin @ harm).map(
                lambda total: 100 if total >= 100 else min(state + total, 3)
            )

        return (hits(dice, 6 if state else 4) - hits(against, 4)).map(land)

    end = Die([wounds]).map(exchange, repeat="inf" if to_the_end else 1)
    names = {-1: "killed", 3: "unconscious", 100: "dead", wounds: "nothing"}
    outcomes = {}
    for state in end.outcomes():
        name = names.get(state, "wounded")
        outcomes[name] = outcomes.get(name, Fraction()) + end.probability(state)
    return {name: chance for name, chance in outcomes.items() if chance}
