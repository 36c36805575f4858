# Things to work on generated tables, all [house]. docs/generator.md explains each key.
# A table gets a lure, and then those of its own site first. No two on it do the same.

# Lures
car alarm:
  name: Car alarm
  near: aside
  sites: [high street, clinic, depot, school, motorway services, railway station, housing estate, retail park, garden centre]
  work:
    label: Shoot the car
    test: shot
    lure: 3
    text: ["The alarm has waited a year for this.", "The indicators flash, and it starts to whoop."]
church bell:
  name: Bell
  near: aside
  sites: [church, school]
  work:
    label: Ring it with a bullet
    test: shot
    lure: 3
    times: 2
    horde: 1
    text: ["It rings, and the whole parish turns its head.", "One flat note, which goes on for a long time."]
bird scarer:
  name: Bird scarer
  near: route
  sites: [farm, garden centre, quarry]
  work:
    label: Pull the cord
    test: cool
    needs: 4
    lure: 3
    at: away
    text: ["The gas gun starts thumping, over by {away}.", "Nothing, nothing, and then a bang from {away}."]
tannoy:
  name: Tannoy
  near: route
  sites: [railway station, checkpoint, holiday park, retail park, depot, camp]
  work:
    label: Make an announcement
    test: cool
    needs: 4
    lure: 3
    at: away
    text: ["Your own voice apologises for the delay, over by {away}.", "The speaker at {away} asks everyone to form a queue."]
oil cans:
  name: Stack of cans
  near: aside
  work:
    label: Knock them over
    test: shot
    lure: 3
    text: ["They go over one at a time, for ages.", "It sounds like a kitchen falling downstairs."]

# Blasts
fuel drum:
  name: Fuel drum
  near: approach
  sites: [farm, depot, motorway services, checkpoint, canal wharf, quarry, railway station, camp]
  work:
    label: Shoot it
    test: shot
    needs: 4
    blast: 4
    noise: 2
    text: ["The drum goes up with a thump that you feel in your teeth.", "The lid is some time coming down."]
gas bottles:
  name: Gas bottles
  near: approach
  sites: [clinic, holiday park, garden centre, housing estate, school, high street, retail park]
  work:
    label: Shoot the valves
    test: shot
    needs: 4
    blast: 4
    noise: 2
    text: ["One hisses, and then they all go.", "A bottle leaves by way of the sky."]
scaffold:
  name: Scaffolding
  near: approach
  sites: [church, high street, housing estate, canal wharf]
  work:
    label: Shoot out the clamp
    test: shot
    blast: 5
    text: ["Four storeys of poles come down like spilt spaghetti.", "It leans, thinks about it, and goes."]
plunger:
  name: Plunger
  near: route
  sites: [quarry]
  work:
    label: Fire the charges
    test: ranged
    needs: 4
    blast: 6
    at: far
    close: far
    text: ["The charges at {far} were laid a year ago, and have kept."]

# Gates
gate:
  name: Gate lever
  near: route
  sites: [farm, depot, school, checkpoint, quarry, garden centre, holiday park, camp]
  work:
    label: Haul it over
    test: melee
    needs: 4
    close: left
    text: ["The gate at {left} rolls shut.", "A counterweight drops, and bars {left}."]
handbrake:
  name: Handbrake
  near: route
  sites: [high street, motorway services, retail park, housing estate, railway station, clinic]
  work:
    label: Let the lorry roll
    test: melee
    needs: 4
    close: right
    noise: 2
    text: ["It gathers speed, and wedges itself across {right}.", "Twelve tons of dog food park themselves in {right}."]
lock paddle:
  name: Sluice
  near: route
  sites: [canal wharf]
  work:
    label: Wind it up
    test: melee
    needs: 4
    horde: -3
    text: ["The cut fills, and takes the next lot off their feet."]

# The rest
floodlights:
  name: Floodlights
  near: route
  work:
    label: Start the generator
    test: melee
    needs: 4
    light: yes
    din: 1
    text: ["It catches on the third pull, and it is noon.", "The lamps tick, glow and blaze."]
extinguisher:
  name: Extinguisher
  near: target
  work:
    label: Let it off
    smoke: 2
    text: ["Everything goes white, and tastes of chalk.", "It bucks, and will not stop."]
tyres:
  name: Heap of tyres
  near: route
  sites: [farm, depot, motorway services, quarry, canal wharf]
  work:
    label: Set light to it
    test: cool
    needs: 4
    smoke: 3
    text: ["The smoke comes off it like black wool."]
ladder:
  name: Ladder
  near: edge
  work:
    label: Put it up
    test: melee
    needs: 4
    turns: 2
    text: ["It reaches the top of the wall, with a rung to spare.", "It is two ladders tied together, but it will do."]
first aid box:
  name: First aid box
  near: onward
  sites: [clinic, school, holiday park, checkpoint, church]
  work:
    label: Break the seal
    kit: 1
    text: ["Somebody has actually kept it stocked."]
