about: Searching where the team has searched before
dice: d6
rows:
  1:
    text: [Something has moved in since., "You left the door open last time, and it was noticed."]
    zombies: 1
    where: here
  2-5:
    text:
      - Your own boot prints, going the other way.
      - Bare shelves. You did a thorough job.
      - The same empty tin as last time. You look in it again.
  6:
    text: [One tin had rolled under something., "A shelf that nobody was tall enough to see."]
    supplies: 1
