about: Searching a home
dice: d6
rows:
  1:
    text:
      - The bathroom was locked from the outside. Now you know why.
      - Somebody is still at home, and gets up to see who it is.
      - The note says that Grandad is only resting. He has finished.
    zombies: 1
    where: here
  2:
    text:
      - A musical birthday card falls open.
      - You tread on a toy, and it wants to be your friend.
      - A smoke alarm has been saving one last chirp.
    noise: 1
  3:
    text:
      - The table is laid for four. One chair has been tied to the radiator.
      - The suitcases are packed. They could not agree where to go.
      - The photographs have been taken, and the frames left.
  4:
    text:
      - Behind the cough syrup, a proper first-aid tin.
      - Somebody here was a worrier, and bought the large first-aid kit.
      - A Scout's rucksack, with everything for the first-aid badge.
    kit: 1
  5:
    text:
      - A cough from the loft, then a ladder, let down an inch at a time.
      - A heap of coats asks you to wipe your feet. It has a shotgun.
      - '"I heard you the first time," says a voice, and somebody crawls out of hiding.'
    humans: 1
    who: survivor
    where: here
  6:
    text:
      - The spare room is all radio logs and red string.
      - A letter, stamped and never posted, says where they meant to go and why.
      - The diary is mostly weather, until the last page.
    clue: 1
