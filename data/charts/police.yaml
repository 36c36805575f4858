about: Searching a police station or army post
dice: d6
rows:
  1: {text: The desk sergeant died in full riot gear., zombies: 1, type: trooper, where: here}
  2: {text: The cell doors are on a timer. The buzzer still works., noise: 2}
  3: The gun racks are empty. Each one was properly signed out.
  4: {text: A crate of signal flares has been propping the door., flare: 1}
  5: {text: "Evidence locker 40: one poacher's rifle, with scope.", weapon: hunting rifle}
  6: {text: The last page on the teleprinter was never torn off., clue: 1}
