about: Encounters in fields and lanes
dice: 2d6
rows:
  2:
    text:
      - The hedge parts at the height of a crouching man. It has been following for miles.
      - Something is working along your trail with its nose to the ground.
    zombies: 1
    type: stalker
  3:
    text:
      - Something that has lain a month in the slurry pit climbs out of it.
      - It has been in the cattle trough since spring, and has taken most of the water with it.
    zombies: 1
    type: bloater
  4:
    text:
      - A gas gun goes off in the barley. Nobody told it that the crows have won.
      - A loose gate finds the wind, and tolls like a bell.
    noise: 2
  5:
    text:
      - The ramblers have kept together.
      - The fruit pickers are still working their way along the row.
      - The hunt has met, on foot.
    zombies: d3
  6:
    text:
      - That is not a scarecrow.
      - The man leaning on the gate has been leaning there since Easter. He stops.
      - A postman is finishing his round across the fields.
    zombies: 1
    where: scattered
  7:
    text:
      - The sheep have all turned to face the same way.
      - The rooks go quiet, one tree at a time.
      - A horse goes by, saddled.
  8:
    text:
      - A pheasant explodes from underfoot.
      - A wire fence twangs for half a mile.
      - A farm dog barks once, and thinks better of it.
    noise: 1
  9:
    text:
      - The ditch has fingers.
      - The long grass is moving against the wind.
      - Something that met the harrow is coming along the furrow.
    zombies: 1
    type: crawler
    where: scattered
  10:
    text:
      - A crashed rescue helicopter has scattered its locker across the field.
      - A hiker's pack hangs on a post, with a flare in the side pocket.
    flare: 1
  11:
    text:
      - A gamekeeper steps out of the trees and asks who gave you permission.
      - A shepherd stands up out of the bracken. She has been counting you.
    humans: 1
    who: survivor
    where: here
  12:
    text:
      - A dead carrier pigeon. The capsule on its leg is dry inside.
      - A weather balloon is caught in the thorns, and somebody has tied a letter to it.
    clue: 1
