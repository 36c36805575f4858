# Each skill is a requirement and one or more effects. docs/house-rules.md lists the effects.
Headhunter:
  needs: {ranged: 4}
  shot_kill: 1
  text: Shots kill zombies on 5.
Skullcracker:
  needs: {melee: 4}
  melee_kill: 1
  text: Melee hits kill zombies on 5.
Double Tap:
  needs: {ranged: 5}
  actions: [fire, fire]
  text: May fire twice in a turn.
Run and Gun:
  needs: {ranged: 4, cool: 3}
  actions: [move, fire]
  text: May move and fire in one turn.
Charger:
  needs: {melee: 3}
  actions: [move, strike]
  charge_dice: 1
  text: May move and strike in one turn, with one more die.
Marksman:
  needs: {ranged: 4}
  first_aim: 1
  text: The first turn of aiming gives 2.
Tough:
  needs: {melee: 4}
  ignores_wounds: 1
  text: No penalty with only one wound.
Stretcher Bearer:
  needs: {melee: 3}
  free_actions: [carry]
  full_move: [carry]
  text: Picks up for free and carries at full Move.
Leader:
  needs: {cool: 4}
  extra_friends: 1
  text: Counts as two friends.
Medic:
  needs: {cool: 3}
  heals: 1
  text: On coming home, heals one Reaper's wound.
Scout:
  needs: {cool: 3}
  full_move: [sneak]
  night_eyes: 1
  text: Sneaks at full Move and ignores the night penalty.
Scrounger:
  needs: {cool: 3}
  extra_searches: 1
  text: Rolls twice when searching and picks one.
