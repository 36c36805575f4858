# Range bands in inches. `noise` is the noise dice for one shot (1 if left out).
# A `rare` weapon has to be found before anyone can carry it.
rifle: {short: 10, medium: 20, long: 30}
mg: {short: 10, medium: 20, long: 30}
smg: {short: 6, medium: 12, long: 18}
shotgun: {short: 6, medium: 12, long: 18}
pistol: {short: 3, medium: 6, long: 9}
thrown: {short: 3, medium: 6, long: 9}

crossbow: {short: 6, medium: 12, long: 18, noise: 0, rare: yes}
hunting rifle: {short: 14, medium: 28, long: 42, rare: yes}
