"""Two players, a phone each."""


def first(phone):
    return phone.page.locator(".token").first.get_attribute("data-figure")


def test_toll_bridge_from_two_windows(camp, pick_up):
    camp("options opposition player", "set dee player Sam", "start toll-bridge")
    phones = {"reaper": pick_up(), "hostile": pick_up()}
    for phone, who in zip(phones.values(), ("Sam", "The hostiles"), strict=True):
        phone.tab("More")
        phone.tap(who)
        phone.tab("Table")
    assert [first(each) for each in phones.values()] == ["Dee", "Garrity"]
    fired = set()
    while camp.game["turn"] == 1:
        up = camp.game["on_card"]
        side = camp.figure(up)["side"] if up else "reaper"
        (phone := phones[side]).catch_up(camp)
        assert phone.question is None and not phone.button("solo order").count()
        if up and not camp.figure(up)["acted"]:
            phone.tap("short range", 0)
            fired.add(up)
        else:
            phone.tap("Next card" if phone.button("Next card").is_enabled() else "End turn")
        phone.answer_the_rest()
        camp.reopen()
    assert fired == {"Ana", "Bo", "Cruz", "Dee", "Garrity", "Junior"}
