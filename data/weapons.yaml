# Range bands in inches. `noise` is the noise dice for one shot (1 if left out).
# A `rare` weapon has to be found before anyone can carry it.
# `handling` counts only with the option varied_weapons: more `dice`, `short_dice` at short range,
# `short_kill` off the wound die needed there, more `noise` dice, `move`, and `one_handed` to fire
# while carrying.
rifle: {short: 10, medium: 20, long: 30}
mg: {short: 10, medium: 20, long: 30, handling: {dice: 1, noise: 2, move: -1}}
smg: {short: 6, medium: 12, long: 18, handling: {short_dice: 1}}
shotgun: {short: 6, medium: 12, long: 18, handling: {short_kill: 1}}
pistol: {short: 3, medium: 6, long: 9, handling: {one_handed: yes}}
thrown: {short: 3, medium: 6, long: 9}

crossbow: {short: 6, medium: 12, long: 18, noise: 0, rare: yes}
hunting rifle: {short: 14, medium: 28, long: 42, rare: yes}
