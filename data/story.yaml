# What a campaign's story is made of, all [house]. To change any, put its lines in story.yaml in your own folder.

# People. A camp's first have the `founders`' trades. Surnames are for strangers, and for when the names run out.
founders: [quartermaster, cook, nurse]
trades: [
  cook, nurse, mechanic, teacher, bookmaker, poacher, fiddler, gardener, carpenter, barber, plumber, solicitor,
  undertaker, beekeeper, blacksmith, brewer, bus driver, electrician, librarian, midwife, roofer, tailor, window cleaner,
]
names: [
  Ada, Agnes, Alf, Amos, Anil, Avril, Babs, Barney, Basil, Beryl, Bilal, Brenda, Cedric, Clem, Colm, Connie, Cyril,
  Daphne, Declan, Dilys, Dot, Dougal, Edgar, Effie, Elsie, Emeka, Enid, Ernie, Farah, Fergus, Flo, Frank, Freda,
  Gareth, Gil, Gladys, Gopal, Gwen, Hamid, Hattie, Hector, Hester, Hilda, Huw, Ida, Ifan, Imran, Iris, Ivor, Ivy,
  Jamal, Janet, Jarvis, Jean, Joss, June, Kamala, Keith, Ken, Kit, Kwame, Lal, Len, Lettie, Lionel, Lorna, Mabel,
  Malik, Marge, Mervyn, Mina, Morag, Nan, Neville, Nisha, Noel, Norah, Olive, Omar, Orla, Osian, Ossie, Pat, Pearl,
  Percy, Phyllis, Piotr, Queenie, Rahul, Ravi, Reg, Rhoda, Rita, Rufus, Sadie, Sid, Stan, Sunita, Sybil, Tariq,
  Ted, Thora, Trevor, Trudy, Una, Usha, Val, Vic, Vikram, Viv, Walt, Wanda, Wilf, Winnie, Yasmin, Yvonne, Zainab, Zoltan,
]
surnames: [
  Ackroyd, Bassey, Catchpole, Drabble, Entwistle, Fazal, Gosling, Hibbert, Inchbald, Jellicoe, Kowal, Lumb, Mensah,
  Nuttall, Oddie, Pinnock, Rahman, Sugden, Thackray, Unwin, Varley, Whybrow,
]

# Each Reaper has one. Its lines end an obituary, after the name.
traits:
  reckless: [was first through every door., regarded a plan as a sort of suggestion.]
  careful: ["checked everybody's straps, twice.", counted the rounds out and counted them in.]
  greedy: [never came home with an empty pocket., "was owed nothing by anybody, having collected."]
  devout: [said a word over every one of them., expected to be going somewhere afterwards.]
  flippant: [would have had something to say about this., was never once heard to give a straight answer.]
  stubborn: [could not be told., "was right about half the time, and certain throughout."]
  kind: [always took the cold end of the watch., knew how everybody took their tea.]
  proud: [kept the cleanest suit in the camp., would have wanted this to be longer.]
  restless: [never sat through a whole meal., always wanted to see what was round the corner.]
  gloomy: [always said that this would happen., left the bunk made and the affairs in order.]

bond_after: 5          # games from which two Reapers both came home
bond_dice: 1           # for Cool: more with the comrade standing, and fewer for a game after the loss
tally: 4               # kills in one game that are talked about

places: 8
overrun_blips: 2
promised_pay: 3        # more supplies, for a job that an event put on the board
pickets: 2             # of the camp's people, on the table when it is attacked
event_weeks: 25        # an event may come once more for each so many weeks played
trader_stock: 3
trader_weeks: 3        # between one stock and the next
salvage: 34            # per cent of its cost, for a building that is pulled down

# The foe is out from week `foe_first`, and again `foe_every` weeks after each meeting.
foe_lives: 3
foe_first: 2
foe_every: 4
foe_reward: {threat: -2}
foes:
  - name: the Drover
    why: Something at {place} walks behind the others, and they go where it wants. The foragers call it {foe}.
    has: {drives: 1}
  - name: the Tall Man
    why: A head has been seen going past the first-floor windows at {place}. That is {foe}, and it has seen the smoke.
    has: {move: 1, fear: 1}
  - name: the Lollipop Lady
    why: "{foe} stands in the road at {place}, with the sign. When it steps out, all the others cross."
    has: {guards: 2}
  - name: the Prop Forward
    why: There is one at {place} in a striped shirt, with no neck to aim at. {foe} has been through two walls that you know of.
    has: {melee: 2}
  - name: the Town Crier
    why: "{foe} has taken up a post at {place}, hat and all, and the dead come to hear the news."
    has: {calls: 2}
  - name: the Diver
    why: Something in a rubber suit came out of the water near {place}, and has not gone back. {foe} is slow to notice being shot.
    has: {hard_to_hit: 1, move: -1}
  - name: the Best Man
    why: There was a wedding at {place}. {foe} is all that is left of it, and is still going round everybody.
    has: {move: 2, melee: -1}
  - name: Mother Crake
    human: yes
    why: "{foe} has set up at {place} with a shotgun and a ledger, and has written your camp in it."
    has: {cool: 2}
  - name: the Colonel
    human: yes
    why: Somebody who was never in any army has declared martial law from {place}. {foe} has sent you a copy.
    has: {ranged: 1}
  - name: Smiling Jack
    human: yes
    why: "{foe} has been round the other camps, selling insurance. The office is at {place}, and you are next."
    has: {move: 1, melee: 1}

# What it gains from how it was beaten: `shot`, `struck`, `blasted`, or `avoided` if nobody hurt it.
nasty_lessons:
  shot:
    - {scar: a hole where one ear was, rule: "It keeps its head down now, and is harder to hit.", gains: {hard_to_hit: 1}}
    - {scar: daylight through its jaw, rule: It keeps two of the others in front of it now., gains: {guards: 2}}
  struck:
    - {scar: one arm ending in a spike of bone, rule: It has learned to use that., gains: {melee: 2}}
    - {scar: its face on sideways, rule: Nobody will want to get that close again., gains: {fear: 2}}
  blasted:
    - {scar: a hide like burnt toast, rule: A snap shot will not get through that., gains: {armour: 1}}
  avoided:
    - {rule: "It has had a good look at you, and will be quicker next time.", gains: {move: 1}}
    - {rule: It has learned to send the others round to cut you off., gains: {drives: 1}}
human_lessons:
  shot:
    - {scar: a bullet that will have to stay in, rule: There will be a lot of target practice., gains: {ranged: 1}}
    - {scar: a bad leg, rule: "Next time there will be no running, and no flinching.", gains: {cool: 2, ranged: 1, move: -1}}
  struck:
    - {scar: a flattened nose, rule: Next time there will be a cleaver., gains: {melee: 2}}
  blasted:
    - {scar: no eyebrows, rule: Nothing much will be frightening after that., gains: {cool: 2}}
  avoided:
    - {rule: Word is going round that you are all talk., gains: {cool: 1, move: 1}}
    - {rule: Your habits have been noted., gains: {ranged: 1}}

# How a deed is told, after the doer's name. The weightiest is a game's turning point.
deeds:
  died: {weight: 20, did: ["was {what}"]}
  killed the foe: {weight: 18, did: ["put down {what} for good", "made an end of {what}"]}
  laid to rest: {weight: 16, did: ["laid {other} to rest", "did the last thing that could be done for {other}"]}
  carried: {weight: 15, did: ["went back for {other}", "picked up {other} and did not let go"]}
  knocked out: {weight: 12, did: ["was {what}, and lived"]}
  slew: {weight: 11, did: ["put down {what}", "finished {what}"]}
  scarred the foe: {weight: 10, did: ["drew blood from {what}", "sent {what} off hurt"]}
  treated: {weight: 9, did: ["patched {other} up in the thick of it", "got a dressing on {other}"]}
  alone: {weight: 8, did: [was the last one standing]}
  shot a human: {weight: 7, did: ["had to kill {what}", "settled with {what}"]}
  tally: {weight: 7, did: ["notched up {count}", "accounted for {count}"]}
  did the job: {weight: 7, did: ["got the better of {what}", "stuck at {what} until it was done"]}
  fetched: {weight: 6, did: ["carried off {what}", "got away with {what}"]}
  rescued: {weight: 5, did: ["brought {other} in", "got {other} away"]}
  ran: {weight: 3, did: [panicked, lost all nerve]}
  worked: {weight: 2, did: ["made use of {what}", "thought of {what}"]}
  hurt: {weight: 3, did: [was hurt, was knocked about]}

# A briefing's line, when a site's own stranger, nasty or gang has had its ending.
spare_person:
  - "{it}, {trade}, has been keeping very still in {target} since the spring."
  - There's a tea towel hanging out of {target}. It belongs to {it}, who is {trade}, and we could use one.
spare_beast:
  - A new one has the run of {target}. We're calling it {it}, from what it's wearing.
  - Something has moved into {target} since the vacancy came up. It's known as {it}.
spare_gang:
  - Now it's {it} in {target}. They never learn from the last lot.
  - Two of {it} have taken over {target}, and are stopping our foragers.
