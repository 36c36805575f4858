# SPOILERS. Each rumour is true, half true or a trap, and which differs from campaign to campaign.
# A clue's `text` is always told. `truths` adds the line for this campaign's truth.
# `legacies`, and the rumours that start `after` others are settled, are [house].
vaccine:
  name: The Soviet Vaccine
  text: They say the Soviets made a vaccine. Some call it a cure, and some say only immunity.
  clues:
    - text: >
        A glass ampoule, empty, in a dead man's boot. The label is Cyrillic and the date is
        1983, decades before anyone was bitten. He has a bite on his forearm. It had healed.
    - text: >
        A shipping ledger lists forty crates of "veterinary serum", landed at night and sent
        inland by rail. Nobody signed for them. Somebody has paid for their refrigeration
        every quarter since.
    - text: A railwayman's diary puts the crates in a cold store at Siding Nine.
      truths:
        "true": He says that the guards there rolled up their sleeves, and none of them ever turned.
        half_true: He says that the guards there rolled up their sleeves, and it bought them a winter.
        trap: His is the third diary you have heard of, and all were left where they would be found.
    - text: The compressor at Siding Nine is still running. You can hear it from the ridge.
      truths:
        "true": A stock card, blown against the fence, reads "Batch 12, potency confirmed".
        half_true: A stock card on the fence reads "Batch 12, protective only. No effect on the turned."
        trap: So is a generator, with fresh fuel. The boot prints go in by fours and do not come out.
  legacies:
    "true":
      text: With the vaccine, a bite is only a bite. Wounds heal faster, and fewer leave lasting harm.
      heals: 1
      hardy: 2
    half_true:
      text: >-
        The serum protects the living. Fewer wounds do lasting harm, and now and then a family comes
        for it.
      hardy: 1
      people_every: 6
    trap:
      text: >-
        Friends of the thirty-one have heard the names read. Now and then they leave a kit or a
        flare at the gate.
      gear_every: 4
haven:
  name: The Untouched Country
  text: They say one country shut its ports in time, and has never had a single case.
  clues:
    - text: >
        A wind-up radio, taped to one frequency. At dusk a woman reads a shipping forecast,
        then the football results. The teams are real. The matches were played last Saturday.
    - text: >
        A tin of peaches on a rooftop, still wrapped in a little parachute. It was canned
        eleven months after the last factory you know of went dark.
    - text: A harbour pilot's log records a grey ship that stands off Gannet Point at each new moon.
      truths:
        "true": She lowers a boat, and he once saw a doctor in it, checking a child's eyes.
        half_true: She lowers a boat, and it takes the children. The parents stay on the quay.
        trap: She never lowers a boat. The lamp that calls people down to the quay is on the shore.
    - text: You have the recognition signal, three long flashes, and the moon is nearly dark.
      truths:
        "true": Tonight the forecast ends with something new. "Gannet Point, we have room."
        half_true: Tonight the forecast ends with a warning. "One boat only. We have had cases."
        trap: Tonight the forecast is word for word the first you heard. It is a tape.
  legacies:
    "true":
      text: >-
        The camp votes to stay, as the ship's landing stage. She sends food every week, and has lent
        you a surgeon who can cure injuries.
      supplies: 1
      cures: yes
    half_true:
      text: >-
        Parcels come from the children's new address, with a kit or a flare inside. The radio brings
        more jobs with clues.
      gear_every: 3
      leads: 20
    trap:
      text: >-
        Your tape brings a stranger to the gate now and then. It has also told everyone where you
        live.
      people_every: 6
      once: {threat: 2}
researcher:
  name: The Last Researcher
  text: They say one of the people who made the virus is alive, and carries a vaccine.
  clues:
    - text: >
        A zombie in the road wears a numbered ear tag, the kind used on cattle. The number is
        214. The hole has been swabbed and dressed, and the dressing is clean.
    - text: >
        A staff photograph from the Halden Institute, with eleven faces crossed out and dated.
        The twelfth has a ring round it, and on the back: "Marrow took the samples."
    - text: A pharmacy's shelves are untouched, but for a list of reagents, ticked off and signed M.
      truths:
        "true": Under it she has written "Day 90. Bitten twice now. Still myself."
        half_true: Under it she has written "Day 90. The dose holds for a week, and my hands shake."
        trap: Under it she has written "Day 90. Short of living subjects. Put the word about."
    - text: The tagged dead all wander out from one place, the old sanatorium on Halden Moor.
      truths:
        "true": A bedsheet hangs from the top floor. "IT WORKS. CANNOT GET OUT. BRING GUNS."
        half_true: A bedsheet hangs from the top floor. "TOO LATE FOR ME. THE NOTES ARE SOUND."
        trap: The newest of them is number 260. It wears a Reaper's suit.
  legacies:
    "true":
      text: Marrow holds a surgery, and people walk miles to it and stay. She can cure injuries.
      cures: yes
      people_every: 4
    half_true:
      text: >-
        The Sunday dose keeps the bitten on their feet, so wounds heal faster. The still was not
        cheap.
      heals: 1
      once: {supplies: -2}
    trap:
      text: >-
        No more of the dead wander down from Halden Moor, so the threat rises a little more slowly.
        The fire was seen for miles.
      calm_every: 6
      once: {threat: 1}
larder:
  name: The Ministry's Larder
  text: They say the government buried ten years' food for a different war, and forgot where.
  after: 1
  clues:
    - text: >-
        A biscuit, in a dead woman's cardigan. It is stamped with a crown and the words NOT FOR
        SALE. Somebody tries it, and reports that it is no worse than it was ever meant to be.
    - text: >-
        A civil servant's briefcase, still chained to the civil servant. It holds a banana skin and
        a memorandum. Depot 41 is to be disguised as something that nobody would look at twice.
    - text: The depot had a caretaker, a Mr Lumb, and you have found his carbon copies.
      truths:
        "true": Every month he writes "Stock turned, all sound", and asks again for a new broom.
        half_true: Every month he writes "Water in the lower bay", and every month it is noted.
        trap: They stop years ago at "Depot sold". Yet the biscuits keep turning up, one to a road.
    - text: >-
        A surveyor's map has one square cut neatly out. You lay it over your own, and there is the
        place.
      truths:
        "true": The foxes round there are so fat that they walk.
        half_true: >-
          The ditch below it runs white after rain, and smells of old porridge. Barley grows along
          it.
        trap: A trail of biscuits leads right up to it. They have been laid out at even paces.
  final:
    name: Depot 41
    goal: search
    briefing: >-
      The way into Depot 41 is under one of these floors, so stamp on them all. The quartermaster
      does not want hopes raised, and reads out the orders as for any other day.
    endings:
      "true": >-
        The hatch is under a square of lino. The lights still work, and go on coming on for some
        time: flour, sugar, margarine, and a quarter of a mile of biscuits. Mr Lumb is at his desk,
        long dead, with the stock book up to date. You sign for what you take, and next time you
        bring a broom.
      half_true: >-
        The hatch opens on black water, with labels floating in it. Ten years' dinners have gone to
        soup. But the top shelf is dry, and holds a dozen sealed drums of seed, with a leaflet on
        how to begin agriculture. It assumes that you have a horse.
      trap: >-
        The hatch has a bolt on the outside. Below are bare shelves, one carton of biscuits, and the
        boots of everyone who followed them here. Whoever set it has joined the dead upstairs, with
        the key still round his neck. You take the hatch off its hinges and carry it home.
  legacies:
    "true":
      text: >-
        A handcart goes to Depot 41 every week, and comes back with supplies. Everyone is sick of
        biscuits.
      supplies: 1
      once: {supplies: 4}
    half_true:
      text: The Ministry's barley adds to the supplies every week. The digging was hungry work.
      supplies: 1
      once: {supplies: -3}
    trap:
      text: >-
        The hatch from Depot 41 is now the camp's gate, and attacks are easier and cost a little
        less. The hauling took rations.
      shields: 10
      once: {supplies: -2}
drover:
  name: The Drover
  text: They say a man walks ahead of the herds with a handbell, and the dead go where he leads.
  after: 2
  clues:
    - text: >-
        A lane, trodden to paste by a thousand feet, all going one way. At the crossroads they
        turned left together. Somebody has shut the gate behind them.
    - text: >-
        A village that stood in the path of a herd, and has not lost a window. The people will not
        talk about it. Each night they leave a pie on the war memorial, and each morning the dish
        has been washed.
    - text: A shepherd's hut, with a map on the wall and the herds marked in drawing pins.
      truths:
        "true": Every line bends round the living and ends at a cliff. One bends round you.
        half_true: The lines used to bend round the living. Since spring they have gone in one circle.
        trap: Each camp has a price beside it. Those that are crossed out did not pay.
    - text: You hear the bell yourselves, at dusk, and work out where the herd must pass next.
      truths:
        "true": Chalked on the road is "KNEES GOING. STRAGGLERS GETTING AHEAD OF ME. HELP WANTED."
        half_true: It rings all night, evenly, and never once stops for breath.
        trap: A new pin is found in your own gatepost, with a note of the amount.
  final:
    name: The Bell Wether
    goal: cull
    briefing: >-
      The Drover passes this way with the herd behind him, and nobody can get near him for
      stragglers. Draw them off, and you will see who he is. The quartermaster does not believe in
      him, and gives the usual orders.
    endings:
      "true": >-
        He is seventy-four, and used to do it with sheep. He has walked nine thousand of them off
        the same cliff, and has not sat down to a meal since it began. You give him a chair. In the
        morning he shows two of your youngsters how to hold the bell.
      half_true: >-
        He has been dead since about March. The bell is tied to his wrist, and he is still walking
        his old round, with the herd behind him because of the noise. You think it over, move a few
        hurdles so that the round misses the camp, and let him get on.
      trap: >-
        He is a former estate agent, and he was bringing them to you. Your din is louder than his
        bell. The herd turns round to see about it, and he is, for the first time, in the middle.
        You find the bell afterwards, and a book of who has paid.
  legacies:
    "true":
      text: The Drover's apprentices lead the herds away, and the threat rises more slowly.
      calm_every: 3
      once: {threat: -3}
    half_true:
      text: >-
        The late Drover goes by on Thursdays, taking some of the dead with him. The threat rises a
        little more slowly.
      calm_every: 4
    trap:
      text: >-
        The villages that paid the Drover send you their gossip, so more jobs give clues. His herd
        is now nobody's.
      leads: 20
      once: {threat: 2}
wearing:
  name: The Wearing Out
  text: >-
    They say the oldest of the dead have begun to lie down, and that it is only a matter of waiting.
  after: 3
  clues:
    - text: >-
        A zombie at a bus stop, sitting down. There is not a mark on it, and it does not get up. Its
        newspaper is from the first week.
    - text: >-
        A vet's notebook, ruled in columns. She has timed the same six zombies between the same two
        lamp posts every Sunday since it began. They used to take forty seconds. Now she brings a
        flask.
    - text: A football pitch, with two hundred of them lying on it in the rain.
      truths:
        "true": Grass is growing through them. A wren has nested in one, and raised a brood.
        half_true: Those in summer clothes are past stirring. One in a new anorak turns its head.
        trap: They are all lying face down, out of the light, and the grass under them is fresh.
    - text: >-
        The vet's last page names the oldest that she knew of, and its lair. "If that one is
        failing, they all are."
      truths:
        "true": Its tracks used to go out five miles. Now they go out one, and drag.
        half_true: Its tracks are shorter in the frost, and lengthen again with every meal.
        trap: It lay still for a whole winter, she adds, and she is going to take a closer look.
  final:
    name: The Oldest Inhabitant
    goal: hunt
    briefing: >-
      This one has been dead longer than any other on record, and its bones will settle the matter.
      It may not be feeling its age. The quartermaster hands you a saw, and goes through the orders.
    endings:
      "true": >-
        The bones crumble like cheese. The camp works it out on the back of a door, twice, and gets
        six years, perhaps five, until the last of them lies down. It is a long time to keep a fence
        up. That evening somebody is seen planting asparagus.
      half_true: >-
        The joints are worn to nothing, but only where it went hungry. They do wear out, so long as
        they never feed and nobody new is bitten. It is less a deliverance than a job. You saw the
        knee in half and hang it up for teaching.
      trap: >-
        The bones are thicker than yours. They are not wearing out, they are resting, and the vet's
        flask is in the lair to prove it. You go back by the football pitch, and it is empty. From
        now on, anything found lying down is hit with a spade.
  legacies:
    "true":
      text: >-
        The dead are wearing out. The threat rises more slowly, and people with plans come to join
        you.
      calm_every: 3
      people_every: 6
    half_true:
      text: >-
        The camp knows where the dead wear thin, and teaches it. Reapers who stay at home gain
        experience.
      xp: 1
      once: {threat: -1}
    trap:
      text: >-
        Nobody steps over a body any more, so fewer wounds do lasting harm. The sleepers are up and
        about.
      hardy: 1
      once: {threat: 3}
