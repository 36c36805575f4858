about: Searching a surgery, pharmacy or ward
dice: d6
rows:
  1:
    text:
      - The patient in bay three has swollen to fill the curtains.
      - Something has been keeping warm under the foil blankets, and has risen like dough.
      - The label on his wrist says nil by mouth. He is twice the size that he was.
    zombies: 1
    type: bloater
    where: here
  2:
    text:
      - A trolley of steel bowls goes down the stairs one step at a time.
      - A defibrillator wakes up and tells everyone, loudly, to stand clear.
      - An oxygen cylinder topples, and rolls a very long way.
    noise: 2
  3:
    text:
      - The appointments book is full until March. Then every line says "bite".
      - Four hundred leaflets explain how to wash your hands.
      - Every box is empty, and has been put back the right way round.
  4-5:
    text:
      - The drugs cupboard has been attacked with an axe. The key is on top of it.
      - A midwife's bag, packed for a call that she never made.
      - The dressings are a year out of date. So is everybody.
      - Someone hid a suture kit in the one box that nobody would open, marked SAMPLES.
    kit: 1
  6:
    text:
      - A fax from the ministry, marked DESTROY, has been neatly filed.
      - A blood test has been run three times, by someone who did not believe it.
      - A transfer form sends one patient a long way, with an armed escort.
    clue: 1
