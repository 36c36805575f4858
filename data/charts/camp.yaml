about: What happens while the team rests
dice: 2d6
rows:
  2:
    text:
      - A trader wants only batteries for it, and will not say whose it was.
      - The blacksmith has made a crossbow out of a car spring, and wants it tried a long way off.
    weapon: crossbow
  3-4:
    text:
      - The quartermaster loses at cards and pays in kind.
      - The children have been using a flare as a rounders bat. You confiscate it.
      - Stocktaking turns up one flare more than there should be.
    flare: 1
  5:
    text:
      - Someone has painted the names of the fallen on the gate, and left plenty of room.
      - The sentry has started saying good night to the ones at the fence.
      - Somebody works out that it is a bank holiday.
  6:
    text:
      - The children play Reapers and Zombies. Nobody wants to be the Reapers.
      - There is a wedding. The bride wears the clean suit.
      - The soup is the same as yesterday's, but has been given a new name.
  7:
    text:
      - It rains for three days. The suits are patched and everybody sleeps.
      - Nothing happens, and it is wonderful.
      - You clean the filters, and then you clean them again.
  8:
    text:
      - A hen lays an egg. There is a meeting about it.
      - The generator runs for an hour, and everybody watches half a film.
      - The goat gets out, looks at the world, and comes back.
  9:
    text:
      - The fence is quiet all night, and that keeps the whole camp awake.
      - Someone tunes the piano. Someone else asks him to think of the fence.
      - An aeroplane is heard. It turns out to be a bee in a can.
  10-11:
    text:
      - The nurse boils up old sheets and spares you a bag.
      - A patient gets better, to general surprise, and his dressings are going spare.
      - The dentist makes up a kit for you, and asks you not to need it.
    kit: 1
  12:
    text:
      - A stranger dies at the gate, after a long talk with the sentry.
      - The radio speaks for eleven seconds, and for once somebody has a pencil.
    clue: 1
