# The camp's weekly events, all [house]. docs/events.md explains each key.
# Every choice costs something, and none is right whatever the state of the camp.
# Nobody's sex is known, so the cast have no pronouns. {dead} may be one name or several.

# Answers to a death

the wake:
  when: {after: died}
  cast: {keeper: person}
  text: "{keeper} has a demijohn that was being saved for an occasion, and supposes that losing {dead} is one."
  choices:
    - {label: Hold a proper wake, supplies: -3, xp: 1, text: "Everything that went wrong is gone over, and by the third mug it is gone over usefully."}
    - {label: Ask the next camp over, supplies: -3, people: 1, text: "One of them falls asleep in the wheelbarrow, and is still here on Friday."}
    - {label: "Drink it on the fence, on watch", threat: 2, text: "The singing starts at midnight. It carries."}

the gate:
  when: {after: died}
  cast: {painter: person}
  text: "Lost Reapers have their names put on the gate, and {painter} is to do it for {dead}. There is no paint. There is a trader who has some, and there is the outside of the gate, which is softer wood."
  choices:
    - {label: "Pay the trader in {painter}'s time", whom: painter, fate: leaves, supplies: 2, text: "The trader throws in a sack of flour. {painter} does the gate, goes off to letter vans, and likes it there."}
    - {label: "Let {painter} carve it, from outside", threat: 2, text: "It takes all afternoon, and draws a small crowd."}
    - {label: Buy the paint, supplies: -2, text: "It is a cheerful green. It was that or nothing."}

boots:
  when: {after: died}
  cast: {asker: person}
  text: "{asker} comes to ask, without quite looking at anyone, what size boots were left by {dead}."
  choices:
    - {label: "Give {asker} the boots, and the job", whom: asker, fate: enlists, text: "They fit with two pairs of socks."}
    - {label: Sell everything to the next camp, supplies: 3, threat: 2, text: "The cart squeaks all the way there, and all the way back."}
    - {label: Burn the lot, supplies: -2, default: yes, text: "It takes more paraffin than you would think."}

the bunk:
  when: {after: died}
  cast: {sleeper: reaper}
  text: "{sleeper} has not slept since the camp lost {dead}, and has taken to cleaning the {sleeper.weapon} at four in the morning."
  choices:
    - {label: "Stand {sleeper} down for a week", whom: sleeper, bed: 1, text: "{sleeper} sleeps for nineteen hours, in boots."}
    - {label: Get something from the medical bag, supplies: -3, text: "It was meant for horses. It works."}
    - {label: Leave it, whom: sleeper, mark: grieving, text: "It is now a very clean {sleeper.weapon}."}

the inquest:
  when: {after: died}
  cast: {critic: person}
  text: "{critic} the {critic.trade} stands up at supper and asks whose idea it was to send {dead}. It is not a rhetorical question."
  choices:
    - {label: "Tell {critic} where the gate is", whom: critic, fate: leaves, supplies: 2, text: "{critic} knows where it is, and leaves a week's rations on the table to make a point."}
    - {label: "Go through it, move by move", xp: 1, threat: 2, text: "It is done with salt cellars. Nobody is on the fence while it is."}
    - {label: Give everyone a second helping, supplies: -3, text: "It is hard to be angry with a full mouth."}

the note:
  when: {after: died}
  cast: {finder: person, spot: place}
  text: "Sorting through what {dead} left, {finder} finds a sketch of {spot} with a cross on it, and the words NOT THE CHEAP STUFF."
  choices:
    - {label: Make a job of it, job: fetch, threat: 2, text: "Somebody has to go and look first, and is seen."}
    - {label: "Send {finder} quietly", supplies: 3, then: out too long, text: "{finder} comes back with a sack, and goes out again for the rest."}
    - {label: Put it on the fire, supplies: -2, threat: -2, text: "The rest of the box goes with it, to be safe. Nobody goes looking, and nobody is followed home."}

out too long:
  later: yes
  lapses: "Whatever else was at the cross on the sketch is still there. Nobody can find the sketch."
  cast: {finder: person, spot: place}
  text: "{finder} has been slipping off to {spot} ever since that first sack, and this morning has not come back."
  choices:
    - {label: Send out a search party, threat: 3, text: "{finder} is found up a lamp post, and brought home at a run."}
    - {label: Pay some scavengers to look, supplies: -4, text: "They charge by the mile, and deliver {finder} in a wheelbarrow."}
    - {label: Leave a light on, whom: finder, fate: dies, supplies: 3, text: "The barrow is found, loaded, a hundred yards from the gate."}

a place laid:
  when: {after: died}
  cast: {server: person}
  text: "{server} goes on laying the table for {dead}, and filling the plates. Nobody has liked to say anything."
  choices:
    - {label: Let it go on, supplies: -3, threat: -2, text: "The night watch finds the plates, and has never been so wide awake."}
    - {label: Find somebody to eat it, people: 1, supplies: -3, text: "Somebody is fetched in off the road, and not told whose chair it is."}
    - {label: Say something, then: the long walk, weeks: 2, text: "{server} says that of course you're right, and goes very quiet."}

the long walk:
  later: yes
  lapses: "The table is laid for the living now, and no more is ever said about it."
  cast: {server: person, friend: reaper}
  text: "{server} has hardly spoken since being told to stop laying places for the dead, and is now at the gate with a packed bag."
  choices:
    - {label: "Have {friend} sit up with {server}", whom: friend, bed: 1, supplies: -2, text: "It takes five nights and most of the tea. The bag is unpacked."}
    - {label: Open the gate, whom: server, fate: leaves, supplies: 1, text: "{server} hands in a mug and a blanket, and asks for a receipt."}

the volley:
  when: {after: died}
  text: "It is felt that there should be a volley for {dead}. It is also felt that there are several hundred of the other sort within earshot."
  choices:
    - {label: Fire it here, threat: 3, horde: -2, text: "Everything for a mile turns toward the camp, and away from wherever you are going next."}
    - {label: "Fire it a long way off, on the way to the next job", threat: -1, zombies: 2, noise: 3, text: "It will be a fine gesture, and you will have to fight your way out of it."}
    - {label: Have a supper instead, supplies: -1, text: "Somebody says bang, very softly, and that sets everyone off."}

debts:
  when: {after: died}
  cast: {debtor: person}
  text: "A man from the next camp has heard about {dead}, and is very sorry. He has brought the IOUs."
  choices:
    - {label: "Let {debtor} work it off", whom: debtor, fate: leaves, supplies: 2, text: "He values {debtor} at rather more than the debt, and gives change."}
    - {label: Pay up, supplies: -2, text: "He counts it twice, with his hat off."}
    - {label: Tell him that debts die too, then: the bailiff, weeks: 3, text: "He says that a lot of things used to."}

the bailiff:
  later: yes
  lapses: "The man with the IOUs looks through the gate, counts heads, and writes the debt off."
  cast: {guard: reaper}
  text: "The man with the IOUs is back. He has brought two cousins, and a handcart to take away the interest."
  choices:
    - {label: Fire over their heads, threat: 3, text: "They go. So does the peace and quiet."}
    - {label: "Let {guard} discuss it", whom: guard, wounds: 2, xp: 2, text: "It is a short discussion. They leave in the handcart."}
    - {label: Load the cart, supplies: -4, text: "He gives you the IOUs. They are mostly for cards."}

next of kin:
  when: {after: died}
  text: "The camp is mourning {dead} when a woman comes to the gate. She has walked nine days to find {doer}, and has nowhere to walk back to."
  choices:
    - {label: Find her a bed, people: 1, supplies: -3, text: "She eats as if she had been saving up."}
    - {label: Give her directions to the next camp, supplies: -2, text: "And a loaf. She does not say thank you, and nobody thinks that she should."}

the rota:
  when: {after: died}
  cast: {stand-in: reaper}
  text: "The dawn watch was always left to {dead}. Nobody noticed until there was something in the cabbages."
  choices:
    - {label: Pay for it in extra rations, supplies: -2, default: yes, text: "There are suddenly four volunteers."}
    - {label: "Give it to {stand-in}", threat: -2, whom: stand-in, bed: 2, text: "{stand-in} is good for nothing else for a fortnight, but the cabbages are left alone."}
    - {label: Let it lapse, people: -1, supplies: 1, text: "It saves a breakfast. Whoever sleeps nearest the cabbages gives notice."}

the grave:
  when: {after: died}
  cast: {digger: person}
  text: "{digger} wants a proper plot for {dead}, whatever there is to put in it. The only soft ground is the onion bed, or outside the wire."
  choices:
    - {label: Dig outside the wire, threat: 2, default: yes, text: "It has a view, and a steady stream of visitors."}
    - {label: Give up the onion bed, supplies: -3, xp: 1, text: "Every Reaper passes it on the way out, and checks the straps again."}
    - {label: "Let {digger} find somewhere better", whom: digger, fate: leaves, supplies: 2, text: "{digger} knows a churchyard sixty miles off, and takes a spade and no rations."}

the lesson:
  when: {after: died}
  cast: {teacher: reaper}
  text: "{teacher} has worked out exactly what would have saved {dead}, and wants everybody to practise it until they are sick."
  choices:
    - {label: "Drill, with live rounds", xp: 2, supplies: -3, threat: 2, text: "By Friday it can be done in the dark."}
    - {label: "Drill, with broom handles", whom: teacher, wounds: 1, and: [{xp: 1}], text: "Somebody gets it right, and {teacher} does not duck."}
    - {label: Not this week, whom: teacher, mark: grieving, text: "{teacher} goes on drawing it in the dirt."}

the good news:
  when: {after: died}
  cast: {talker: person}
  text: "The other camps have not heard about {dead}. {talker} points out that they deal more generously with a team that never loses anyone."
  choices:
    - {label: Say nothing, supplies: 2, then: found out, weeks: 3, text: "{talker} sends them everybody's regards."}
    - {label: "Send {talker} round to break it gently", whom: talker, fate: leaves, supplies: 3, text: "It is broken so gently that they take up a collection, and offer {talker} a job."}
    - {label: Tell them, supplies: -2, text: "They send their sympathy, and put up their prices."}

found out:
  later: yes
  lapses: "The other camps have learned who is dead, and can find nobody to be angry with."
  cast: {talker: person}
  text: "The other camps have found out that they were paying for a team that was not all alive. They want {talker}, or their flour back, with something for their feelings."
  choices:
    - {label: "Send {talker} to work it off", whom: talker, fate: leaves, text: "It is expected to take some years."}
    - {label: Do their dirty work for a week, horde: 2, threat: 3, text: "You spend it clearing their fence, and what you drive off goes ahead of you."}
    - {label: Send the flour, supplies: -5, text: "With a note, which is not read."}

the dog:
  when: {after: died}
  cast: {feeder: person}
  text: "A dog that nobody knew about has been waiting at the wire for {dead}. {feeder} says that it was being fed off somebody's plate."
  choices:
    - {label: Let it in, supplies: -3, threat: -2, mark: dog, text: "It growls a full minute before the sentry sees anything."}
    - {label: See where it goes at night, people: 1, supplies: -2, threat: 2, text: "It goes to a cellar, barking all the way. The dog was not the only one being fed off that plate."}
    - {label: Leave it there, threat: 2, text: "It howls for three nights. On the fourth it doesn't."}

the other half:
  when: {after: died}
  weight: 6
  cast: {left: {is: reaper, of: doer}}
  text: "The camp is mourning {dead}. {left} is not. {left} is filling magazines, and has asked twice which way it was."
  choices:
    - {label: Lock the armoury, whom: left, bed: 2, unmark: grieving, text: "{left} calls you several things, and then lies down facing the wall."}
    - {label: "Let {left} go and do it", whom: left, wounds: 2, xp: 3, unmark: grieving, text: "{left} is back at dawn with no ammunition, and eats an enormous breakfast."}
    - {label: Sit up together, supplies: -3, text: "Nobody mentions {doer} until about three."}

the one who was brought in:
  when: {after: died}
  weight: 10
  cast: {saved: {is: person, of: doer}}
  text: "The camp has lost {dead}. It was {doer} who brought {saved} in, and {saved} has been thinking about what that comes to."
  choices:
    - {label: "Let {saved} pay it back", whom: saved, fate: enlists, text: "{saved} asks for the same peg."}
    - {label: Say that it was never a loan, supplies: -1, threat: -3, then: paying it back, weeks: 2, text: "{saved} nods, and takes to walking the fence all night, unasked."}

paying it back:
  later: yes
  lapses: "Nobody walks the fence all night now. Whatever was owed is written off."
  cast: {saved: person}
  text: "{saved} has walked the fence every night for a fortnight, on behalf of a dead Reaper, and has now got a cough like a shovel going into gravel."
  choices:
    - {label: Buy the medicine, supplies: -3, text: "It tastes of creosote, and may be."}
    - {label: "Order {saved} to bed", threat: 3, text: "It turns out that everybody else had stopped bothering."}

not lying down:
  when: {after: died}
  weight: 2
  cast: {doer: {is: fallen, state: risen}, watcher: person}
  text: "It is bad enough about {dead}. Now {watcher} has seen {doer} through the binoculars, upright, and still in the suit."
  choices:
    - {label: Tell the camp, threat: -2, people: -1, supplies: 1, text: "The watch has never been keener. But not everybody can bear to be on it."}
    - {label: Track it all week, horde: -1, supplies: -3, text: "You will at least know which way it is coming."}
    - {label: "Tell {watcher} that it was somebody else", threat: 2, text: "{watcher} agrees that it was, and stops looking in that direction."}

where it happened:
  when: {after: died}
  weight: 2
  text: "The foragers have not been near {where} since it did for {dead}. They have been going the long way round, and coming back with less."
  choices:
    - {label: Go back and clear it, job: cull, supplies: -2, text: "It goes up on the board in red."}
    - {label: Give the place up, whom: where, state: overrun, threat: -2, default: yes, text: "It is crossed off the map. The dead can have it, and do."}
    - {label: Tell them to go past it or go, people: -1, supplies: 2, text: "One of them goes. The rest go past it quickly, not looking."}

# Answers to what was done at the table

dead weight:
  when: {after: carried}
  weight: 60
  text: "{doer} carried {other} a long way, and now cannot stand up straight. {other} has been telling everyone that it was hardly any distance."
  choices:
    - {label: "Send {doer} to lie on a door", whom: doer, bed: 1, xp: 2, text: "{other} brings the meals, and is made to say how far it was."}
    - {label: Make a stretcher for next time, supplies: -4, whom: doer, gear: stretcher, text: "Two tent poles and the good tarpaulin."}
    - {label: Say that it will ease off, whom: doer, wounds: 1, nickname: Mule, text: "It does not, and nor does the name."}

needlework:
  when: {after: treated}
  weight: 60
  text: "{doer} stitched {other} up in the middle of a fight. It has now been looked at in daylight, and part of it is sleeve."
  choices:
    - {label: "Make {doer} practise on a ham", supplies: -4, kit: 2, text: "The ham pulls through."}
    - {label: Have it done again, supplies: -2, whom: other, wounds: -1, text: "{other} is very brave about it, loudly."}
    - {label: Leave it in, whom: other, nickname: Cuff, bed: 1, text: "It comes out by itself, after a week of fever."}

what it was like:
  when: {after: knocked out}
  weight: 60
  cast: {listener: person}
  text: "{doer} was out cold for some time, and came round knowing something. {listener} has been taking it down."
  choices:
    - {label: Send someone to check it, clue: 1, supplies: -3, text: "Most of it is about a staircase. One part is a map reference."}
    - {label: "Keep {doer} in the dark and quiet", whom: doer, wounds: -2, bed: 1, text: "By the weekend {doer} has no idea what any of it meant."}

only a scratch:
  when: {after: hurt}
  cast: {noticer: person}
  text: "{doer} says that it was wire. {noticer} did the laundry, and says that wire does not have a gap in its front teeth."
  choices:
    - {label: Use the last of the iodine, supplies: -3, whom: doer, wounds: -1, text: "They hear {doer} in the next camp."}
    - {label: "Put {doer} in the shed for a week", whom: doer, bed: 1, wounds: -1, text: "It is a good shed. Nothing happens in it."}
    - {label: It was wire, then: the fever, whom: doer, xp: 3, supplies: 2, text: "{doer} works a double shift to prove it. {noticer} starts sleeping with a spade."}

the fever:
  later: yes
  lapses: "Whether it was really wire is never settled. The spade goes back in the shed."
  cast: {doer: reaper, noticer: person}
  text: "{doer} has a temperature. It is probably nothing, but {noticer} has told the whole camp about the laundry."
  choices:
    - {label: "Back {doer}, whatever it is", whom: noticer, fate: leaves, and: [{whom: doer, xp: 3}], text: "It is a cold. {noticer} has not stayed to find out."}
    - {label: The shed after all, whom: doer, bed: 2, text: "It is a cold. It is not improved by the shed."}

the sprinter:
  when: {after: ran}
  cast: {wag: person}
  text: "Word has got round that {doer} ran. {wag} has chalked a finishing line inside the gate."
  choices:
    - {label: "Take {wag} outside for a night, to see", threat: 2, whom: doer, xp: 2, text: "{wag} is sick behind a bus, and rubs the line out personally."}
    - {label: Make a virtue of it, whom: doer, nickname: Whippet, gear: pair of plimsolls, supplies: -4, text: "If it is going to be done, it may as well be done quietly."}
    - {label: Let it blow over, whom: doer, mark: grieving, text: "{doer} eats alone for a week, thinking about it."}

dutch courage:
  when: {after: ran}
  cast: {supplier: person}
  text: "{doer} has not been steady since bolting at {where}. {supplier} knows of something that helps, and has a flask to put it in."
  choices:
    - {label: Fill the flask, whom: doer, gear: hip flask, supplies: -2, then: the empties, weeks: 3, text: "{doer} is a new Reaper, until about noon."}
    - {label: "Walk {doer} round {where} again, slowly", threat: 2, whom: doer, xp: 1, text: "It looks smaller. You are followed home."}

the empties:
  later: yes
  lapses: "Nobody fills the flask any more, and nobody asks what was in it."
  cast: {doer: reaper, supplier: person}
  text: "It has come out what {supplier} makes the stuff in {doer}'s flask from. It is the seed potatoes."
  choices:
    - {label: Sell the still, supplies: 1, whom: supplier, fate: leaves, text: "{supplier} goes with it, as the only one who can work it."}
    - {label: "Dry {doer} out", whom: doer, bed: 2, text: "It is a long fortnight for everyone in that hut."}
    - {label: Buy more potatoes, supplies: -4, text: "They are entered in the book as ammunition."}

the score:
  when: {after: tally}
  cast: {rival: reaper}
  text: "{doer} put down {count} last time out, and has mentioned it. {rival} says that anybody could, from there, and proposes a match at the fence."
  choices:
    - {label: Let them shoot it out, threat: 3, whom: doer, xp: 3, and: [{whom: rival, xp: 3}], text: "It is a draw. The noise brings plenty more to settle it with."}
    - {label: Make them do it with spades, threat: -3, whom: rival, wounds: 1, and: [{whom: doer, wounds: 1}], text: "The fence has not been so clear since the spring."}
    - {label: "Give {doer} a tin of peaches, and close the subject", supplies: -2, text: "{doer} eats them where {rival} can see."}

headhunted:
  when: {after: tally, team: 5+}
  weight: 3
  text: "The next camp has heard that {doer} put down {count} in one outing. They would like a loan of that, and can pay."
  choices:
    - {label: "Lend {doer} for a fortnight", whom: doer, bed: 2, supplies: 5, text: "{doer} is given a room with a door."}
    - {label: "Lend {doer} for a week", whom: doer, bed: 1, supplies: 3, text: "{doer} goes off on the back of their tandem."}
    - {label: Turn them down, threat: 2, whom: doer, xp: 2, text: "They say never mind, they will just drive their dead somewhere else."}

the trophy:
  when: {after: slew}
  weight: 4
  text: "{doer} has brought back a piece of {what}, and wants it over the gate. A trader wants it more."
  choices:
    - {label: Sell it, supplies: 3, whom: doer, mark: grieving, text: "It goes on tour. {doer} keeps looking at the nail."}
    - {label: Nail it up, people: 1, threat: 3, text: "It can be seen for miles. One who sees it asks to come in, and a good many don't ask."}
    - {label: Boil everything that it touched, supplies: -2, text: "Including {doer}."}

somebody's father:
  when: {after: slew}
  weight: 6
  cast: {kin: person}
  text: "{kin} has heard {doer} describe {what}, down to the watch. {kin} gave somebody a watch like that."
  choices:
    - {label: "Take {kin} to see", threat: 1, clue: 1, supplies: -2, text: "It is the watch. In the same pocket is a letter, which {kin} says you had better have."}
    - {label: Say that it was a different watch, then: the watch, weeks: 2, supplies: 3, text: "{doer} sells it that afternoon."}

the watch:
  later: yes
  lapses: "The watch that was sold has gone down the valley, and the question with it."
  cast: {kin: person, doer: reaper}
  text: "A pedlar has offered {kin} a watch, with an inscription, and has said who sold it."
  choices:
    - {label: Buy it back, supplies: -4, text: "{kin} winds it every night, and speaks to {doer} again in time."}
    - {label: "Let {kin} say it to {doer}'s face", whom: doer, wounds: 1, mark: grieving, text: "It is said with a saucepan."}

the morning after:
  when: {after: killed the foe}
  weight: 30
  text: "So that was {what}. Three camps want to shake {doer}'s hand, and they are all coming here to do it."
  choices:
    - {label: Pass the hat round, supplies: 4, threat: 3, text: "They give generously, and sing all the way home."}
    - {label: Give a feast, supplies: -4, people: 2, text: "Two of the guests are still there on Tuesday, and have started on the washing-up."}
    - {label: "Send {doer} to them instead", whom: doer, bed: 1, xp: 3, nickname: Famous, text: "{doer} tells it eleven times, and by the end there are wings in it."}

blood trail:
  when: {after: scarred the foe}
  weight: 5
  cast: {enemy: foe}
  text: "{enemy} left a trail, after what {doer} did. It goes a long way, and it is going to rain."
  choices:
    - {label: Lay a false one of your own, supplies: -3, threat: -3, text: "It takes a whole pig's worth, and leads well away from the camp."}
    - {label: "Let {doer} follow it", whom: doer, wounds: 1, clue: 1, text: "It ends at a culvert. What {enemy} has been sleeping on turns out to be worth reading."}
    - {label: Let it rain, threat: 2, text: "A trail goes both ways."}

a calling card:
  when: {after: avoided the foe}
  weight: 5
  cast: {enemy: foe, sentry: person}
  text: "You came home without laying a finger on {enemy}. This morning {sentry} found something of yours, dropped that day, lying just outside the gate."
  choices:
    - {label: Double the watch, supplies: -3, threat: -2, text: "Night work is hungry work."}
    - {label: Go and be seen somewhere else, zombies: 3, threat: -2, default: yes, text: "It works. You will be expected."}
    - {label: "Tell {sentry} that it blew there", whom: sentry, fate: leaves, supplies: 2, text: "Uphill. {sentry} works out where it will blow next, and does not stop to pack."}

the second funeral:
  when: {after: laid to rest}
  weight: 20
  text: "{doer} has brought home {other}'s name tape, and the suit that it was on. It is a good suit, apart from the obvious."
  choices:
    - {label: Cut it up for patches, kit: 1, whom: doer, mark: grieving, text: "{doer} knows which knee is {other}'s."}
    - {label: Bury it, supplies: -1, threat: -1, whom: doer, xp: 4, text: "{doer} fills it in alone, stands everybody's watch beside it, and then sleeps for the first time in weeks."}

the widow:
  when: {after: shot a human}
  weight: 8
  text: "The one that {doer} killed was called {what}. You know this because there is a woman at the gate, shouting it."
  choices:
    - {label: Pay her, supplies: -3, text: "She has a figure in mind, which makes it worse."}
    - {label: Take her in, people: 1, supplies: -3, then: the grudge, weeks: 3, text: "She is a good worker, and always knows where {doer} is."}
    - {label: Let her shout, threat: 3, text: "She has a fine voice. They come from all over."}

the grudge:
  later: yes
  lapses: "The woman who came shouting to the gate has nobody left to keep an eye on."
  cast: {doer: reaper}
  text: "Somebody has been at {doer}'s {doer.weapon} with a file. It was noticed just in time. Nobody needs to ask who."
  choices:
    - {label: Have everything stripped and checked, supplies: -4, text: "She helps, and is very thorough."}
    - {label: "{doer} goes and has it out with her", whom: doer, wounds: 2, xp: 2, text: "They are seen afterwards sharing a cigarette, and a bandage."}

what the stranger brought:
  when: {after: rescued}
  text: "{other} the {other.trade} has had a wash and two dinners, and only now mentions a lock-up at {where}, and having the key."
  choices:
    - {label: Make a job of it, job: search, supplies: -2, text: "{other} draws a plan in flour, and needs several goes."}
    - {label: "Let {doer} nip back for what can be carried", supplies: 4, whom: doer, wounds: 1, threat: 2, text: "It could not all be carried, and {doer} tried."}
    - {label: Sell the key, supplies: 2, whom: where, state: overrun, text: "The buyers make a great deal of noise about it, briefly."}

the others:
  when: {after: rescued}
  text: "{other} keeps saying \"we\". Pressed, {other} says that there were two more at {where}, and that it had not seemed the moment."
  choices:
    - {label: "Send food, and hope", supplies: -2, then: the other two, weeks: 2, text: "It is left on a wall, and the tin comes back washed."}
    - {label: Go back for them, job: rescue, threat: 2, text: "{other} shouts the good news from the roof, in their direction. Only one voice answers."}
    - {label: It is too late now, whom: other, fate: leaves, supplies: 1, text: "{other} does not think so, and leaves the bread ration on the bunk."}

the other two:
  later: yes
  lapses: "The tin stops coming back washed. Nobody here would know the other two by sight."
  cast: {other: person}
  text: "The two whom {other} left behind have followed the food to its source. One can hardly walk. Things have followed them in turn."
  choices:
    - {label: Open up, people: 2, threat: 4, supplies: -3, text: "{other} is very busy elsewhere for the first hour."}
    - {label: Lead the whole procession away, horde: 1, text: "The two of them are pointed at the next camp. The rest come with you."}

a shadow:
  when: {after: rescued, team: 1-6}
  text: "{other} has been following {doer} about ever since being brought in, and has started standing the same way."
  choices:
    - {label: "Give {other} a suit", whom: other, fate: enlists, text: "It is put on back to front, once."}
    - {label: "Give {other} the fence to look after", threat: -2, supplies: -3, text: "It is rebuilt, at some expense, in a style that {doer} might admire."}

the one who didn't:
  when: {after: lost a stranger}
  weight: 6
  text: "{what} nearly made it. {doer} has {what}'s bag, and has not opened it, and will not put it down."
  choices:
    - {label: Open it, supplies: 3, whom: doer, mark: grieving, text: "Tins, mostly, and a present for whoever turned out to be in charge."}
    - {label: "Let {doer} take it to the address on the label", whom: doer, bed: 1, people: 1, supplies: -1, text: "Somebody was still there, and has come back with {doer}."}

the knack:
  when: {after: worked}
  text: "{doer} made good use of {what} at {where}, and now thinks that something of the kind could be rigged up here."
  choices:
    - {label: Find the parts, supplies: -4, threat: -4, text: "It goes off half a mile away every night at two. The dead have not worked it out."}
    - {label: "Let {doer} improvise", threat: -2, whom: doer, wounds: 1, text: "It works once, while {doer} is holding it."}
    - {label: Leave well alone, threat: 2, whom: doer, xp: 2, text: "{doer} tries it anyway, on the quiet. It is not quiet."}

a better offer:
  when: {after: fetched}
  weight: 4
  text: "A man with a clean coat has heard that {doer} brought back {what}. He will pay for a few days' loan, and asks you not to ask."
  choices:
    - {label: Don't ask, supplies: 4, then: the clean coat, weeks: 3, text: "Everything is back on Thursday, smelling of cloves."}
    - {label: Ask, supplies: -3, clue: 1, text: "It takes a good dinner to get it out of him. He leaves without the goods."}

the clean coat:
  later: yes
  text: "The man in the clean coat has been hanged by the next camp, for something that he did with equipment traced to yours."
  choices:
    - {label: Pay the damages, supplies: -5, text: "They do not say what for. There is a smell of cloves."}
    - {label: Deny everything, threat: 3, text: "They stop sending word when a herd is on the move."}

no labels:
  when: {after: searched}
  cast: {taster: reaper}
  text: "Among what came back from {where} is a crate of tins with no labels and rounded ends. {taster} is willing to try one."
  choices:
    - {label: "Let {taster} find out", supplies: 4, whom: taster, bed: 2, text: "The flat ones are all right."}
    - {label: Trade them on, supplies: 3, then: the tins come home, weeks: 2, text: "They are described as assorted."}
    - {label: Throw them at the dead, threat: -2, supplies: -2, text: "Some good ones go over the fence in the excitement. They burst beautifully."}

the tins come home:
  later: yes
  text: "The camp that bought your assorted tins has been in bed for a week, and its fence has gone. Two of its people are at your gate, pale, and there is more behind them."
  choices:
    - {label: Take them in and nurse them, people: 2, supplies: -5, text: "They are given the flat ones."}
    - {label: Keep the gate shut, threat: 3, text: "They know where you live, and soon so does what is following them."}

seen from afar:
  when: {after: flare}
  weight: 8
  text: "Somebody saw {doer}'s flare, and has been answering it every night since with a bicycle lamp."
  choices:
    - {label: Go and see, job: rescue, supplies: -2, text: "It is marked on the map, as near as anyone can judge."}
    - {label: Signal back, people: 1, threat: 3, text: "The lamp gets nearer each night. So does everything else."}
    - {label: Keep dark, supplies: -2, threat: -2, text: "No fires for a week, and cold food goes less far."}

what was left behind:
  when: {after: retreated}
  text: "The team got out of {where} in a hurry, and left a good pack on the ground. {doer} knows the very spot."
  choices:
    - {label: "Let {doer} go back by night", whom: doer, wounds: 2, supplies: 2, text: "Something was sitting on it."}
    - {label: Go back properly, job: fetch, threat: 2, text: "Scouts are sent, and noticed."}
    - {label: Write it off, supplies: -2, text: "The quartermaster writes it very slowly."}

a vote:
  when: {after: lost}
  cast: {mover: person}
  text: "After last week, {mover} the {mover.trade} has moved that the Reapers get the same rations as everybody else. It has been seconded."
  choices:
    - {label: "Invite {mover} along next time", whom: mover, fate: enlists, text: "To general surprise, {mover} says all right."}
    - {label: Accept it, supplies: 3, horde: 1, text: "You set out hungry, and late."}
    - {label: Raise everybody else's, supplies: -3, threat: -2, text: "The motion is withdrawn, and the fence gets mended."}

not a mark:
  when: {after: unscathed}
  text: "Nobody was so much as scratched last week, and {doer} has been heard to say that the dead are getting slower."
  choices:
    - {label: Take the next one at a stroll, xp: 1, zombies: 3, text: "It is a pleasant week, and nobody does any scouting."}
    - {label: Go out again while the luck holds, supplies: 4, whom: doer, wounds: 2, text: "They are not getting slower."}
    - {label: Have a kit inspection, supplies: -3, kit: 1, text: "A surprising amount needs replacing."}

tenants:
  when: {after: won}
  text: "Since {doer} and the others were at {where}, a family has moved in there on the strength of it. They would like to know when you will be round again."
  choices:
    - {label: Charge them rent, supplies: 4, then: the landlord, weeks: 3, text: "They pay a quarter in advance."}
    - {label: Bring them inside the fence, people: 2, supplies: -4, text: "They bring a sideboard."}
    - {label: Tell them that it isn't safe, whom: where, state: overrun, supplies: 2, text: "They leave in the night, with every door open behind them, and a pie on your gatepost."}

the landlord:
  later: yes
  lapses: "The tenants have flitted, and taken the doors."
  cast: {where: place, caller: reaper}
  text: "Your tenants at {where} have written to complain about the dead. They enclose the rent book."
  choices:
    - {label: Give the rent back, supplies: -4, text: "They move on, and leave it tidy."}
    - {label: "Send {caller} round", whom: caller, wounds: 1, bed: 1, and: [{whom: where, state: cleared}], text: "It takes all week, and they ask about the guttering."}
    - {label: Lose the letter, whom: where, state: overrun, threat: 2, text: "There is not another."}

the heap:
  when: {after: defended}
  weight: 3
  cast: {foreman: person}
  text: "The camp held. What it held against is now lying round it three deep, and {foreman} says that the weather is turning warm."
  choices:
    - {label: Burn them, supplies: -3, threat: -2, text: "It takes all the fuel there is. The washing has to be done twice."}
    - {label: Go through the pockets first, supplies: 4, whom: doer, bed: 2, text: "{doer} does most of it, and catches something."}
    - {label: Leave them as a warning, threat: 3, text: "It is not taken as one."}

the morning after the fence:
  when: {after: overrun}
  weight: 4
  cast: {doubter: person}
  text: "They have gone, and the fence is lying in the road. {doubter} is sitting on a suitcase, and says that this is the moment to decide whether anybody lives here."
  choices:
    - {label: Build it back higher, supplies: -3, threat: -3, text: "{doubter} holds the nails."}
    - {label: Put the Reapers to digging, horde: 2, threat: -2, text: "There is a ditch by Friday. Nobody has scouted anything."}
    - {label: "Let {doubter} go", whom: doubter, fate: leaves, supplies: 2, text: "The suitcase is too heavy, and most of it is left at the gate."}

a list of grievances:
  when: {after: ignored}
  cast: {keeper: person}
  text: "{keeper} has started keeping a list of the jobs that nobody took. The one at {where} is the latest, and is underlined."
  choices:
    - {label: "Let {keeper} get up a party", threat: -3, people: -1, text: "They do a surprising amount of good, and nearly all come back."}
    - {label: Promise to go next week, job: cull, threat: 2, text: "It is written down, with the date."}
    - {label: Buy the notebook, supplies: -3, text: "{keeper} has another."}

the vacancy:
  when: {after: enlisted}
  weight: 3
  cast: {heir: person}
  text: "Since {doer} enlisted, the camp has had one {what} fewer. {heir} has been having a go, with results."
  choices:
    - {label: "Lend {doer} back for a week", whom: doer, bed: 1, supplies: 1, text: "{doer} finds what {heir} did, and where it had been put."}
    - {label: "Let {heir} learn", supplies: -2, whom: doer, xp: 4, text: "It is expensive. {doer} drills all day at the far end of the camp, so as not to hear."}

idle hands:
  when: {after: rested}
  weight: 6
  cast: {fidget: reaper}
  text: "After a week of rest {fidget} has taken the pump to pieces, to see why it works."
  choices:
    - {label: "Let {fidget} finish", whom: fidget, bed: 2, supplies: 2, text: "It takes a fortnight, and goes better without the bit that was left over."}
    - {label: Fetch water from the river, threat: 1, xp: 1, text: "It is good exercise, especially the way back."}

thick as thieves:
  when: {after: bonded}
  weight: 3
  text: "{doer} and {other} have started finishing each other's sentences, and now want a hut to themselves. The only spare one has the flour in it."
  choices:
    - {label: Move the flour, supplies: -3, whom: doer, xp: 2, and: [{whom: other, xp: 2}], text: "The mice find it at once. The two of them talk tactics until all hours, they say."}
    - {label: Offer them the watchtower, threat: -2, whom: doer, bed: 1, and: [{whom: other, bed: 1}], text: "Nothing gets near the camp all week, and nothing gets them down from there."}
    - {label: Say no, threat: 2, text: "They take to going for walks."}

# The foe, and the district

the price on its head:
  cast: {enemy: {is: foe, state: met}, agent: person}
  text: "The other camps have got up a subscription against {enemy}. {agent} can get it paid in advance, if you will promise results."
  choices:
    - {label: Take the money, supplies: 5, then: results, weeks: 4, text: "{agent} signs for it with a flourish."}
    - {label: "Let them keep {agent} as secretary", whom: agent, fate: leaves, supplies: 3, text: "There is a fee for the transfer, and minutes."}
    - {label: Chip in instead, supplies: -3, threat: -3, text: "Other people's patrols start turning up on your side of the hill."}

results:
  later: yes
  lapses: "The other camps have stopped writing about their subscription. The money is not mentioned."
  cast: {enemy: foe, agent: person}
  text: "The subscribers have noticed that {enemy} is still about. They have {agent}'s signature."
  choices:
    - {label: "Give it back, with interest", supplies: -6, text: "It is counted in front of you."}
    - {label: "Let them have {agent}", whom: agent, fate: leaves, threat: 2, text: "{agent} is to be bait, it seems, but indoors."}

a sighting:
  cast: {enemy: foe, lair: {is: place, of: enemy}, scout: reaper}
  text: "{scout} wants to lie up at {lair} for a few days, and watch what {enemy} does when nobody is looking."
  choices:
    - {label: Go and watch, whom: scout, bed: 1, horde: -2, text: "{scout} comes back knowing the times when the roads are empty, and will not discuss the rest."}
    - {label: Leave something nasty there instead, supplies: -3, threat: -3, text: "It is not eaten by {enemy}, but it is eaten."}
    - {label: Keep away, threat: 2, text: "Somebody is doing the watching, in any case."}

downwind:
  cast: {bad: {is: place, state: overrun}, torch: reaper}
  text: "There are so many of the dead at {bad} that they are standing on each other. {torch} has been looking at the paraffin."
  choices:
    - {label: Do it by hand, job: cull, whom: torch, wounds: 1, text: "{torch} goes to count them first, and is counted back."}
    - {label: Burn it out, supplies: -4, threat: -3, whom: bad, state: cleared, text: "It is light enough to read by for two nights, and then very quiet."}
    - {label: Hope that the wind stays where it is, threat: 2, text: "It veers on Wednesday."}

flowers:
  cast: {lost: fallen, spot: {is: place, of: lost}, mourner: person}
  text: "Somebody has been leaving flowers at {spot}, where {lost} fell. It is {mourner}, who has been getting out under the wire to do it."
  choices:
    - {label: Stop up the hole, supplies: -3, threat: -2, default: yes, text: "{mourner} throws them over instead."}
    - {label: Send an escort each time, horde: 3, xp: 1, text: "The Reapers come to know that road very well, and are late for everything."}
    - {label: "Let {mourner} move out there", whom: mourner, fate: leaves, supplies: 2, text: "There is a shed. The flowers go on being changed."}

still on duty:
  weight: 3
  cast: {lost: {is: fallen, state: risen}, spot: {is: place, state: haunted, of: lost}, friend: reaper}
  text: "The foragers say that there is a Reaper walking up and down at {spot}, as if on guard. {friend} has asked how the face looked, and then asked not to be told."
  choices:
    - {label: Go and end it, job: search, threat: 2, whom: friend, mark: grieving, text: "It goes on the board as a search. Everybody knows what for."}
    - {label: Find out what is being guarded, people: 1, threat: 3, supplies: -1, text: "Somebody has been living behind {lost} for weeks, on the grounds that nothing else will come near."}
    - {label: Keep the foragers away, supplies: -2, text: "It was a good place for mushrooms."}

the short cut:
  cast: {known: {is: place, state: picked clean}, carter: person}
  text: "There is nothing left at {known} but the fittings. {carter} says that the fittings are lead, and has borrowed a saw."
  choices:
    - {label: Strip it, supplies: 4, whom: known, state: overrun, threat: 2, text: "The roof comes in on the last day, and is heard a long way off."}
    - {label: Make it an outpost, supplies: -3, threat: -3, text: "A mattress, a bell and a bucket. It gives you an hour's warning."}

the returned:
  cast: {wanderer: {is: departed, state: gone}}
  text: "{wanderer} is at the gate, a good deal thinner, and has clearly prepared something to say."
  choices:
    - {label: Trade a meal for the news, supplies: -3, clue: 1, threat: 2, text: "{wanderer} has been a long way, and goes on again afterwards."}
    - {label: Open the gate, whom: wanderer, fate: returns, supplies: -3, text: "The speech turns out to be \"Is there any soup?\""}
    - {label: Leave the gate shut, threat: 2, text: "The speech is delivered anyway, at some volume."}

# The Reapers, by their traits

the dare:
  cast: {fool: {is: reaper, trait: reckless}, spot: place}
  text: "{fool} has bet the next camp a sack of rice that {spot} can be crossed on a bicycle, ringing the bell."
  choices:
    - {label: Oil the bicycle, supplies: 4, whom: fool, wounds: 1, nickname: Ting, threat: 2, text: "It can, just."}
    - {label: Raise the stakes, people: 1, supplies: -1, whom: fool, wounds: 2, threat: 2, text: "They put up their washer-up, who is delighted to be lost."}
    - {label: Pay the forfeit, supplies: -2, text: "{fool} goes round the yard instead, ringing it sadly."}

the checklist:
  cast: {fusser: {is: reaper, trait: careful}}
  text: "{fusser} has been round the fence with a ruler, and has a list of forty-one places. Number nineteen is marked URGENT, and so are the others."
  choices:
    - {label: Mend all forty-one, supplies: -5, threat: -5, text: "{fusser} finds a forty-second, but is visibly happier."}
    - {label: Mend number nineteen, threat: -2, whom: fusser, bed: 1, default: yes, text: "{fusser} does it personally, three times."}
    - {label: "File it, and sell the timber", people: -1, supplies: 3, text: "It is number thirty that gives. Whoever slept beside it has had enough."}

the mattress:
  cast: {hoarder: {is: reaper, trait: greedy}, finder: person}
  text: "{finder} sat on {hoarder}'s bunk, and it clanked."
  choices:
    - {label: "Put {hoarder} in charge of haggling", supplies: -3, whom: hoarder, gear: crowbar, text: "{hoarder} goes to the trader for flour, and comes back with a crowbar. It was a bargain, apparently."}
    - {label: Confiscate the hoard, supplies: 4, whom: hoarder, mark: grieving, bed: 1, text: "Thirty-one tins. {hoarder} has to be helped from the room."}
    - {label: "Buy {finder}'s silence", supplies: -2, whom: hoarder, xp: 2, text: "{hoarder} is touched, and tries harder."}

matins:
  cast: {believer: {is: reaper, trait: devout}}
  text: "{believer} has found a bell, and feels that Sundays should be marked."
  choices:
    - {label: Hang it a mile off, threat: -3, supplies: -2, whom: believer, bed: 1, text: "It takes a great deal of rope. The congregation is large, and elsewhere."}
    - {label: Ring it, people: 1, threat: 3, text: "One of those who come is alive."}
    - {label: Sell it for the bronze, supplies: 3, whom: believer, mark: grieving, threat: 2, text: "It rings in the cart, at every pothole."}

the impression:
  cast: {joker: {is: reaper, trait: flippant}, sentry: person}
  text: "{joker} does a very good zombie, and last night did it for {sentry}, who was on watch with a pitchfork."
  choices:
    - {label: Have it seen to, supplies: -3, text: "Three holes, evenly spaced."}
    - {label: Make use of the talent, whom: joker, wounds: 1, horde: -2, text: "{joker} limps out among them, and leads a good many the wrong way."}
    - {label: "Let {joker} walk it off", whom: joker, wounds: 1, nickname: Toast, and: [{threat: -1}], text: "{sentry} is commended, and the rest of the watch take note."}

the stump:
  cast: {mule: {is: reaper, trait: stubborn}}
  text: "There is a stump in the way of the new bean row. {mule} said on Monday that it would take an hour."
  choices:
    - {label: Use powder, threat: 3, supplies: 4, text: "There is now room for three bean rows."}
    - {label: "Leave {mule} to it", whom: mule, bed: 1, supplies: 3, text: "It comes out on Sunday night. So does something in {mule}'s back."}
    - {label: Plant round it, supplies: -2, text: "{mule} does not speak to the beans."}

the back door:
  weight: 2
  cast: {giver: {is: reaper, trait: kind}}
  text: "The stores have been coming up short. {giver} has been leaving a plate outside the wire, for somebody who always washes it."
  choices:
    - {label: Let it go on, supplies: -1, threat: -2, then: the washed plate, weeks: 3, text: "It is entered in the book as breakages. The wire on that side stays oddly clear."}
    - {label: Ask them in, people: 1, supplies: -2, text: "It takes four more plates, each a little nearer the gate."}
    - {label: Put a stop to it, supplies: 2, whom: giver, mark: grieving, text: "The plate stays out for a week, clean, and then it is gone."}

the washed plate:
  later: yes
  lapses: "Nobody puts a plate outside the wire now, and that side is as bad as the rest."
  cast: {giver: reaper}
  text: "This morning {giver}'s plate came back with a note under it. It says where a herd will be on Friday, and asks for a blanket and a better class of dinner."
  choices:
    - {label: Pay up, supplies: -3, threat: -4, text: "The herd goes by on Friday, half a mile from where you have made sure not to be."}
    - {label: Wait up and see who it is, people: 1, whom: giver, bed: 1, threat: 2, text: "It takes six nights, in a ditch."}

the portrait:
  cast: {sitter: {is: reaper, trait: proud}, artist: person}
  text: "{artist} has painted {sitter} on the side of the water tank, twelve feet high. {sitter} thinks that it should be lit."
  choices:
    - {label: Light it, people: 1, threat: 4, supplies: -1, text: "It can be seen from three parishes."}
    - {label: Paint it out, supplies: -2, threat: -2, whom: sitter, mark: grieving, text: "It takes two coats. The eyes still come through."}

itchy feet:
  cast: {rover: {is: reaper, trait: restless}}
  text: "{rover} has been pacing the wire like a zoo animal, and would like to go and see what is over the hill."
  choices:
    - {label: "Give {rover} a fortnight", whom: rover, bed: 2, clue: 1, text: "It is another hill. But there was somebody on it."}
    - {label: "Let {rover} go as far as the first farm", whom: rover, wounds: 1, people: 1, supplies: -2, text: "There was a dog, and behind the dog somebody with an appetite."}
    - {label: Forbid it, threat: 2, whom: rover, xp: 1, text: "{rover} goes anyway, at night, and leaves the gate on the latch."}

the will:
  cast: {gloom: {is: reaper, trait: gloomy}, heir: {is: reaper, state: unbonded}}
  text: "{gloom} has made a will, and read it out at breakfast. {heir} gets the {gloom.weapon}, and has been looking at it."
  choices:
    - {label: Send the two of them out on patrol, whom: gloom, bond: heir, threat: 2, text: "They come back arguing about the funeral, and are inseparable."}
    - {label: "Give {gloom} something to live for", supplies: -3, whom: gloom, xp: 3, text: "A marrow seedling. It will probably get blight."}

# The camp

the stockpot:
  when: {supplies: 0-4}
  cast: {cook: {is: person, trade: cook}}
  text: "{cook} can make the stores go further, on condition that nobody asks how, and that the Reapers go first."
  choices:
    - {label: Don't ask, supplies: 4, whom: reaper, bed: 1, horde: 1, text: "It is grey, and very filling. The team is slow off the mark."}
    - {label: Go and shoot something, supplies: 4, threat: 2, text: "It takes nine rounds to hit a rabbit, and then a cow."}

the tooth:
  cast: {patient: reaper, puller: {is: person, trade: nurse}}
  text: "{patient} has a face like a football. {puller} has pliers, and a choice of anaesthetics."
  choices:
    - {label: Use the bottle, supplies: -3, whom: patient, wounds: -1, text: "{puller} sees to everything else while {patient} is under."}
    - {label: Use four people and a strap, threat: 2, text: "It is heard at the next camp, who send to ask."}
    - {label: Wait for it to go down, whom: patient, bed: 1, text: "It goes off on Thursday, during grace."}

the van:
  cast: {fixer: {is: person, trade: mechanic}}
  text: "{fixer} has got the ice cream van going. There is fuel for one trip, and the chimes cannot be turned off."
  choices:
    - {label: "Let {fixer} drive it to the coast", whom: fixer, fate: leaves, threat: -5, text: "They follow it over the hill, like children."}
    - {label: Use it for a grocery run, supplies: 5, threat: 4, text: "It is a magnificent haul. You are not the only ones to come home."}
    - {label: Park it near the next job, horde: -2, supplies: -2, text: "It will be playing Greensleeves until the battery goes."}

night school:
  cast: {tutor: {is: person, trade: teacher}}
  text: "{tutor} has noticed that no two Reapers hold the map the same way up."
  choices:
    - {label: Hold evening classes, xp: 1, supplies: -3, text: "It takes a lot of candles. There are gold stars."}
    - {label: Get up a field trip, xp: 1, threat: 3, default: yes, text: "{tutor} counts everyone back in, and gets one too many."}
    - {label: They have managed so far, whom: tutor, fate: leaves, supplies: 2, text: "The atlas is swapped for bacon. {tutor} goes with it, to see that it is treated properly."}

the long shot:
  cast: {bookie: {is: person, trade: bookmaker}, runner: reaper}
  text: "{bookie} has been taking bets from the other camps on whether {runner} will see the month out. The odds are insulting, and the camp could use the money."
  choices:
    - {label: "Back {runner}", supplies: -2, then: settling up, weeks: 4, text: "{runner} is offered the seat furthest from the door."}
    - {label: Take a cut of the book, supplies: 2, whom: runner, mark: grieving, default: yes, text: "{runner} has seen the odds, and goes into mourning early."}
    - {label: "Run {bookie} out of camp", whom: bookie, fate: leaves, supplies: 3, text: "The stakes are left behind. {bookie} had been offering evens on this."}

settling up:
  later: yes
  lapses: "The book on who would see the month out is closed. The camp's stake is not seen again."
  cast: {runner: reaper, bookie: person}
  text: "{runner} is alive, at five to two. {bookie} says that the losers can pay, but somebody will have to go and get it."
  choices:
    - {label: Take a cart, supplies: 7, threat: 3, text: "It creaks all the way home."}
    - {label: "Send {runner}, in person", supplies: 5, whom: runner, bed: 1, text: "It is felt to be in poor taste, and {runner} enjoys it very much."}

the snares:
  cast: {trapper: {is: person, trade: poacher}}
  text: "{trapper} has found where the deer go. It is also where the dead go, for the same reason."
  choices:
    - {label: Set the snares, supplies: 4, then: what the snares caught, weeks: 2, text: "There is venison for a fortnight."}
    - {label: See who else has been there, people: 1, supplies: -2, text: "It is somebody who has been blaming {trapper} for months, and who moves in to keep an eye on things."}
    - {label: Set them for the dead, threat: -4, supplies: -2, text: "It takes all the wire. The wood is full of things hanging by one foot."}

what the snares caught:
  later: yes
  lapses: "Nobody goes round the snares in the deer wood now, and the venison stops."
  cast: {trapper: person, rescuer: reaper}
  text: "{trapper} is up a tree in the deer wood, and has been since Tuesday. You can tell which tree from here."
  choices:
    - {label: Draw them off this way, threat: 4, text: "It works only too well."}
    - {label: "Send {rescuer}", whom: rescuer, wounds: 2, text: "{trapper} brings down the last haunch too."}
    - {label: Pay the next camp to go, supplies: -5, text: "They would like it in venison."}

the dance:
  cast: {player: {is: person, trade: fiddler}, one: {is: reaper, state: unbonded}, two: {is: reaper, state: unbonded}}
  text: "{player} has strung the fiddle with brake cable. {one} and {two} have each, separately, asked whether there might be dancing."
  choices:
    - {label: Dance in the yard, threat: 2, whom: one, bond: two, and: [{xp: 1}], text: "It goes on until two. There is a row of faces along the fence, swaying."}
    - {label: "Dance in the cellar, with the flour moved out", supplies: -1, whom: one, bond: two, text: "There is room for one couple at a time, and it is mostly the same one."}
    - {label: Sell the brake cable, supplies: 1, whom: one, mark: grieving, text: "{player} hums instead. {one} had been practising."}

blight:
  when: {built: garden}
  cast: {grower: person}
  text: "There are spots on the potatoes. {grower} can lift them now, small, or spray them with something that has a skull on it."
  choices:
    - {label: Sell the clean seed while it is clean, whom: grower, fate: leaves, supplies: 3, text: "The buyers want somebody who knows which way up it goes, and keep {grower}."}
    - {label: Lift them, supplies: 2, then: the hungry gap, weeks: 3, text: "They are like marbles, and delicious."}
    - {label: "Spray, and let a Reaper do it in the suit", whom: reaper, bed: 1, text: "The potatoes recover first."}

the hungry gap:
  later: yes
  text: "This is the week when the potatoes would have been ready."
  choices:
    - {label: Send everyone out for nettles, threat: 3, default: yes, text: "Nettles like the same places as the dead do."}
    - {label: Open the reserve, supplies: -4, text: "The quartermaster leaves the room while it is done."}
    - {label: Board somebody out at the next camp, people: -1, supplies: 1, text: "It is settled by drawing straws, and the straws go in the soup."}

woodworm:
  when: {built: palisade}
  cast: {leaner: person}
  text: "{leaner} leaned on the palisade, and is now outside it."
  choices:
    - {label: Replace the whole length, supplies: -4, threat: -3, text: "It is done in oak, from pews."}
    - {label: Stand a Reaper in the gap, whom: reaper, bed: 1, xp: 2, default: yes, text: "It is a busy week."}
    - {label: Hang a blanket over it, whom: leaner, fate: leaves, supplies: 2, text: "It fools nobody. {leaner}, being outside already, keeps going."}

private patients:
  when: {built: infirmary}
  text: "Word has got round about the infirmary. There is a cart at the gate with a man in it, and his brother says that it is only a rash."
  choices:
    - {label: "Treat him, for a fee", supplies: 3, then: only a rash, text: "He is put by the window."}
    - {label: Pass some medicine over the wire, supplies: -2, threat: -2, text: "The brother is grateful, and leads off what had followed the cart."}

only a rash:
  later: yes
  lapses: "The man with the rash has been fetched away by his brother, at night."
  cast: {orderly: person, porter: reaper}
  text: "It was not a rash. He is locked in the infirmary, and so is {orderly}, on top of a cupboard."
  choices:
    - {label: "Send in {porter}", whom: porter, wounds: 2, supplies: -2, text: "There is no room to swing anything, and a good deal gets broken."}
    - {label: Shoot through the window, threat: 3, text: "It takes six goes, with {orderly} calling the corrections."}

a request:
  when: {built: radio mast}
  weight: 2
  cast: {listener: person}
  text: "Every night at nine a child comes on the radio and asks if anybody is there. {listener} has been told not to answer, and has not, yet."
  choices:
    - {label: Answer, job: rescue, threat: 2, text: "She gives the address the way she was taught, with the postcode."}
    - {label: Take a bearing and sell it, supplies: 2, whom: listener, fate: leaves, clue: 1, text: "The buyers tell you something in return. {listener} goes with them, to be sure."}
    - {label: Keep the set on and listen, supplies: -2, text: "It eats batteries. On Friday she reads out a story."}

the prototype:
  when: {built: workshop}
  cast: {maker: person, tester: reaper}
  text: "{maker} has made a silencer in the workshop, out of a bicycle pump and a vacuum flask, and needs a Reaper to hold it."
  choices:
    - {label: "{tester} will hold it", whom: tester, wounds: 2, gear: silencer, text: "The second one works."}
    - {label: Make it properly, supplies: -4, whom: tester, gear: silencer, text: "It goes phut. {maker} weeps."}
    - {label: "Test it with string, from a distance", threat: 2, flare: 1, text: "It is not a silencer, but it goes up a long way."}

open day:
  when: {built: range}
  text: "The next camp would pay to use the range. They have never hit anything, and are keen to start."
  choices:
    - {label: Take their money, supplies: 4, threat: 3, text: "They fire four hundred rounds. The bottles are fine."}
    - {label: Teach them properly, whom: reaper, bed: 1, threat: -3, text: "They go home and clear their own side of the hill, for once."}

the dog's opinion:
  when: {mark: dog}
  weight: 4
  cast: {handler: reaper}
  text: "The dog has decided that it belongs to {handler}, and wants to come on the job."
  choices:
    - {label: Take it along, horde: -2, threat: 2, text: "It finds you a quiet way in. The fence goes unbarked at."}
    - {label: Keep it home with a bone, supplies: -2, threat: -2, text: "It takes it out on the fence."}

the tinker:
  when: {supplies: 7+}
  cast: {buyer: reaper}
  text: "A tinker has noticed how well fed you all look. He has a riot shield, hardly bitten, and says that it would be a pity if the wrong people heard about your stores."
  choices:
    - {label: Find him an apprentice, people: -1, supplies: 2, text: "He pays for the indenture, and could hardly inform on a family firm."}
    - {label: Buy the shield, supplies: -5, whom: buyer, gear: riot shield, text: "It says POLITE on it."}
    - {label: See him off, threat: 3, text: "He goes down the road banging two pans."}

the siren:
  when: {threat: 7+}
  cast: {volunteer: person, driver: reaper}
  text: "They will be at the fence within the month. {volunteer} has a hand siren and a bicycle, and has been studying the map with an odd expression."
  choices:
    - {label: "Let {volunteer} go", whom: volunteer, fate: dies, threat: -5, text: "You can hear it until nearly dark, getting further away. Then you can't."}
    - {label: "Give the bicycle to {driver}", whom: driver, wounds: 2, threat: -3, text: "{driver} comes back on foot, without the siren."}
    - {label: Sell the bicycle and dig in, supplies: 2, threat: 2, text: "{volunteer} looks relieved, and a little let down."}
