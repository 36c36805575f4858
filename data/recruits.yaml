# The team that a new campaign starts with. Their initials differ, so one letter names each.
ready:
  - {name: Ana, ranged: 4, melee: 1, cool: 2, weapon: rifle}
  - {name: Bo, ranged: 3, melee: 2, cool: 2, weapon: smg}
  - {name: Cruz, ranged: 3, melee: 3, cool: 1, weapon: shotgun}
  - {name: Dee, ranged: 3, melee: 2, cool: 2, weapon: rifle}
  - {name: Eli, ranged: 2, melee: 2, cool: 3, weapon: smg}
  - {name: Fen, ranged: 3, melee: 2, cool: 2, weapon: mg}

# What a rolled-up recruit may carry and be called. Other humans draw on the same names.
weapons: [rifle, rifle, smg, smg, shotgun, mg]
names: [
  Abara, Ash, Birch, Boyle, Cato, Chen, Dara, Dunn, Enzo, Esme, Farid, Frost, Gale, Gita, Greer,
  Hale, Hana, Holt, Idris, Imre, Ines, Jory, Juno, Jules, Kato, Kemi, Kovac, Lark, Lena, Lowe,
  Mara, Milo, Moss, Nadia, Nash, Niko, Odile, Okoro, Oren, Pike, Pilar, Priya, Quill, Quinn,
  Rafi, Reyes, Rook, Sana, Sloane, Soto, Tam, Teo, Tovi, Uma, Ursa, Vance, Vera, Voss, Wade,
  Wren, Xan, Yara, Yusuf,
]
