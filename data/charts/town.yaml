about: Encounters in streets, by day
dice: 2d6
rows:
  2:
    text:
      - A bus shelter folds up like a deckchair. Something was leaning on it.
      - The doorman has left his door, and your name is not on the list.
    zombies: 1
    type: brute
  3:
    text:
      - A lollipop lady stands at her crossing, jaw hanging, and begins to shriek.
      - The market trader still has the voice for it.
    zombies: 1
    type: screamer
  4:
    text:
      - A burglar alarm finds the last of its battery.
      - An ice-cream van manages eight bars of Greensleeves.
    noise: 2
  5:
    text:
      - The queue at the cash machine turns round.
      - Two have come about the meter.
      - A pair of removal men put down the sofa.
    zombies: 2
  6:
    text:
      - Half a cyclist drags itself out from under a van.
      - Something is coming along the gutter, hand over hand.
      - The speed bump moves.
    zombies: 1
    type: crawler
    where: scattered
  7:
    text:
      - Every pigeon on the street goes up at once. Then nothing.
      - The traffic lights change. Somebody on the team stops.
      - A curtain twitches. It is only a cat, and it looks well fed.
  8:
    text:
      - Someone's boot finds the only bottle in the road.
      - A shopping trolley sets off downhill by itself.
      - A slate lets go, three floors up.
    noise: 1
  9:
    text:
      - A jogger, still in earphones, rounds the corner at a personal best.
      - A courier has lost his bicycle and none of his urgency.
      - Somebody is still running for the bus.
    zombies: 1
    type: runner
  10:
    text:
      - An ambulance stands open. The crew left their bag.
      - A first-aider's satchel hangs on the railings, with the strap bitten through.
    kit: 1
  11:
    text:
      - A manhole cover lifts. "Are you the army? You took your time."
      - A wheelie bin opens. "Is it Thursday?" says somebody with a shotgun.
    humans: 1
    who: survivor
    where: here
  12:
    text:
      - Another team's chalk marks run along a wall, and end in a map reference.
      - Among the posters for the missing is one that says where they went.
    clue: 1
