about: Searching a barn or workshop
dice: d6
rows:
  1: {text: The baler got his legs. The rest is under the straw., zombies: 1, type: crawler, where: here}
  2: {text: The geese have survived., noise: 2}
  3: Someone has kept the tractor polished and the calendar up to date.
  4: {text: The vet's box is meant for cattle. Halve the dose., kit: 1}
  5: {text: "Wrapped in oilcloth, up in the rafters.", weapon: hunting rifle}
  6: {text: A lorry driver sheltered here and left his delivery notes., clue: 1}
