"""A cool check, four shots of which two hit, and three melees, by touch."""


def busy_turn(phone):
    phone.figure("Ana")
    phone.tap("Cool", 4, 5, "short range", 2, 6)
    phone.figure("Bo")
    phone.tap("short range", 0)
    phone.figure("Cruz")
    phone.tap("short range", 1, 2)
    phone.figure("Dee")
    phone.tap("medium range", 0)
    phone.tap("End turn", "More: Bo", "More: Cruz", "More: Dee", "Done")
    for _ in range(3):
        print(phone.question)
        phone.tap(0)
        print(phone.question)
        phone.tap(2)
        print(phone.question)
        phone.tap(6)
