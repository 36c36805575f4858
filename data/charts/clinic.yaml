about: Searching a surgery, pharmacy or ward
dice: d6
rows:
  1: {text: The patient in bay three has swollen to fill the curtains., zombies: 1, type: bloater, where: here}
  2: {text: A trolley of steel bowls goes down the stairs one step at a time., noise: 2}
  3: The appointments book is full until March. Then every line says "bite".
  4-5: {text: The drugs cupboard has been attacked with an axe. The key is on top of it., kit: 1}
  6: {text: "A fax from the ministry, marked DESTROY, has been neatly filed.", clue: 1}
