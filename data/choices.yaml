# One of these events comes in the middle of each generated mission. All are [house].
# Both answers cost something. The first is the default. Each must be true at any site and hour.

the caller:
  turn: 3
  text: Somebody out beyond {far} is shouting for help, and the dead are starting to listen.
  choices:
    - {label: Shout back, text: "They hear you, and run for it. So does everything else.", noise: 5, xp: 1}
    - {label: Keep quiet, text: "The shouting goes on until it has fetched a crowd, and then it stops.", horde: 2}

the door:
  turn: 3
  text: A hatch beside you is bulging, and the bolt is nearly out.
  choices:
    - {label: Stand clear, text: "It bursts. They had been in there a long time.", zombies: 2, where: here}
    - {label: Hammer it home, text: "It takes six blows, and each one rings.", noise: 4, horde: 1}

the camp bell:
  turn: 3
  text: The radio crackles. Our lookout is near {away} with a whistle, and asks if she should use it.
  choices:
    - {label: Not now, text: "She slips away, and some that were watching her come to you.", zombies: 2, where: away}
    - {label: Blow it, text: "It draws these off, and tells all the others where to come.", lure: 1, at: away, horde: 3}

the fire:
  turn: 3
  text: A spark has got into something. It is starting to smoke.
  choices:
    - {label: Let it burn, text: "It hides you from these, and shows the rest the way.", smoke: 2, horde: 3}
    - {label: Smother it, text: "It goes out, but not before it has had a sleeve.", hit: 1}

the shutter:
  turn: 3
  text: The barrier at {exit} is slipping down. You could jam it with a shot, but it would take several.
  choices:
    - {label: Jam it, text: "It sticks, half open. Nothing for a mile missed that.", noise: 4, horde: 1}
    - {label: Let it drop, text: "It closes quite softly. It will have to be forced.", lock: exit}

the dog:
  turn: 3
  text: A dog comes in by {left}, going hard, with something after it. It looks at you.
  choices:
    - {label: Call it, text: "It hides behind your legs. What was chasing it does not stop.", zombies: 1, type: runner, where: left, xp: 1}
    - {label: Shoo it, text: "It goes off barking, and works its way round the whole district.", horde: 2}

the pack:
  turn: 3
  text: A dead courier lies near you with a full pack, and a radio that has started talking loudly.
  choices:
    - {label: Walk on, text: "It goes on reading out the shipping forecast.", noise: 3, horde: 1}
    - {label: Turn it off, text: "You get the pack as well. He was not quite dead, and nor is his friend.", zombies: 2, where: here, supplies: 2}

the wall:
  turn: 3
  text: They are pressing on an old wall at {right}. One good shot at the prop would bring it down on them.
  choices:
    - {label: Hold fire, text: "They find the gap.", zombies: 3, where: right}
    - {label: Bring it down, text: "Nothing more will come that way. Everything will come the other ways.", close: right, noise: 3, horde: 2}

the drain:
  turn: 3
  text: One of you is caught by the boot in a grating, and something underneath has noticed.
  choices:
    - {label: Shoot down it, text: "It lets go. The pipes carry the sound to every house.", noise: 4, horde: 1}
    - {label: Pull free, text: "The boot comes out, with something still attached.", hit: 1}
