# Goals for generated missions, all [house]. docs/generator.md explains each key.
# An order must be true at any site and any hour, and gives no number that a short game would change.
# A card is its own first form. Its other `forms` keep its titles, its tempts and its prize.

search:
  titles: [Stocktaking, Slim Pickings, Second Helpings, Left Luggage, Odds and Ends, "What's Left of {site}"]
  all_home_if_short: yes
  says:
    - The stores are down to mustard and birthday candles. Go through {target} and {second}, and come out by {exit}.
    - The last team marked {target} and {second} as empty. They were gone nine minutes. Look again.
    - I have a list, and everything is on it. Search {target} and {second}, and get out.
    - Nobody has been through {target} or {second} with a proper sack. Do both, and don't stop to read anything.
    - We are boiling the same bones a third time. Turn out {target} and {second}, and keep going.
  tempts:
    - I've left {prize} off the list. I wouldn't refuse anything from it.
    - If the sacks aren't full, there's always {prize}.
    - You could push your luck with {prize}. Most people regret it.
    - Anything from {prize} is a bonus, and not worth a funeral.
  work: 3
  cost: 6
  objectives:
    - {name: "Search {target}", goal: search, place: target, actions: 2}
    - {name: "Search {second}", goal: search, place: second}
    - {name: Get home, goal: leave, figures: 3}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 1, where: target}, {where: second, hidden: yes}]
  events:
    - searched: prize
      text: Right at the back is a box that everybody else was too hurried to move.
      also: [Somebody hid a month's tins here and told nobody., "A sack of rice, and the mice have only had one corner."]
      supplies: 2
  forms:
    - says:
        - The good stuff in {target} is behind a steel shutter. Crank it up, clear the shelves and leave by {exit}.
        - Nobody has looted {target}, because nobody has stood still long enough to wind the shutter. You will.
      work: 3
      cost: 1
      locked: [target]
      things:
        - name: Shutter crank
          near: target
          work: {label: Wind it, test: melee, needs: 3, turns: 2, din: 1, unlock: target, text: "The shutter goes up, complaining."}
      objectives:
        - {name: "Search {target}", goal: search, place: target, actions: 2}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 1, where: target}]
    - says:
        - There's a tank of heating oil behind {target}. It siphons at its own pace, so somebody holds the hose and the rest keep them off.
        - We need what's in the tank at {target}. Whoever has the hose in his mouth can't fight, so don't make him.
      cost: -3
      things:
        - name: Oil tank
          near: target
          work: {label: Siphon it, turns: 2, interrupted: yes, text: "The last can fills. Nobody will be kissing you tonight."}
      objectives:
        - {name: Drain the tank, goal: work, place: Oil tank}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 1, where: target}]

fetch:
  about: thing
  titles: ["Errand to {site}", Collection Only, Signed For, This Way Up, Handle with Care, Lost Property]
  all_home_if_short: yes
  says:
    - Break in, dig out {it} and carry it to {exit}.
    - The door will need forcing. Bring {it} home, and if the carrier goes down, somebody else picks it up.
    - It's locked, and you'll have to rummage. I want {it} at {exit} in one piece.
    - Force the door. One of you carries {it} out, and the rest keep that one alive.
  tempts:
    - Anyone with a hand free might try {prize}.
    - I'm told there are tins in {prize}. I'm told a lot of things.
    - Anything you find in {prize} can go down as a clerical error.
    - Look in {prize} if it's going well. It seldom is.
  work: 3
  cost: 2
  locked: [target]
  objectives:
    - {name: "Find {it}", goal: search, place: target, actions: 2}
    - {name: "Bring back {it}", goal: fetch, place: target, actions: 2, item: "{it}"}
    - {name: Get home, goal: leave, figures: 3}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 1, where: target}]
  events:
    - opened: target
      text: The door gives. It had been keeping something in.
      also: ["It was locked from the outside, and now you see why."]
      zombies: 1
      where: target
    - searched: prize
      text: A dozen tins with no labels. Supper will be a surprise.
      also: ["Tea. Actual tea, in the foil.", "A carrier bag of batteries, and most of them still bite the tongue."]
      supplies: 2
  forms:
    - says:
        - A girder has fallen across it, so you'll have to use the jack to get at {it}. Then out by {exit}.
        - There's a girder across the door, and a jack beside it. Lift the one with the other, find {it}, and don't linger.
      work: 3
      cost: 1
      locked: [target]
      things:
        - name: Jack
          near: target
          work: {label: Pump it, test: melee, needs: 3, turns: 2, interrupted: yes, unlock: target, text: "There is just room to crawl."}
      objectives:
        - {name: "Bring back {it}", goal: fetch, place: target, item: "{it}"}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 1, where: target}]
      events: [{searched: target, text: "The jack slips as you back out, and the girder rings like a gong.", noise: 3}]
    - says:
        - You needn't carry {it}. The last team got it on to our hoist before they ran. Wind it up out of reach, and we'll reel it in.
        - It's already crated and on the hook. Winch {it} up to the cableway, and get yourselves to {exit}.
      cost: -2
      things:
        - name: Hoist
          near: target
          work: {label: Wind it, test: melee, needs: 3, turns: 2, din: 1, text: "Away it goes along the wire, turning slowly."}
      objectives:
        - {name: "Hoist out {it}", goal: work, place: Hoist}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 1, where: target}]

rescue:
  about: person
  titles: [One More for Supper, Room for One, Next of Kin, Plus One, Still Breathing, "A Lift from {site}"]
  all_home_if_short: yes
  says:
    - That door won't open for strangers. Talk {it} round through the keyhole, and then make for {exit} together.
    - I want {it} here alive, and willing. Use the keyhole and your nicest voice, whatever is behind you.
    - You'll have to coax {it} out through the keyhole. I've already put out a blanket.
  tempts:
    - Another mouth needs feeding, so think about {prize}.
    - There may be a food parcel in {prize}. The person comes first.
    - If you can look in {prize} without losing anybody, do.
    - Guests who bring something are more popular. Try {prize}.
  things:
    - name: Keyhole
      near: target
      work: {label: Talk through it, test: cool, needs: 3, turns: 2, interrupted: yes, text: "There is a long pause, and the sound of furniture being moved."}
  objectives:
    - {name: "Bring out {it}", goal: escort, target: "{it}"}
    - {name: Get home, goal: leave, figures: 3}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 1, where: target}]
  events:
    - worked: Keyhole
      text: "{it} comes out, with a bag."
      also: ["{it} would like it known that there was no need for all this."]
      humans: 1
      called: "{it}"
      where: here
    - searched: prize
      text: Somebody's rainy-day box. It has been raining for some time.
      also: ["Porridge oats, in a bin with a brick on the lid.", "Six jars of chutney, dated in a careful hand."]
      supplies: 2
  forms:
    - says:
        - A beam has come down since, with {it} under it. Lift it, and stay close on the way to {exit}.
        - The last we heard, {it} was pinned under a beam and in no state to fight. It will take strong arms.
      cost: -3
      things:
        - name: Fallen beam
          near: target
          work: {label: Heave, test: melee, needs: 3, turns: 2, din: 1, text: "It comes up, an inch at a time."}
      objectives:
        - {name: "Bring out {it}", goal: escort, target: "{it}"}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 1, where: target}]
      events: [{worked: Fallen beam, text: "{it} crawls out, white with plaster.", humans: 1, who: civilian, called: "{it}", where: here}]
    - says:
        - The door has jammed, with {it} on one side and a queue on the other. Force it, and walk {it} to {exit}.
        - Break the door in and get {it} out. Not everyone in there has kept as well.
      cost: 3
      locked: [target]
      objectives:
        - {name: "Bring out {it}", goal: escort, target: "{it}"}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 1, where: target}]
      events:
        - {opened: target, text: "{it} is out of the door before it has stopped swinging.", humans: 1, called: "{it}", where: here}
        - {opened: target, text: "So is the lodger.", zombies: 1, where: target}

escort:
  titles: [Safe Conduct, Passing Through, Special Delivery, Foot Passengers, Mind the Step, "By Way of {site}"]
  all_home_if_short: yes
  says:
    - Two sisters want to come in, and won't be parted. See them to {exit}, where there's a gate to force.
    - Two travellers have asked to join us, and neither can shoot. Walk the pair to {exit}, and put a shoulder to the gate.
  tempts:
    - You'll be tempted by {prize}. Remember who's with you.
    - There may be something in {prize}, if there's time to stand about.
    - Nobody is paying us for this, so you might look in {prize}.
    - If you were on your own I'd tell you to try {prize}. Use your judgement.
  cost: -5
  locked: [exit]
  objectives:
    - {name: Get a traveller across, goal: escort, figures: 1}
    - {name: Follow them out, goal: leave, figures: 3}
    - {name: Get both across, goal: escort, figures: 2, optional: yes}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  humans: [{who: civilian, count: 2, where: here}]
  deployment: [{count: 1, where: exit}]
  events:
    - met: Get both across
      text: They count each other, twice, and then remember to thank you.
      also: [One of them tries to give you a tip.]
      xp: 1
    - searched: prize
      text: A suitcase, packed for a journey that nobody made. It is mostly food.
      also: ["Powdered milk, a whole drum of it.", A picnic hamper. You leave the sandwiches and take the rest.]
      supplies: 2
  forms:
    - says:
        - A stranger is being sent on to us, in one piece if possible. There's a drawbridge of sorts at {exit}, and you'll have to wind it down.
        - One passenger, who can't shoot and won't be hurried. The ramp at {exit} has to be winched down first.
      cost: -4
      locked: [exit]
      things:
        - name: Winch
          near: exit
          work: {label: Wind it, test: melee, needs: 3, turns: 2, din: 1, unlock: exit, text: "The ramp comes down the last foot by itself."}
      objectives:
        - {name: Get the traveller across, goal: escort, figures: 1}
        - {name: Follow on, goal: leave, figures: 3}
      humans: [{who: civilian, where: here}]
      deployment: [{count: 1, where: exit}]
    - says:
        - Two from up the valley are moving in with us. Find the bags they left in {target}, and get them both to {exit}.
        - We're getting two lodgers, who won't come without their tools. Those are in {target}, and the way home is {exit}. Stay close, or they'll freeze.
      cost: 6
      objectives:
        - {name: "Collect what they need from {target}", goal: search, place: target, actions: 2}
        - {name: Get both across, goal: escort, figures: 2}
        - {name: Follow them out, goal: leave, figures: 3}
      humans: [{who: civilian, count: 2, where: here}]
      deployment: [{count: 1, where: target}]

hold:
  titles: [Stay on the Line, Please Hold, Standing Room, Good Reception, Staying Put, "{site} Calling"]
  all_home_if_short: yes
  says:
    - The other camps are due on the air, and the only signal is at {target}. Rig the aerial there. It's fiddly, and it can't be done while fighting.
    - A patrol is lost and needs a bearing. One of you puts the aerial up at {target}, and the rest see that he's left alone.
  tempts:
    - If you can spare a body, send it to {prize}.
    - Whoever gets bored can try {prize}.
    - There's {prize} to look through, for anyone with nothing to hold.
    - Yes, there's food in {prize}. The aerial comes first.
  cost: -4
  things:
    - name: Aerial
      near: target
      work: {label: Rig it, turns: 2, interrupted: yes, noise: 2, text: ["A voice comes through, asking you to speak up.", "The static comes on like a tap, and then somebody says hello."]}
  objectives:
    - {name: Rig the aerial, goal: work, place: Aerial}
    - {name: Get home, goal: leave, figures: 3}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 1, where: target}]
  events:
    - searched: prize
      text: Candles, a gross of them, and a catering tin of beans.
      also: ["A can of paraffin, nearly full.", Someone sat out a siege here and left before the biscuits ran out.]
      supplies: 2
  forms:
    - says:
        - This aerial is a long wire. One end goes up at {target} and the other at {second}, and then you can go.
        - We need a wire strung between {target} and {second}. It is quick work, if they let you.
      work: 3
      things:
        - name: Mast
          near: target
          work: {label: Make it fast, test: cool, needs: 4, text: "That end is up."}
        - name: Pole
          near: second
          work: {label: Make it fast, test: melee, needs: 4, text: "The wire comes taut, and hums."}
      objectives:
        - {name: Rig the mast, goal: work, place: Mast}
        - {name: Rig the pole, goal: work, place: Pole}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 1, where: target}]
    - says:
        - A doctor forty miles off is going to talk us through an appendix. Put the aerial up at {target}, and two of you stay by it until we've sewn up.
        - Somebody is reading out a list of survivors, once. Get the aerial up at {target}, and keep two of you near it as far as Z.
      cost: -1
      turns: 8
      horde: {waves: [1, 2, 2, 3, 3, 4]}
      things:
        - name: Aerial
          near: target
          work: {label: Rig it, turns: 2, interrupted: yes, lure: 4, text: "The set warms up with a howl that carries a long way."}
      objectives:
        - {name: Rig the aerial, goal: work, place: Aerial}
        - {name: "Hold {target}", goal: hold, place: target, figures: 2}
        - {name: Stay until the end, goal: survive, figures: 3}
      deployment: [{count: 1, where: target}]

hunt:
  about: beast
  titles: [Known to Us, By Name, A Personal Matter, Old Acquaintance, Last Respects, "The Terror of {site}"]
  says:
    - Put {it} down, and keep doing so until it stays there. It gets quicker when it's hurt.
    - Three people have told me that they killed {it}. Each time it got up faster. Finish it and come out by {exit}.
    - I want {it} stopped. Aim first, because hurting it only hurries it.
  tempts:
    - Nobody has dared go near {prize} for months, so it should be worth a look.
    - The last person to try this left a full pack in {prize}.
    - Afterwards, and I do mean afterwards, there's {prize}.
    - At least the looters have stayed away from {prize}.
  work: 3
  cost: 4
  objectives:
    - {name: "Put down {it}", goal: kill, target: "{it}"}
    # Everyone, since a fight that it took two casualties to lose would be a massacre.
    - {name: Get home, goal: leave, figures: 4}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{type: beast, name: "{it}", where: target, lives: 2, rage: 2}, {count: 1, where: target}]
  events:
    - searched: prize
      text: A full rucksack, with one strap torn through.
      also: [Nothing here has been touched. Nobody lived long enough., "Corned beef, a whole tray, with the keys still on."]
      supplies: 2
  forms:
    - says:
        - When {it} is hurt it calls, and they come. Be quick about it, and leave by {exit}.
        - Finish {it}. It won't go at the first try, and it will tell the others.
      work: 3
      cost: 4
      objectives:
        - {name: "Put down {it}", goal: kill, target: "{it}"}
        - {name: Get home, goal: leave, figures: 4}
      deployment: [{type: beast, name: "{it}", where: target, lives: 2, calls: 2}, {count: 1, where: target}]
    - says:
        - Nobody can say which shape is {it} until they're too close. The others move faster once it shows itself.
        - You'll have to get close to pick out {it}. Then it will drive the rest on, so don't let it live long.
      work: 3
      cost: 10
      objectives:
        - {name: "Put down {it}", goal: kill, target: "{it}"}
        - {name: Get home, goal: leave, figures: 4}
      deployment: [{type: beast, name: "{it}", where: target, hidden: yes, lives: 2, drives: 1}, {where: target, hidden: yes}, {count: 4, where: away}]

cull:
  titles: [Thinning Out, Pest Control, Wholesale, Head Count, Keeping Them Down, "Weeding {site}"]
  all_home_if_short: yes
  says:
    - The dead are gathering, and we're the next thing along. We've hung a gong on a slurry tank. Ring it, let them collect, and put a bullet in the tank.
    - I'd rather meet the dead there than at our fence. The rope rings a gong on the slurry tank, and the tank is full of gas. You can work out the rest.
  tempts:
    - Ammunition isn't free. You could pay for it out of {prize}.
    - With all that going on, somebody might slip into {prize}.
    - Anyone who isn't needed could try {prize}.
    - There are said to be cartridges in {prize}, should you want to break even.
  cost: 2
  things:
    - name: Slurry tank
      near: approach
      work: {label: Shoot the vent, test: shot, needs: 4, blast: 5, text: "A year of gas goes up at once. It rains for some time."}
    - name: Gong rope
      near: route
      work: {label: Pull it, lure: 2, at: Slurry tank, times: 2, text: ["The gong on the tank sounds. Dinner is served.", "It is even louder than you were promised."]}
  objectives:
    - {name: Thin them out, goal: kill, count: 7}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 4, where: far}]
  events:
    - searched: prize
      text: Four boxes of cartridges, under a folded coat.
      also: ["Gun oil, rags, and somebody's untouched rations.", A crate of bottled water with the wrapping still on.]
      supplies: 2
  forms:
    - says:
        - We've left two drums of petrol out there. Walk the dead on to them, make the number, and go out by {exit}.
        - Bullets alone won't do it. Lead them past the petrol, and be somewhere else when you shoot it.
      work: 3
      cost: 3
      things:
        - name: Red drum
          near: approach
          work: {label: Shoot it, test: shot, needs: 4, blast: 4, noise: 1, text: "It goes up like a bad idea."}
        - name: Blue drum
          near: onward
          work: {label: Shoot it, test: shot, needs: 4, blast: 4, noise: 1, text: "The heat takes your eyebrows."}
      objectives:
        - {name: Thin them out, goal: kill, count: 4}
        - {name: Get home, goal: leave, figures: 3}
      deployment: [{count: 4, where: far}]
    - says:
        - We've hung a skip over a rattle. A cord shakes the rattle and a bullet drops the skip. Make the number.
        - Our foragers can't get past any more. Bring the dead under the skip with the rattle, drop it, and do it again.
      cost: -3
      things:
        - name: Skip
          near: approach
          work: {label: Shoot the catch, test: shot, needs: 4, blast: 3, times: 3, text: ["It comes down flat, and the counterweight hauls it up again.", "It rings like a dustbin lid."]}
        - name: Rattle cord
          near: route
          work: {label: Shake it, test: cool, needs: 3, lure: 2, at: Skip, times: 4, text: ["They turn toward the skip.", "Round they go again."]}
      objectives:
        - {name: Thin them out, goal: kill, count: 7}
      deployment: [{count: 4, where: far}]

raiders:
  about: gang
  titles: [Notice to Quit, Bad Neighbours, Words Were Had, Repossession, Sitting Tenants, "Trouble at {site}"]
  all_home_if_short: yes
  says:
    - There are two, both armed. See them off and come out by {exit}.
    - Shift the pair of them. If they run, let them.
    - I've tried asking. Drive them both off, and mind that the noise doesn't bring worse.
    - Put both out of business. They shoot back, remember.
  tempts:
    - The best of the loot is in {prize}, apparently.
    - There's talk of a second hoard in {prize}.
    - Some of our flour may be in {prize}.
    - If you want interest on the debt, try {prize}.
  work: 3
  cost: -3
  objectives:
    - {name: "Drive off {it}", goal: kill, target: hostile, count: 2}
    - {name: Get home, goal: leave, figures: 4}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  humans: [{who: looter, count: 2, where: target}]
  deployment: [{count: 2, where: away}]
  events:
    - searched: prize
      text: Three sacks of flour. One has your own camp's stencil on it.
      also: ["Other people's groceries, sorted by size.", "Tins, tobacco, and a jam jar of wedding rings. You leave the jar."]
      supplies: 3
  forms:
    - says:
        - There are two, both armed, and they'd be nothing without their truck. They're over at {second} today. Wreck the engine and leave by {exit}.
        - You needn't kill the pair of them, who are busy at {second} just now. Get under the bonnet of their truck, and they'll have to walk somewhere else.
      work: 3
      cost: -1
      things:
        - name: Truck
          near: target
          work: {label: Wreck it, test: melee, needs: 3, turns: 2, din: 1, text: "You come away with a handful of important wires."}
      objectives:
        - {name: Wreck their truck, goal: work, place: Truck}
        - {name: Get home, goal: leave, figures: 3}
      humans: [{who: looter, count: 2, where: second}]
      deployment: [{count: 1, where: target}]
    - says:
        - The two of them have our ration book, and know our routes from it. It's locked up in there, and they're out at {second}. Get it to {exit}.
        - They took our ration book, with every cache marked. Break in and take it back while they're over at {second}. They shoot, remember.
      work: 3
      cost: 4
      locked: [target]
      objectives:
        - {name: Take back the ration book, goal: fetch, place: target, actions: 2, item: the ration book}
        - {name: Get home, goal: leave, figures: 3}
      humans: [{who: looter, count: 2, where: second}]
      deployment: [{count: 1, where: target}]
      events: [{opened: target, text: "They had wired the door to a fire bell.", noise: 3}]

breakout:
  titles: [No Way Back, The Long Way Round, Way Out, Shut In, Other Arrangements, "Leaving {site}"]
  says:
    - You can't go back the way you came. The gate at {exit} winds open quickly and loudly. The culvert is slow, and nobody will hear.
    - You're cut off, and I have nobody to send. It's the gate at {exit}, and whatever is behind it, or a long job on the culvert.
  tempts:
    - It's now or never for {prize}, and I'd say never.
    - I shouldn't mention {prize} at a time like this.
    - The last lot to be trapped there left their packs in {prize}.
    - If a way opens early, there's {prize}.
  cost: 0
  locked: [exit]
  things:
    - name: Gate winch
      near: exit
      work: {label: Wind it, test: melee, needs: 3, turns: 2, din: 2, unlock: exit, zombies: 3, where: exit, text: ["The gate shrieks along its runner. They were waiting on the other side.", "Something snaps, and the gate swings out into a crowd."]}
    - name: Culvert
      near: edge
      work: {label: Unscrew the grating, turns: 4, interrupted: yes, text: "The last screw comes out without a sound."}
  objectives:
    # Everyone, since with no job to give up it could otherwise be lost only by losing two Reapers.
    - {name: Get everyone out, goal: leave, figures: 4}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 1, where: exit}]
  events:
    - searched: prize
      text: Four packs in a neat row. Their owners meant to come back.
      also: ["Ration packs, and a tally of days that stops at nineteen."]
      supplies: 2
  forms:
    - says:
        - You're cut off. There's a bus across {exit} that might still start, or you can quietly take a fence apart.
        - Don't turn round. Either get the bus at {exit} to move, which they will hear, or cut through the fence, which takes longer.
      cost: 0
      locked: [exit]
      things:
        - name: Bus
          near: exit
          work: {label: Turn it over, test: cool, needs: 3, turns: 2, din: 3, unlock: exit, text: "It lurches forward one length, and dies for good."}
        - name: Fence
          near: edge
          work: {label: Cut it, test: melee, needs: 3, turns: 3, interrupted: yes, text: "The last strand parts."}
      objectives: [{name: Get everyone out, goal: leave, figures: 4}]
      deployment: [{count: 1, where: exit}]
    - says:
        - The gate at {exit} is electric, and its switch is at {target}, with a siren on it. Or there's a bricked-up door, and you have knives.
        - The road has filled up behind you. Throw the switch at {target} and run for {exit} with the siren going, or pick your way through a bricked-up door.
      cost: -4
      locked: [exit]
      things:
        - name: Gate switch
          near: target
          work: {label: Throw it, test: cool, needs: 4, unlock: exit, lure: 2, at: exit, horde: 2, text: "The gate slides back, with a siren to let everyone know."}
        - name: Bricked-up door
          near: edge
          work: {label: Pick out the mortar, turns: 4, interrupted: yes, text: "The hole is big enough, if you breathe out."}
      objectives: [{name: Get everyone out, goal: leave, figures: 4}]
      deployment: [{count: 1, where: target}]

defend:
  sites: [camp]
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
  cost: -8
  exit: home
  turns: 8
  horde: {waves: [3, 3, 3, 4]}
  things:
    - name: Door bar
      near: target
      work: {label: Drop it in, test: melee, needs: 3, turns: 2, text: "It drops into its brackets. Somebody inside starts a song."}
  objectives:
    - {name: "Bar the door of {target}", goal: work, place: Door bar}
    - {name: "Hold {target}", goal: hold, place: target, figures: 2}
    - {name: Last until it stops, goal: survive, figures: 2}
    - {name: "Save the food in {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 3, where: far}]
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
  forms:
    - says:
        - The fence would stop them if it had any current in it. The generator is by {target}. Somebody has to bleed the fuel line, in peace.
        - Get the generator at {target} going, and the fence will do the rest. It's a slow job, and it takes both hands.
      cost: -1
      exit: home
      horde: {waves: [1, 2, 2, 3, 3, 4]}
      things:
        - name: Generator
          near: target
          work: {label: Coax it, test: cool, needs: 3, turns: 4, interrupted: yes, din: 1, text: "It catches. All along the fence, things start to dance."}
      objectives: [{name: Start the generator, goal: work, place: Generator}]
      deployment: [{where: target}]
    - says:
        - One of them is leading the rest. We call it the Shepherd. Put it down and the others will lose heart.
        - It isn't chance that they came. The Shepherd brought them, and it calls for more when it is hurt. Kill it.
      cost: 7
      exit: home
      objectives: [{name: Put down the Shepherd, goal: kill, target: The Shepherd}]
      deployment: [{name: The Shepherd, where: target, lives: 4, calls: 2}, {where: target}]

# For the job board, when no other goal is mild enough to be the team's safe job.
errand:
  on_request: yes
  titles: [Light Duties, A Short Walk, Running Repairs, Fresh Air, Hardly Worth Dressing, "Round by {site}"]
  says:
    - The rain butt by {target} is full, and ours isn't. Fill the cans and come straight back.
    - Nothing clever this week. There's clean water in the butt by {target}. Draw some, and come home.
  cost: -12
  exit: home
  horde: {waves: [0, 0, 0, 1, 1, 1, 2]}
  things:
    - {name: Rain butt, near: target, work: {label: Fill the cans, text: "It has only the one wasp in it."}}
  objectives:
    - {name: Fill the cans, goal: work, place: Rain butt}
    - {name: Get home, goal: leave, figures: 1}
  forms:
    - says:
        - We have a line of snares by {target}. Empty them before something else does.
        - Go round the snares by {target}. If it's still moving, make sure that it's a rabbit.
      cost: -12
      exit: home
      horde: {waves: [0, 0, 0, 1, 1, 1, 2]}
      things:
        - {name: Snares, near: target, work: {label: Empty them, text: "Two rabbits and a glove."}}
      objectives:
        - {name: Empty the snares, goal: work, place: Snares}
        - {name: Get home, goal: leave, figures: 1}
    - says:
        - The next camp leaves our post in a biscuit tin by {target}. There's usually a parcel.
        - There's a biscuit tin by {target} with our share of the market in it. Collect it, and don't go exploring.
      cost: -12
      exit: home
      horde: {waves: [0, 0, 0, 1, 1, 1, 2]}
      things:
        - {name: Biscuit tin, near: target, work: {label: Collect it, text: "It has never once had biscuits in it."}}
      objectives:
        - {name: Collect the post, goal: work, place: Biscuit tin}
        - {name: Get home, goal: leave, figures: 1}
