# Twists for generated missions, all [house]. docs/generator.md explains each key.
night:
  says: [You'll be going in after dark.]
  light: night
  cost: 2
