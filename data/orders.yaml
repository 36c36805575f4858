# Solo orders: temperament, then situation, then a d6 less the figure's wounds.
# The first row whose `up_to` reaches the roll applies. Low rolls are the timid ones.
aggressive:
  contact:
    - {up_to: 1, action: retreat, target: nearest, text: "breaks off and moves {move} from {target}."}
    - {up_to: 6, action: strike, target: nearest, text: "strikes {target}."}
  zombies:
    - {up_to: 2, action: retreat, target: zombie, text: "backs {move} away from {target}."}
    - {up_to: 6, action: fire, target: zombie, text: "fires at {target}."}
  enemy:
    - {up_to: 1, action: hide, target: enemy, text: "ducks out of sight of {target}."}
    - {up_to: 3, action: advance, target: enemy, text: "closes {move} on {target}."}
    - {up_to: 6, action: fire, target: enemy, text: "fires at {target}, or closes if no shot is possible."}
  clear:
    - {up_to: 2, action: hide, target: enemy, text: "waits and listens for {target}."}
    - {up_to: 6, action: advance, target: enemy, text: "moves {move} toward {target}."}
cautious:
  contact:
    - {up_to: 4, action: retreat, target: nearest, text: "breaks off and moves {move} from {target}."}
    - {up_to: 6, action: strike, target: nearest, text: "strikes {target}."}
  zombies:
    - {up_to: 4, action: retreat, target: zombie, text: "backs {move} away from {target}."}
    - {up_to: 6, action: fire, target: zombie, text: "fires at {target}."}
  enemy:
    - {up_to: 2, action: hide, target: enemy, text: "ducks out of sight of {target}."}
    - {up_to: 4, action: aim, target: enemy, text: "aims at {target}."}
    - {up_to: 6, action: fire, target: enemy, text: "fires at {target}, or aims if no shot is possible."}
  clear:
    - {up_to: 3, action: hide, target: enemy, text: "stays in cover and watches for {target}."}
    - {up_to: 6, action: follow, target: reaper, text: "moves up to {move} toward {target}, keeping to cover."}
panicked:
  contact:
    - {up_to: 5, action: bolt, target: edge, text: "tears free and runs {move} for {target}."}
    - {up_to: 6, action: strike, target: nearest, text: "lashes out at {target}."}
  zombies:
    - {up_to: 4, action: retreat, target: zombie, text: "runs {move} from {target}."}
    - {up_to: 6, action: fire, target: zombie, text: "fires wildly at {target}."}
  enemy:
    - {up_to: 2, action: bolt, target: edge, text: "runs {move} for {target}."}
    - {up_to: 4, action: hide, target: enemy, text: "cowers from {target}."}
    - {up_to: 6, action: fire, target: enemy, text: "fires wildly at {target}, or cowers if no shot is possible."}
  clear:
    - {up_to: 3, action: hide, target: zombie, text: "hides from {target} and keeps still."}
    - {up_to: 6, action: bolt, target: edge, text: "moves {move} toward {target}."}
civilian:
  contact:
    - {up_to: 6, action: retreat, target: nearest, text: "tears free and runs {move} from {target}."}
  zombies:
    - {up_to: 1, action: hide, target: zombie, text: "curls up and hides from {target}."}
    - {up_to: 2, action: retreat, target: zombie, text: "bolts {move} straight away from {target}."}
    - {up_to: 6, action: follow, target: reaper, text: "follows {target} if one is within 6\", or else hides."}
  enemy:
    - {up_to: 2, action: hide, target: enemy, text: "hides from {target}."}
    - {up_to: 6, action: follow, target: reaper, text: "follows {target} if one is within 6\", or else hides."}
  clear:
    - {up_to: 6, action: follow, target: reaper, text: "follows {target} if one is within 6\", or else hides."}
