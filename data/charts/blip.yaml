name: Blip
about: What a blip turns out to be. Whatever comes, comes where the marker stood. [house]
dice: 2d6
rows:
  2:
    text: [It has its hands up. It is alive., "Somebody who has been walking like them, to get by."]
    humans: 1
  3-5:
    text: ["A cat, which resents the attention.", A coat on a nail., "A shop dummy. You had already said sorry."]
  6-8:
    text: ["Just the one, looking lost.", "One of them, in slippers.", "One, dragging a lead with no dog on it."]
    zombies: 1
  9-10:
    text: ["Two, arm in arm.", "A pair, one behind the other.", "Two of them, who had been waiting for something."]
    zombies: 2
  11:
    text: ["Only one, but it has seen you and it can run.", "It was crouching. Now it is sprinting."]
    zombies: 1
    type: runner
  12:
    text: ["A crowd, standing very close together.", "What looked like one fat one is three."]
    zombies: 3
