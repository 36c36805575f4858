about: Encounters in fields and lanes
dice: 2d6
rows:
  2: {text: The hedge parts at the height of a crouching man. It has been following for miles., zombies: 1, type: stalker}
  3: {text: Something that has lain a month in the slurry pit climbs out of it., zombies: 1, type: bloater}
  4: {text: A gas gun goes off in the barley. Nobody told it that the crows have won., noise: 2}
  5: {text: The ramblers have kept together., zombies: d3}
  6: {text: That is not a scarecrow., zombies: 1, where: scattered}
  7: The sheep have all turned to face the same way.
  8: {text: A pheasant explodes from underfoot., noise: 1}
  9: {text: The ditch has fingers., zombies: 1, type: crawler, where: scattered}
  10: {text: A crashed rescue helicopter has scattered its locker across the field., flare: 1}
  11: {text: A gamekeeper steps out of the trees and asks who gave you permission., humans: 1, who: survivor, where: here}
  12: {text: A dead carrier pigeon. The capsule on its leg is dry inside., clue: 1}
