# How a generated mission is made as dangerous as was asked. All of it is [house].

# The chance of winning, in per cent, that each word stands for.
bands: {easy: [75, 95], normal: [50, 75], hard: [30, 50], desperate: [10, 30]}

# A first guess, which simulated games then confirm or correct. A team whose strength equals the
# mission's cost wins half the time, and `steepness` says how fast that changes. The cost is `least`,
# the goal's, the twist's and the pressures'. `python -m tests.benchmarks fit` shows how well it fits.
strength: {each: 5.5, ranged: 0.8, melee: 0.1, cool: 0.4, move: 1.4, skill: 2.0, wounded: 3.4}
steepness: 3.8
least: 25
# What is taken off for a short game, and for each of four lulls: guards that begin far off with
# no encounter checks, a head start, a thinner horde, and no blips. A cull's lulls lower its number.
short: 2
lull: 2
# A final mission's lulls are a late horde, and then a head start of two turns or three. Each is worth this.
distraction: 4
# How much of a team's edge over recruits tells in a written mission, in per cent. Few are won by shooting.
written: 50

# Blips make up this many at the start. The horde is for any goal that has none of its own.
crowd: 6
horde: {waves: [0, 1, 1, 1, 2, 2, 3, 3, 4]}

# Pressures are added one at a time, drawn by `weight`, each up to `most` times, and none until those
# before it cost `after`. `when` is the start, one later turn, or often (every other turn).
# `hidden` ones come as blips, `guards` start by the goal, `waves` is added to each of the horde's,
# and `quota` to the number that a cull must put down. `if_short` is how it is drawn in a short game.
# One with a `chance` can be drawn in only so many missions of a hundred.
pressures:
  a longer list: {cost: 2, weight: 8, most: 5, after: 5, quota: 2}
  stragglers: {cost: 1, weight: 3, most: 3, type: zombie, hidden: yes}
  a doorman: {cost: 3, weight: 3, most: 3, type: zombie, guards: yes}
  latecomers: {cost: 1, weight: 2, most: 3, type: zombie, count: 2, when: later}
  a rising tide: {cost: 1, weight: 2, most: 3, after: 6, waves: 1}
  # With no stalker among his miniatures, sneaking would otherwise be the answer to half of all missions.
  the scent:
    cost: 2
    chance: 40
    weight: 12
    zombie_scents: yes
    says:
      - The dead there go by smell, so don't bother creeping.
      - There's no tiptoeing past the dead this time. They have kept their noses.
      - The dead will smell you before they see you. Walk upright, and save the time.
  a crawler:
    {cost: 2, weight: 2, most: 2, type: crawler, guards: yes, says: [Watch your ankles. Not all of them are on their feet.]}
  a bloater:
    {cost: 2, weight: 3, most: 2, type: bloater, guards: yes, says: [There's a swollen one about. Don't be near it when it goes.]}
  a runner:
    cost: 2
    weight: 4
    most: 4
    type: runner
    says: [Not all of them walk. Keep a shot in hand., "If one of them breaks into a run, don't race it."]
  a trooper:
    cost: 5
    weight: 1
    type: trooper
    guards: yes
    says: ["The army got there first, and kept its helmets on.", "Aim for the ones in helmets, or save your breath.", "One of them is in riot gear. A snap shot will only annoy it."]
  a riot squad:
    {cost: 5, weight: 2, most: 2, after: 18, type: trooper, guards: yes, says: [A police van came to grief nearby. They're all still in their helmets.]}
  a screamer:
    cost: 1
    weight: 3
    most: 2
    after: 3
    type: screamer
    says: [You'll hear the screamer before you see it. So will everything else., Shut the screamer up early.]
  a brute:
    cost: 4
    weight: 2
    most: 3
    type: brute
    guards: yes
    says: [There's a big one. You'll know it when you see it., "Something has been lifting cars, and not to help."]
  a stalker:
    cost: 3
    weight: 5
    most: 3
    after: 3
    type: stalker
    says: [One of them is a tracker. It will know you're there before you do.]
  a looter:
    cost: 1
    weight: 1
    after: 6
    who: looter
    when: later
    says: ["Someone else has had the same idea, and he's jumpy."]
  a raider:
    cost: 2
    weight: 2
    most: 2
    after: 15
    who: raider
    when: later
    says: [Expect company with a pulse. It won't be friendly.]
  a pack of runners:
    {cost: 3, weight: 3, most: 4, after: 15, type: runner, count: 3, says: [The fast ones have taken to going about together.]}
  the well fed:
    {cost: 1, weight: 1, most: 3, after: 12, zombie_melee: 1, says: [These have eaten well. They hit harder than you're used to.]}
  the newly dead:
    cost: 7
    weight: 2
    most: 3
    after: 12
    if_short: {weight: 24, after: 4}
    zombie_move: 1
    says: ["They're fresh, and quicker on their feet than you'd like."]

# Ends the orders of a mission that is lost if anyone dies.
everyone:
  - I want every one of you back alive, or it wasn't worth doing.
  - Come back one short and I'll call it a failure, whatever else you've done.
  - It doesn't count unless you all get home. Carry anyone who's still breathing.
  - We can't spare anybody for this. You all come back, or we've lost on the deal.

# Told on the first turn of a mission in which the dead begin distracted.
head_start:
  - A fox has got into something, and the dead are more interested in that.
  - A gutter comes down in the distance. It will not hold their attention long.
  - Our lookout has thrown an alarm clock as far as she can. Make use of it.

# Told in place of a chart row that would call for a miniature the player lacks. It makes a noise.
instead:
  - Something goes over with a crash, somewhere out of sight.
  - A door starts banging in the wind, and will not stop.
  - Glass lets go of a frame that it has clung to all year.
