# Goals for generated missions, all [house]. docs/generator.md explains each key.
fetch:
  about: thing
  titles: ["Errand to {site}"]
  says: ["Find {it} and carry it back to {exit}."]
  tempts: ["If you have time, try {prize}."]
  work: 2
  objectives:
    - {name: "Find {it}", goal: search, place: target, actions: 2}
    - {name: "Bring back {it}", goal: fetch, place: target, actions: 2, item: "{it}"}
    - {name: "Try {prize}", goal: search, place: prize, optional: yes}
  deployment: [{count: 2, where: target}]
  arrivals: [{turns: 2+, every: 2}]
  events: [{searched: prize, text: Worth the walk., supplies: 2}]
