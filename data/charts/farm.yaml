about: Searching a barn or workshop
dice: d6
rows:
  1:
    text:
      - The baler got his legs. The rest is under the straw.
      - What you took for a heap of sacks takes you for lunch.
      - A pair of overalls crawls out to meet you. It stops at the belt.
    zombies: 1
    type: crawler
    where: here
  2:
    text:
      - The geese have survived.
      - A stack of empty oil drums was waiting for an excuse.
      - You lean on a sheet of corrugated iron, and it does its thunder.
    noise: 2
  3:
    text:
      - Someone has kept the tractor polished and the calendar up to date.
      - Every tool has its outline painted on a board. Only the outlines are left.
      - Eleven jam jars of screws, sorted by size. It must have been a comfort.
  4:
    text:
      - The vet's box is meant for cattle. Halve the dose.
      - Whoever used the chainsaw kept bandages next to it.
      - Iodine, gauze and a needle, in a tin that says SHEEP.
    kit: 1
  5:
    text:
      - Wrapped in oilcloth, up in the rafters.
      - The rifle is behind the fence posts, where the licence said it was not.
      - Somebody took the rabbits very seriously. The scope is still true.
    weapon: hunting rifle
  6:
    text:
      - A lorry driver sheltered here and left his delivery notes.
      - A feed bill has a map on the back, drawn in a hurry.
      - Someone has pencilled down every convoy that passed, and which way it went.
    clue: 1
