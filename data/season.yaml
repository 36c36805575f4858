# The camp and its seasons, all [house]. To change any, put its lines in season.yaml in your own folder.

# A new camp
weeks: 12
supplies: 8
people: 12
threat: 2
threat_each_season: 2        # how much higher each later season starts

# A week eats 1 supply for every so many `mouths`, rounding up. `threat` is the rise in six weeks.
paces:
  gentle: {mouths: 8, threat: 4}
  normal: {mouths: 6, threat: 6}
  grim: {mouths: 5, threat: 9}
leave_when_hungry: d3
recruit_cost: 2
cure_cost: 2

# The attack, with what it takes in per cent if it is not beaten off
attack_at: 10
after_attack: 3
attack_takes_people: 34
attack_takes_supplies: 50
defence: {danger: normal, supplies: 2}

# The board. Each job pays its slot's supplies and its goal's reward.
slots:
  safe: {danger: easy, supplies: d2+1}
  urgent: {danger: normal, supplies: d3+2}
  rich: {danger: hard, supplies: d3+6}
final: {danger: hard, supplies: 5}
clue_chance: 35              # per cent of weeks in which a job gives a clue
written_chance: 30           # and in which the rich job is a written mission
goals:
  search: {urgency: 1, ignored: {supplies: -1}, told: [The camp makes do and mends.]}
  fetch: {urgency: 2, ignored: {supplies: -2}, told: [What was needed had to be traded for.]}
  breakout: {urgency: 3, reward: {people: 1}, ignored: {threat: 1}, told: [The road stays shut.]}
  hold: {urgency: 4, reward: {threat: -2}, ignored: {threat: 1}, told: [They came straight through.]}
  cull: {urgency: 5, reward: {threat: -2}, ignored: {threat: 2}, told: [The herd has doubled.]}
  hunt: {urgency: 6, reward: {threat: -2}, ignored: {people: -1}, told: [It took a sentry.]}
  raiders: {urgency: 7, ignored: {supplies: -3}, told: [They came for the stores.]}
  escort: {urgency: 8, reward: {people: 2}, ignored: {people: -1}, told: [They set out alone.]}
  rescue: {urgency: 9, reward: {people: 2}, ignored: {people: -1}, told: [Their family went looking.]}

# There is `room` for so many, and each needs so many `hands`. docs/season.md lists the effects.
room: 3
hands: 4
buildings:
  infirmary: {cost: 6, heals: 1, cures: yes, text: "Everyone heals one more wound each week, and injuries can be cured."}
  garden: {cost: 6, supplies: 1, text: It grows 1 supply a week.}
  palisade: {cost: 6, calm_every: 2, shields: 50, text: "The threat rises half as fast, and an attack is easier to beat and costs half as much."}
  radio mast: {cost: 5, leads: 50, text: A job that gives a clue turns up far more often.}
  workshop: {cost: 5, gear_every: 1, text: It makes a medical kit one week and a flare the next.}
  range: {cost: 5, xp: 2, text: Reapers who stay at home gain 2 xp a week.}

# Lasting injuries: a d6 for whoever comes home with so many wounds
injured_with: 2
injuries: [{up_to: 2, result: point}, {up_to: 4, result: bed}, {up_to: 6, result: scar}]
weeks_in_bed: 2
lost_points: {move: a bad knee, ranged: a clouded eye, melee: a stiff shoulder, cool: the shakes}
scars:
  - {name: a seam from ear to chin, nickname: Zip}
  - {name: nine fingers, nickname: Nines}

epilogues:
  thrived: [They have had to move the fence out.]
  held: [The camp is still there.]
  dwindled: [There are spare blankets now.]
  fell: [The gate stands open.]
