# What the trader brings, all [house]. A piece has a skill's effects, and a `cost` in supplies.
silencer:
  cost: 7
  noise: -3
  text: Shots make no noise, and draw nobody.
riot shield:
  cost: 6
  melee_dice: 2
  ranged_dice: -1
  text: Two more dice in melee, and one fewer when shooting.
drum magazine:
  cost: 9
  actions: [fire, fire]
  ranged_dice: -1
  text: May fire twice in a turn, with one die fewer each time.
sling:
  cost: 7
  actions: [move, fire]
  ranged_dice: -1
  text: May move and fire in one turn. Every shot has one die fewer.
telescopic sight:
  cost: 8
  first_aim: 1
  shot_kill: 1
  melee_dice: -1
  noise: 1
  text: Shots kill on 1 less, and the first turn of aiming gives 1 more. Shots are louder, and melee has one die fewer.
crowbar:
  cost: 6
  actions: [move, strike]
  melee_dice: 1
  text: May move and strike in one turn. One more die in melee and against locks.
pair of plimsolls:
  cost: 5
  full_move: [sneak]
  text: Sneaks at full Move.
stretcher:
  cost: 5
  free_actions: [carry, treat]
  full_move: [carry]
  text: Picks up or treats a comrade for free, and carries at full Move.
hip flask:
  cost: 5
  cool_dice: 2
  ignores_wounds: 1
  ranged_dice: -1
  text: Two more Cool dice, and no penalty for one wound. One die fewer when shooting.
