# Goals for generated missions, all [house]. docs/generator.md explains each key.
# An order must be true at any site and any hour. A goal's first objective is one met in mid-game,
# because twists wait for it.

search:
  titles: [Stocktaking, Slim Pickings, Second Helpings, Left Luggage, Odds and Ends, "What's Left of {site}"]
  says:
    - The stores are down to mustard and birthday candles. Go through {target} and {second}, and come home.
    - The last team marked {target} and {second} as empty. They were gone nine minutes. Look again.
    - I have a list, and everything is on it. Search {target} and {second}, and get out.
    - Nobody has been through {target} or {second} with a proper sack. Do both, and don't stop to read anything.
    - We are boiling the same bones a third time. Turn out {target} and {second}, then walk back.
  tempts:
    - I've left {prize} off the list. I wouldn't refuse anything from it.
    - If the sacks aren't full, there's always {prize}.
    - You could make it three with {prize}. Most people regret the third.
    - Anything from {prize} is a bonus, and not worth a funeral.
  cost: 6
  work: 4
  objectives:
    - {name: "Search {target}", goal: search, place: target}
    - {name: "Search {second}", goal: search, place: second}
    - {name: Get home, goal: leave, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 2, where: far}]
  arrivals: [{turns: 2-6, every: 2}]
  events:
    - searched: prize
      text: Right at the back is a box that everybody else was too hurried to move.
      also: [Somebody hid a month's tins here and told nobody., "A sack of rice, and the mice have only had one corner."]
      supplies: 2

fetch:
  about: thing
  titles: ["Errand to {site}", Collection Only, Signed For, This Way Up, Handle with Care, Lost Property]
  says:
    - Dig out {it} and carry it back to {exit}.
    - Bring {it} home. If the carrier goes down, somebody else picks it up.
    - You'll have to rummage. I want {it} at {exit} in one piece.
    - One of you carries {it} out, and the rest keep that one alive.
    - Expect to look twice. Then bring {it} out by {exit}.
  tempts:
    - Anyone with a hand free might try {prize}.
    - I'm told there are tins in {prize}. I'm told a lot of things.
    - Anything you find in {prize} can go down as a clerical error.
    - Look in {prize} if it's going well. It seldom is.
  cost: 4
  work: 4
  objectives:
    - {name: "Find {it}", goal: search, place: target, actions: 2}
    - {name: "Bring back {it}", goal: fetch, place: target, actions: 2, item: "{it}"}
    - {name: Get home, goal: leave, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 2, where: far}]
  arrivals: [{turns: 2-6, every: 2}]
  events:
    - searched: prize
      text: A dozen tins with no labels. Supper will be a surprise.
      also: ["Tea. Actual tea, in the foil.", "A carrier bag of batteries, and most of them still bite the tongue."]
      supplies: 2

rescue:
  about: person
  titles: [One More for Supper, Room for One, Next of Kin, Plus One, Still Breathing, "A Lift from {site}"]
  says:
    - Bring {it} back to {exit}. Find the overnight bag first, or there'll be an argument.
    - I want {it} here alive, with a bag, because I have no spare socks. Stay close on the way back.
    - Nobody ever leaves without their bag, so find that. Then walk {it} out by {exit}.
    - Go and get {it}, bag and all. I've already put out a blanket.
  tempts:
    - Another mouth needs feeding, so think about {prize}.
    - There may be a food parcel in {prize}. The person comes first.
    - If you can look in {prize} without losing anybody, do.
    - Guests who bring something are more popular. Try {prize}.
  cost: 7
  work: 5
  objectives:
    - {name: "Find the bag in {target}", goal: search, place: target}
    - {name: "Bring out {it}", goal: escort, target: "{it}"}
    - {name: Get home, goal: leave, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  humans: [{who: survivor, name: "{it}", where: target}]
  deployment: [{count: 2, where: left}]
  arrivals: [{turns: 2-6, every: 2}]
  events:
    - searched: prize
      text: Somebody's rainy-day box. It has been raining for some time.
      also: ["Porridge oats, in a bin with a brick on the lid.", "Six jars of chutney, dated in a careful hand."]
      supplies: 2

escort:
  exit: beyond
  titles: [Safe Conduct, Passing Through, Two to Deliver, Foot Passengers, Mind the Step, "By Way of {site}"]
  says:
    - The next camp needs our midwife, and her sister won't stay behind. Collect their bags from {target} and see both to {exit}.
    - Two of ours have family up the valley. Find the map we left in {target}, and get them both to {exit}.
    - We're lending out both our mechanics. Their tools are in {target}, and they're being met at {exit}. Stay close, or they'll freeze.
    - Two visitors are going home, and neither can shoot. Get their packs from {target} and walk the pair to {exit}.
  tempts:
    - You'll be tempted by {prize}. Remember who's with you.
    - There may be something in {prize}, if your passengers will wait.
    - Nobody is paying us for this, so you might look in {prize}.
    - Without passengers I'd tell you to try {prize}. Use your judgement.
  cost: 9
  work: 5
  objectives:
    - {name: "Collect what they need from {target}", goal: search, place: target}
    - {name: Get a traveller across, goal: escort, figures: 1}
    - {name: Follow them out, goal: leave, figures: 2}
    - {name: Get both across, goal: escort, figures: 2, optional: yes}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  humans: [{who: civilian, count: 2, where: here}]
  deployment: [{count: 2, where: far}]
  arrivals: [{turns: 2-6, every: 2}]
  events:
    - met: Get both across
      text: They count each other, twice, and then remember to thank you.
      also: [One of them tries to give you a tip.]
      xp: 1
    - searched: prize
      text: A suitcase, packed for a journey that nobody made. It is mostly food.
      also: ["Powdered milk, a whole drum of it.", A picnic hamper. You leave the sandwiches and take the rest.]
      supplies: 2

hold:
  turns: 10
  titles: [Stay on the Line, Please Hold, Standing Room, Good Reception, Staying Put, "{site} Calling"]
  says:
    - The other camps are due on the air, and the only signal is at {target}. Rig the aerial, and keep two of you beside it until we sign off.
    - A patrol is lost and needs a bearing. Put the aerial up at {target}. Two of you must still be there at the end.
    - A doctor forty miles off is going to talk us through an appendix. Rig the aerial at {target}, and two of you stay by it until we've sewn up.
    - Somebody is reading out a list of survivors, once. Get the aerial up at {target}, and keep two of you on it as far as Z.
  tempts:
    - If you can spare a body, send it to {prize}.
    - Whoever gets bored can try {prize}.
    - There's {prize} to look through, for anyone who can get back in time.
    - Yes, there's food in {prize}. The aerial comes first.
  cost: -1
  work: 1
  objectives:
    - {name: Rig the aerial, goal: search, place: target}
    - {name: "Hold {target}", goal: hold, place: target, figures: 2}
    - {name: Stay until the end, goal: survive, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 2, where: far}]
  arrivals: [{turns: 2+, every: 2}]
  events:
    - met: first
      text: The set warms up with a howl that carries a long way.
      also: ["A voice comes through, asking you to speak up.", "The aerial goes up, and the static comes on like a tap."]
      noise: 2
    - searched: prize
      text: Candles, a gross of them, and a catering tin of beans.
      also: ["A can of paraffin, nearly full.", Someone sat out a siege here and left before the biscuits ran out.]
      supplies: 2

hunt:
  about: beast
  titles: [Known to Us, By Name, A Personal Matter, Old Acquaintance, Last Respects, "The Terror of {site}"]
  says:
    - Put {it} down, search the spot, and come home.
    - Finish {it}, then search the leavings for name tags. People have been asking.
    - I want {it} stopped and the den searched. Aim first.
    - Kill {it}, search the lair and get out. I don't need a trophy.
  tempts:
    - Nobody has dared go near {prize} for months, so it should be worth a look.
    - The last person to try this left a full pack in {prize}.
    - Afterwards, and I do mean afterwards, there's {prize}.
    - At least the looters have stayed away from {prize}.
  cost: 1
  work: 5
  objectives:
    - {name: "Put down {it}", goal: kill, target: "{it}"}
    - {name: "Search {target}", goal: search, place: target}
    - {name: Get home, goal: leave, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{type: beast, name: "{it}", where: target}, {count: 1, where: far}]
  arrivals: [{turns: 2-6, every: 2}]
  events:
    - searched: prize
      text: A full rucksack, with one strap torn through.
      also: [Nothing here has been touched. Nobody lived long enough., "Corned beef, a whole tray, with the keys still on."]
      supplies: 2

cull:
  titles: [Thinning Out, Pest Control, Four of a Kind, Head Count, Keeping Them Down, "Weeding {site}"]
  says:
    - The dead are gathering, and we're the next thing along. Set off the rattle we left in {target}, put down four, and come home.
    - I want four fewer of the dead. There's an air horn in {target} to bring them out. Leave when you've made the number.
    - Our foragers can't get past any more. Find the dinner gong in {target}, beat it, and put down four of whatever answers.
    - I'd rather meet the dead there than at our fence. Start the siren we hid in {target}, drop four, and get out.
  tempts:
    - Ammunition isn't free. You could pay for it out of {prize}.
    - With all that going on, somebody might slip into {prize}.
    - If you finish early, try {prize}.
    - There are said to be cartridges in {prize}, should you want to break even.
  cost: 4
  work: 7
  objectives:
    - {name: "Raise a din at {target}", goal: search, place: target}
    - {name: Put down four of the dead, goal: kill, count: 4}
    - {name: Get home, goal: leave, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 2, where: far}]
  arrivals: [{turns: 2-6, every: 2}]
  events:
    - met: first
      text: It is even louder than you were promised. Something has heard.
      also: ["The noise goes out across the district, and the district gets up.", It works. You had half hoped that it wouldn't.]
      zombies: 1
      where: left
    - searched: prize
      text: Four boxes of cartridges, under a folded coat.
      also: ["Gun oil, rags, and somebody's untouched rations.", A crate of bottled water with the wrapping still on.]
      supplies: 2

raiders:
  about: gang
  titles: [Notice to Quit, Bad Neighbours, Words Were Had, Repossession, Sitting Tenants, "Trouble at {site}"]
  says:
    - There are two, both armed. See them off, search their den and come home.
    - Shift the pair of them and take back what they've taken. If they run, let them.
    - I've tried asking. Drive them both off, and go through their things.
    - Put both out of business and turn the place over. They shoot back, remember.
  tempts:
    - The best of the loot is in {prize}, apparently.
    - There's talk of a second hoard in {prize}.
    - Some of our flour may be in {prize}.
    - If you want interest on the debt, try {prize}.
  cost: 3
  work: 4
  objectives:
    - {name: "Search {target}", goal: search, place: target}
    - {name: "Drive off {it}", goal: kill, target: hostile, count: 2}
    - {name: Get home, goal: leave, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  humans: [{who: looter, count: 2, where: target}]
  deployment: [{count: 1, where: left}]
  arrivals: [{turns: 3-5, every: 2}]
  events:
    - searched: prize
      text: Three sacks of flour. One has your own camp's stencil on it.
      also: ["Other people's groceries, sorted by size.", "Tins, tobacco, and a jam jar of wedding rings. You leave the jar."]
      supplies: 3

breakout:
  exit: beyond
  titles: [No Way Back, The Long Way Round, Way Out, Shut In, Other Arrangements, "Leaving {site}"]
  says:
    - You can't go back the way you came. There's a gate across {exit}, and its winch handle is in {target}. Even then it will need forcing.
    - The road has filled up behind you. Get the winch handle from {target}, force the gate at {exit}, and keep going.
    - Don't turn round. The only way out is a gate at {exit}. It needs the winch handle from {target}, and then a shoulder.
    - You're cut off, and I have nobody to send. Find the winch handle in {target} and force the gate at {exit}.
  tempts:
    - You won't be back, so it's now or never for {prize}.
    - I shouldn't mention {prize} at a time like this.
    - The last lot to be trapped there left their packs in {prize}.
    - If the gate gives early, there's {prize}.
  cost: 7
  work: 6
  locked: [exit]
  objectives:
    - {name: Find the winch handle, goal: search, place: target}
    - {name: "Break out by {exit}", goal: leave, figures: 2}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 2, where: far}]
  arrivals: [{turns: 2-6, every: 2}]
  events:
    - opened: exit
      text: The gate shrieks along its runner, and stops just wide enough.
      also: ["Something snaps, and the gate swings out under its own weight."]
      noise: 1
    - searched: prize
      text: Four packs in a neat row. Their owners meant to come back.
      also: ["Ration packs, and a tally of days that stops at nineteen."]
      supplies: 2

defend:
  sites: [camp]
  turns: 8
  titles: [Home Fixture, Uninvited, All Hands, Callers, On the Doorstep, Nowhere Else to Be]
  says:
    - Everyone who can't fight is in {target}. Get over there and bar the door. I want two of you outside it when this is over.
    - The children are in {target}, being told it's a drill. Bar them in, and keep two of you close by to the end.
    - We've put the old and the sick in {target}. See to the door, and then two of you stand there until it stops.
    - They can have the vegetables. They can't have {target}, because we're all in it. Bar the door and keep two of you there.
  tempts:
    - The week's rations are still in {prize}, if anyone can be spared.
    - Whatever's left in {prize} will be spoiled. Save it if you can.
    - I left the reserve in {prize}. That's my fault, so don't die of it.
    - Somebody might get the food out of {prize} before it's trampled.
  cost: 0
  work: 1
  objectives:
    - {name: "Bar the door of {target}", goal: search, place: target}
    - {name: "Hold {target}", goal: hold, place: target, figures: 2}
    - {name: Last until it stops, goal: survive, figures: 2}
    - {name: "Save the food in {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 3, where: far}]
  arrivals: [{turns: 2+, every: 2}]
  events:
    - turn: 4
      text: Another length of fence goes over, with the washing still on it.
      also: ["The tin cans on the wire all ring at once."]
      zombies: 2
      where: right
    - searched: prize
      text: You get the sacks up out of reach.
      also: ["It is all still there, and so is the stock book."]
      supplies: 2
