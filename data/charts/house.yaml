about: Searching a home
dice: d6
rows:
  1: {text: The bathroom was locked from the outside. Now you know why., zombies: 1, where: here}
  2: {text: A musical birthday card falls open., noise: 1}
  3: The table is laid for four. One chair has been tied to the radiator.
  4: {text: "Behind the cough syrup, a proper first-aid tin.", kit: 1}
  5: {text: "A cough from the loft, then a ladder, let down an inch at a time.", humans: 1, who: survivor, where: here}
  6: {text: The spare room is all radio logs and red string., clue: 1}
