"""What the player reads is what happened. Each case is lines to type, then words to expect.

The words are looked for in the last reply: its events, its question or its refusal.
"""

import pytest

YARD = {
    "turns": 9,
    "options": {"dice": "table", "noise": "off"},
    "entry_points": ["Gate", "Hatch"],
    "deployment": [{"count": 8, "where": "Gate"}],
    "places": ["Pond", {"name": "Shed", "search": "finds"}, {"name": "Safe", "locked": True}],
    "humans": [
        {"who": "raider", "name": "Vic", "where": "Gate"},
        {"who": "survivor", "name": "Sam", "where": "Gate"},
    ],
    "charts": {
        "finds": {
            "dice": "d6",
            "rows": {
                "1": {"text": "A book.", "xp": 2},
                "2": {"text": "Tins.", "supplies": 3},
                "3": {"text": "A bag.", "kit": 1, "flare": 1},
                "4": {"text": "A bow.", "weapon": "crossbow"},
                "5": {"text": "A map.", "clue": 2},
                "6": {"text": "Teeth.", "zombies": 1, "where": "here"},
            },
        }
    },
}
AT_THE_TABLE = """
fire ana short | Ana, short range: 4 dice, 4+ hits
fire ana 10 h0 | Ana, short range: needs 4+. Miss.
fire ana 20.5 h1 5 | Ana, long range: needs 6. 1 hit. & It keeps coming.
fire ana 31 | out of range: rifle reaches 30"
fire ana medium h2 16 | needs 5+. 2 hits. & Kill. 7 left.
aim ana | Ana aims (+1).
set ana aim 3; fire ana short h0 | Ana, short range, aim +3: cannot miss.
set ana aim 2; fire ana short h0 | aim +2: needs 2+.
set ana wounds 1; fire ana short h0 | Ana, short range, wounded: needs 6.
set ana wounds 1; fire ana long | need 8 at long range. Aiming for 2 turns would
set ana wounds 1; set ana aim 1; fire ana long | need 7 at long range. Aiming for 1 turn more would
place 1 trooper; fire ana short h1 --at trooper | Ana at the trooper, short & No die can kill it
fire ana short h1 --at vic --cover | Vic is hit: 1 die, 3+ wounds, 6 kills & in cover: needs 5+
fire ana short h1 2 --at vic | Vic is unhurt.
fire ana short h3 333 --at vic | Vic falls unconscious, out of the fight.
fire vic short h1 3 --at bo | Bo is wounded (1 wound: move 5", +2).
set bo wounds 2; fire vic short h1 3 --at bo | Bo falls unconscious, and can be carried
fire vic short h1 6 --at bo | Bo is killed by Vic's shot.
melee cruz h1 h1 | Cruz 1, Zombie 1. No hit.
melee cruz h3 h1 11 | Cruz 3, Zombie 1. 2 hits on Zombie.
melee cruz h0 h1 6 | 1 hit on Cruz. & Cruz is killed by a zombie.
melee cruz --charge | Cruz has one action, and that takes 2.
fire ana short h0; move ana | Ana has already fired this turn.
leave ana; move ana | Ana is off the table and cannot act.
set ana status dead; move ana | Ana is dead and cannot act.
set bo wounds 3; carry ana bo | Ana picks up Bo: move 5", no firing.
set bo wounds 3; carry ana bo; z; 1; ; fire ana short | cannot fire while carrying someone
set bo wounds 3; carry ana bo; z; 1; bo | Bo is being carried. Name Ana instead.
set bo wounds 3; carry ana bo; leave ana --force | Ana and Bo are off the table and safe.
leave ana | Ana is off the table and safe.
sneak ana | Ana sneaks up to 3", unnoticed beyond 6".
flare ana | Ana fires a flare. It lights 12" around until the end of turn 3. 1 left.
flare ana --at Shed; z | The rest head for the flare at Shed.
flare ana; flare bo; flare cruz | no flares left
cool ana 3 1 | Ana, fear 1: 2 dice, 2+ passes
cool ana 6 0 | fear 5: 2 dice, 6 passes
cool ana 7 0 | fear 6: 2 dice, 2 sixes pass
cool ana 7 0 66 | needs 7, scores 7. Passed. Carry on
cool ana 8 0 | needs 8, which 2 dice cannot reach. Failed.
cool ana 2 1 | fear 0: no roll needed. Passed.
cool ana 0 0 | No nasty is near Ana.
cool ana 3 0 11; yes | Ana runs 6" from the threat.
set ana wounds 1; cool ana 3 0 11; yes | Ana runs 6" from the threat, as far as anyone would.
cool ana 3 0 11; no; z; 1; | Frozen until a check is passed: Ana.
set ana frozen yes; cool ana 0 0 | Ana can act again.
z; 1; | Cool if zombies outnumber friends by 2. & Turn 2 begins.
set bo wounds 1; z; 1; | friends by 2 (wounded Bo: equal them).
options wound_penalty per_wound; set bo wounds 2; z; 1; | Bo: unless friends outnumber zombies by 3
z; 7 | Zombies that see someone move 4" toward the nearest. Any that just lost & toward 7 o'clock
z; 7 | Who is in contact? & ana 2, bo; Enter for nobody
place 1 runner; z; 1; ; z; 1 | In sight: close 4" (runner 6"). The rest drift & ana 2, bo runner;
set bo wounds 3; z; 1 | Others within 6" of Bo feed. & or being fed on?
sneak ana; place 1 stalker; z; 1 | All but the stalker overlook Ana beyond 6".
fire bo short h0; fire dee short h0; z | The rest head for Dee's gunfire.
options noise 6; fire bo short h0; z; ; 5 | Nothing hears.
options noise 6; fire bo short h0; z; ; 6 | 1 more is drawn in.
options noise 6; fire bo short h0; fire dee short h0; z; ; 66 | 2 more are drawn in.
options noise 6; kill ana | Shots that you settle yourself still make noise.
options noise 6; kill ana; z | There were kills but no shots
options noise 6; open cruz safe h0 | Safe holds. The racket is one more noise die.
search ana pond | There is nothing to find at Pond.
search ana shed 1 | Ana searches Shed (1 of 1). & A book. Ana gains 2 xp, on coming home.
search ana shed 1; search bo shed | nothing more to find
search ana shed 2 | The team has found 3 supplies so far.
search ana shed 3 | now has 3 flares. The team now has 1 medical kit.
search ana shed 4; equip ana crossbow; equip bo rifle | Bo takes up the rifle.
search ana shed 5 | 2 clues found
search ana shed 6 | Place 1 beside Ana.
encounter finds 1 | Each Reaper gains 2 xp
encounter finds 6 | Place 1 beside the team.
place 2 brute | Place 2 brutes.
remove 3 | Removed 3 (zombie). 5 left.
set ana wounds 3 | wounds set to 3 (was 0). Status: unconscious.
set ana sneaking yes | sneaking set to yes (was no).
set ana rank Sergeant | rank set to Sergeant (was none).
set vic xp 1 | Only a Reaper has xp.
set eli aim 1 | Eli is not in a game
set ana status dead; set ana status alive | status set to standing (was dead)
fire ana short; h5 | 4 dice cannot give 5.
fire ana short; 123 | That is 3 dice, not 4. Type 4 dice like 6543,
kill ana; kill ana; kill ana; set bo wounds 1; finish won | 3 kills, +4 xp. & +2 xp, 1 wound.
finish won; 5 | The rumour roll brings nothing new.
kill ana; finish won; 5; no | won, with 1 kill. The whole team came home. 6 fit
set bo status dead; set ana xp 9; finish won; 5; no; no | Lost: Bo. 5 fit & Ana can spend
"""
IN_CAMP = """
set supplies 3; rest | 17 mouths eat 3 & The stores are empty. 1 person leaves, and
set supplies 0; rest | need 3 supplies, and the camp has none
rest | The camp loses 1 person. & Week 1 of 12 ends: 5 supplies, 11 people, threat 3.
set threat 9; rest | They are coming for the camp.
set threat 10; rest | The fence gives way & loses 4 supplies and 4 people, and the threat falls by 7
set buildings garden; rest | The garden gives +1 supply; 17 mouths eat 3 supplies.
set buildings workshop; rest | The workshop gives a medical kit;
set buildings workshop; set week 2; rest | The workshop gives a flare;
set buildings garden range; set people 7 | the range stands idle.
set buildings garden range; set people 3 | the garden and range stand idle.
set ana wounds 2; rest | Ana heals (rest): 1 wound left.
set ana wounds 1; rest | Ana heals (rest): fully fit.
set ana bed 1; rest | Ana is back on duty.
set supplies 0; set ana wounds 1; rest | With the stores empty, nobody heals.
recruit Gus | That costs the camp 2 supplies and 1 person.
set supplies 1; recruit Gus | costs the camp 1 supply, 1 person and 1 more threat.
retire fen | Fen is again one of the camp's people.
retire fen; set fen status active | Fen is no longer one of the camp's people.
set ana xp 9; improve ana ranged | Ana now has Ranged 5, and 1 xp left.
set clues 1 | clue 1 of 4
set clues 4 | That is the last clue.
"""


def cases(text):
    return [line.split(" | ") for line in text.strip().splitlines()]


@pytest.mark.parametrize(("lines", "words"), cases(AT_THE_TABLE))
def test_at_the_table(camp, lines, words):
    camp.start(**YARD)
    *first, last = map(str.strip, lines.split(";"))
    camp(*first)
    reply = camp.type(last)
    heard = [camp.said, reply.get("error"), *(reply.get("question") or {}).values()]
    told = " ".join(each for each in heard if isinstance(each, str))
    assert [each for each in words.split(" & ") if each not in told] == [], told


@pytest.mark.parametrize(("lines", "words"), cases(IN_CAMP))
def test_in_camp(keeper, lines, words):
    keeper.see_through(*lines.split("; "), pay="yes")
    told = " ".join(event["text"] for event in keeper.told)
    assert [each for each in words.split(" & ") if each not in told] == [], told
