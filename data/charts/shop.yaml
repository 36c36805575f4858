about: Searching a shop
dice: d6
rows:
  1:
    text:
      - The night shift is still in the stockroom.
      - Two customers are still waiting to be served.
      - A pair of looters got this far, and have been here ever since.
    zombies: 2
    where: here
  2:
    text:
      - The security gate objects to your leaving.
      - A pyramid of empty tins has stood all this time, until now.
      - Something with a battery announces an unexpected item.
    noise: 2
  3:
    text:
      - Nothing is left but birthday candles and low-alcohol lager.
      - The labels have come off the last six tins. Supper will be a surprise.
      - A sack of dog biscuits. The camp need not be told.
    supplies: 1
  4:
    text:
      - The looters walked straight past the boating shelf.
      - A distress flare, reduced to clear.
      - Among the damp fireworks is one flare that means it.
    flare: 1
  5:
    text:
      - The staff first-aid box has never been opened.
      - Plasters, gauze and antiseptic, three for the price of two.
      - A motorist's first-aid kit has slipped down behind the screenwash.
    kit: 1
  6:
    text:
      - Under the counter, where the owner could reach it, and did not.
      - A crossbow, boxed and paid for. The customer never called back.
      - The sign says that thieves will be prosecuted. The crossbow behind it says otherwise.
    weapon: crossbow
