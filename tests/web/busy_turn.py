"""A cool check, four shots of which two hit, and three melees, by touch."""


def busy_turn(phone):
    phone.figure("Ana")
    phone.tap("Check cool", 4, 1, 6, "short range", 2, 6)
    phone.figure("Bo")
    phone.tap("short range", 0)
    phone.figure("Cruz")
    phone.tap("short range", 1, 6)
    phone.figure("Dee")
    phone.tap("medium range", 0)
    phone.tap("End turn", "More: Bo", "More: Cruz", "More: Dee", "Done")
    for _ in range(3):
        # The zombie's successes, the Reaper's, and the die that kills it.
        phone.tap(1, 2, 6)
