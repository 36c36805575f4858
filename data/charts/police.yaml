about: Searching a police station or army post
dice: d6
rows:
  1:
    text:
      - The desk sergeant died in full riot gear.
      - One of them was told to hold this post, and has. He still has his helmet.
      - The body armour on the floor is occupied.
    zombies: 1
    type: trooper
    where: here
  2:
    text:
      - The cell doors are on a timer. The buzzer still works.
      - A loudhailer was left switched on, and you find it with your knee.
      - A siren winds itself up, and takes its time winding down.
    noise: 2
  3:
    text:
      - The gun racks are empty. Each one was properly signed out.
      - The incident book stops halfway through the word 'contained'.
      - Two hundred traffic cones, and not one round.
  4:
    text:
      - A crate of signal flares has been propping the door.
      - One flare is left in a box of twelve. The log says that nobody came.
      - A flare, confiscated at a football match and still in its bag.
    flare: 1
  5:
    text:
      - "Evidence locker 40: one poacher's rifle, with scope."
      - A marksman left his rifle, his flask and a note of apology.
      - A deer rifle, handed in during the amnesty. The timing was poor.
    weapon: hunting rifle
  6:
    text:
      - The last page on the teleprinter was never torn off.
      - A road map has three places ringed, and two of them crossed out.
      - The sealed orders were to be opened if things got worse. Nobody liked to.
    clue: 1
