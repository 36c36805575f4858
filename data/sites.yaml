# Sites for generated missions, all [house]. docs/generator.md explains each key.
high street:
  names: [Market Street]
  says: ["{site} was picked over early, by people in a hurry."]
  encounters: town
  ways: {far: Market square, left: Back lane, right: Bus station, home: Barrier, beyond: Ring road}
  spots:
    - {name: Chemist, at: [25, 70], search: clinic}
    - {name: Ironmonger, at: [75, 55], search: shop}
    - {name: Delivery van, kind: cover, at: [60, 85], search: shop}
  scenery:
    - {kind: road, at: [50, 45], lengthways: yes}
    - {kind: building, at: [20, 35]}
    - {kind: cover, at: [60, 30]}
  thing: [{name: the insulin, why: "There's insulin in {target}, if the fridge door stayed shut."}]
