# Twists for generated missions, all [house]. docs/generator.md explains each key.
# Only a twist speaks of the hour or the weather. `not_with` lists the goals that it would make untrue.

night:
  effect: dark throughout
  says:
    - It will be dark throughout, and the dead don't need to see.
    - There's no moon, so you'll hear them first.
    - This is night work. Count heads before you shoot at one.
    - You'll be doing this in the dark. I did ask about morning.
  light: night
  cost: 3

nightfall:
  effect: dark from halfway
  says:
    - You'll lose the light about halfway through.
    - The sun is going down, so do your shooting early.
    - It will be light when you start and dark when you finish.
    - You have half as much daylight as you need.
  light: nightfall

fog:
  effect: nobody sees far
  says:
    - The fog is down. Anything you can see is already close.
    - It's thick fog, so don't expect much of a rifle.
    - There's a fog you could hang a coat on. Keep together.
    - The fog was meant to lift, and hasn't.
  fog: 10
  cost: 2

a light left on:
  effect: dark, but for one place
  says:
    - It's a black night, but a lamp is burning at {second}. Nobody knows who fills it.
    - You'll be in the dark, apart from a security light at {second}.
    - It's a night job. The only light is at {second}, and you aren't the first to notice it.
  not_with: [defend]
  light: night
  lit: [second]
  cost: 5
  deployment: [{count: 1, where: second}]

alarm:
  effect: a search makes noise
  says:
    - The alarm at {target} has its own battery. Be ready when you start rummaging.
    - Somebody has wired {target}, so expect bells when you search it.
    - There's a tripwire at {target}, with saucepans on it. You will find it.
  not_with: [defend, cull, search]
  cost: -2
  events:
    - searched: target
      text: Something clicks underfoot, and the racket starts.
      also: ["You find the wire with your shin. It can be heard for a mile."]
      noise: 4
      zombies: 1
      where: far

sleepers:
  effect: a crowd wakes at the first objective
  says:
    - There's a crowd standing asleep beyond {far}. They'll wake once you're getting somewhere.
    - It will seem quiet until you've done the first part. Then watch {far}.
    - A lot of the dead are dozing out past {far}, and you can't do this without waking them.
  not_with: [defend]
  events:
    - met: first
      text: Beyond {far}, a great many heads come up at once.
      also: ["What you took for a hedge beyond {far} starts walking."]
      zombies: 4
      where: far

rival looters:
  effect: an armed looter turns up
  says:
    - A scavenger has been watching the place. He's armed, and he frightens easily.
    - You aren't the only ones who've heard. Watch {left} for a man with a pistol.
    - Somebody else wants the pickings, and he'll shoot before he'll share.
  not_with: [raiders, defend]
  humans: [{who: looter, where: left, turn: 3}]

blocked exit:
  effect: the way out must be forced
  says:
    - The way out by {exit} will be jammed shut, so allow time to force it.
    - Some careful soul has chained off the way out. You'll have to break it open.
    - Getting in is easy. To get out you'll have to force a padlock, noisily.
  not_with: [breakout, hold, defend]
  locked: [exit]
  cost: 4
  work: 1

locked up:
  effect: a door must be forced
  says:
    - Whoever left {target} last locked it. Bring a shoulder.
    - We have no key to {target}, and forcing it won't be quiet.
    - You'll find {target} padlocked, which is at least a sign that it's worth opening.
  not_with: [rescue, raiders, hunt, defend]
  locked: [target]
  work: 1

split team:
  effect: the team starts in two parties
  says:
    - You'll be starting in two parties. Try to end as one.
    - Half of you will start some way from the other half. There wasn't time to do better.
    - You'll begin split up, so look before you fire across.
  not_with: [escort]
  split: yes
  cost: 3

returned reaper:
  one_off: yes
  effect: a dead Reaper walks, in armour
  says:
    - Somebody from a team we lost is about, still in the suit. Aim, and don't say hello.
    - You may meet a Reaper who never came home. The helmet still works.
    - One of the dead is wearing our kit. I issued it, and I'd like that ended.
  cost: 1
  arrivals: [{turns: 3, type: trooper, name: Lost Reaper, where: right, lives: 2, rage: 1}]
  objectives: [{name: Lay the lost Reaper to rest, goal: kill, target: Lost Reaper, optional: yes}]
  events:
    - met: Lay the lost Reaper to rest
      text: The name tape comes away easily. Somebody at home will want it.
      also: ["The suit has been patched at the knee. You know who did the sewing."]
      xp: 1

no radios:
  effect: figures act as their cards come up
  says:
    - The headsets are flat, so you'll act when you can and not when you'd like.
    - I've had to take your radios for parts. Expect to get in each other's way.
    - Nobody has slept, so don't count on doing things in the right order.
  options: {initiative: cards}
  cost: -1

still air:
  effect: shots draw more zombies
  says:
    - There's not a breath of wind. Every shot will be heard for miles.
    - It's a hard frost and dead still, so think before you fire.
    - The dead are listening harder than usual. Make each shot worth the noise.
  options: {noise: "5"}
  cost: 1

procession:
  effect: a column of the dead arrives
  says:
    - A column of the dead is on the move. Some will come in by {left} before you're done.
    - The lookout has seen a herd making for {left}. You have a short start.
    - Keep an eye on {left}. There's a party of them on the way, and they haven't booked.
  events:
    - {turn: 3, text: "There is a sound from {left}, like a lot of slippers.", also: ["Birds are getting up beyond {left}, nearer each time."]}
    - {turn: 4, text: The head of the column arrives., also: ["They come in file, like a school outing."], zombies: 3, where: left}

both flanks:
  effect: the dead come from both sides
  says:
    - The dead will come from both sides at once. I don't think they plan it.
    - Expect callers from {left} and {right}, at the same moment.
    - Both your flanks are open, and both will be used.
  cost: 1
  arrivals: [{turns: 3, count: 2, where: left}, {turns: 3, count: 2, where: right}]

supply drop:
  effect: a medical kit, guarded
  says:
    - An air drop of dressings came down on {second} last week. It has drawn a few admirers.
    - Our last patrol left a first aid kit in {second}, and two of the dead are standing over it.
    - There's a medic's bag in {second}. The medic is still there, with a friend.
  not_with: [search, defend]
  deployment: [{count: 2, where: second}]
  objectives: [{name: "Get the kit from {second}", goal: search, place: second, optional: yes}]
  events:
    - {searched: second, text: The seal on the dressings is unbroken., also: ["It is all there, down to the safety pins."], kit: 1}

falling masonry:
  effect: noise, and someone may be hit
  says:
    - There's a gale blowing and things are coming loose. Mind your heads.
    - The wind is getting up, and nobody has fixed a slate in a year.
    - It's blowing hard enough to throw things at you, and it will.
  cost: 2
  events:
    - {turn: 2, text: A dustbin goes by at some speed., also: ["Somewhere a greenhouse gives up."], noise: 2}
    - {turn: 5, text: A sheet of roofing comes over edge first., also: ["A length of gutter arrives from a long way off."], hit: 1}

sports day:
  effect: runners arrive
  says:
    - A running club used to train round there. Two of them still do.
    - Two of the dead are quick. They'll come by {far}, and you won't outwalk them.
    - The lookout saw two in shorts, going well. Keep something loaded.
  not_with: [defend]
  cost: 1
  arrivals: [{turns: "3, 5", type: runner, where: far}]

a quiet spell:
  effect: fine weather
  says:
    - The weather is fine, which always makes me uneasy.
    - You'll have good light and a dry day. Don't get used to it.
    - It's a lovely morning, for what that's worth.
  cost: -1
