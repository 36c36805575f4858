about: Searching a shop
dice: d6
rows:
  1: {text: The night shift is still in the stockroom., zombies: 2, where: here}
  2: {text: The security gate objects to your leaving., noise: 2}
  3: Nothing is left but birthday candles and low-alcohol lager.
  4: {text: The looters walked straight past the boating shelf., flare: 1}
  5: {text: The staff first-aid box has never been opened., kit: 1}
  6: {text: "Under the counter, where the owner could reach it, and did not.", weapon: crossbow}
