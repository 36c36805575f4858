# SPOILERS. Each rumour is true, half true or a trap, and which differs from campaign to campaign.
# A clue's `text` is always told. `truths` adds the line for this campaign's truth.
vaccine:
  name: The Soviet Vaccine
  text: They say the Soviets made a vaccine. Some call it a cure, and some say only immunity.
  clues:
    - text: >
        A glass ampoule, empty, in a dead man's boot. The label is Cyrillic and the date is
        1983, decades before anyone was bitten. He has a bite on his forearm. It had healed.
    - text: >
        A shipping ledger lists forty crates of "veterinary serum", landed at night and sent
        inland by rail. Nobody signed for them. Somebody has paid for their refrigeration
        every quarter since.
    - text: A railwayman's diary puts the crates in a cold store at Siding Nine.
      truths:
        "true": He says that the guards there rolled up their sleeves, and none of them ever turned.
        half_true: He says that the guards there rolled up their sleeves, and it bought them a winter.
        trap: His is the third diary you have heard of, and all were left where they would be found.
    - text: The compressor at Siding Nine is still running. You can hear it from the ridge.
      truths:
        "true": A stock card, blown against the fence, reads "Batch 12, potency confirmed".
        half_true: A stock card on the fence reads "Batch 12, protective only. No effect on the turned."
        trap: So is a generator, with fresh fuel. The boot prints go in by fours and do not come out.
haven:
  name: The Untouched Country
  text: They say one country shut its ports in time, and has never had a single case.
  clues:
    - text: >
        A wind-up radio, taped to one frequency. At dusk a woman reads a shipping forecast,
        then the football results. The teams are real. The matches were played last Saturday.
    - text: >
        A tin of peaches on a rooftop, still wrapped in a little parachute. It was canned
        eleven months after the last factory you know of went dark.
    - text: A harbour pilot's log records a grey ship that stands off Gannet Point at each new moon.
      truths:
        "true": She lowers a boat, and he once saw a doctor in it, checking a child's eyes.
        half_true: She lowers a boat, and it takes the children. The parents stay on the quay.
        trap: She never lowers a boat. The lamp that calls people down to the quay is on the shore.
    - text: You have the recognition signal, three long flashes, and the moon is nearly dark.
      truths:
        "true": Tonight the forecast ends with something new. "Gannet Point, we have room."
        half_true: Tonight the forecast ends with a warning. "One boat only. We have had cases."
        trap: Tonight the forecast is word for word the first you heard. It is a tape.
researcher:
  name: The Last Researcher
  text: They say one of the people who made the virus is alive, and carries a vaccine.
  clues:
    - text: >
        A zombie in the road wears a numbered ear tag, the kind used on cattle. The number is
        214. The hole has been swabbed and dressed, and the dressing is clean.
    - text: >
        A staff photograph from the Halden Institute, with eleven faces crossed out and dated.
        The twelfth has a ring round it, and on the back: "Marrow took the samples."
    - text: A pharmacy's shelves are untouched, but for a list of reagents, ticked off and signed M.
      truths:
        "true": Under it she has written "Day 90. Bitten twice now. Still myself."
        half_true: Under it she has written "Day 90. The dose holds for a week, and my hands shake."
        trap: Under it she has written "Day 90. Short of living subjects. Put the word about."
    - text: The tagged dead all wander out from one place, the old sanatorium on Halden Moor.
      truths:
        "true": A bedsheet hangs from the top floor. "IT WORKS. CANNOT GET OUT. BRING GUNS."
        half_true: A bedsheet hangs from the top floor. "TOO LATE FOR ME. THE NOTES ARE SOUND."
        trap: The newest of them is number 260. It wears a Reaper's suit.
