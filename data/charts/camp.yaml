about: What happens while the team rests
dice: 2d6
rows:
  2: {text: "A trader wants only batteries for it, and will not say whose it was.", weapon: crossbow}
  3-4: {text: The quartermaster loses at cards and pays in kind., flare: 1}
  5: Someone has painted the names of the fallen on the gate, and left plenty of room.
  6: The children play Reapers and Zombies. Nobody wants to be the Reapers.
  7: It rains for three days. The suits are patched and everybody sleeps.
  8: A hen lays an egg. There is a meeting about it.
  9: The fence is quiet all night, and that keeps the whole camp awake.
  10-11: {text: The nurse boils up old sheets and spares you a bag., kit: 1}
  12: {text: "A stranger dies at the gate, after a long talk with the sentry.", clue: 1}
