# Sites for generated missions, all [house]. docs/generator.md explains each key.
# Any spot may be the {target}, so each is one thing that can be entered and locked. A beast may be
# played as an ordinary zombie, so its `why` promises nothing about how it fights.

high street:
  names: [Market Street, Sheep Street, Fore Street, Cornhill]
  says:
    - "{site} was picked over early, by people in a hurry."
    - The sale is still on in {site}, and so are the crowds.
    - They never did pedestrianise {site}. It has seen to that itself.
  encounters: town
  ways: {far: Market square, left: Back lane, right: Bus station, home: Barrier, beyond: Ring road}
  spots:
    - {name: Chemist, called: the chemist's, at: [24, 62], search: clinic}
    - {name: Ironmonger, called: the ironmonger's, at: [76, 52], search: shop}
    - {name: Delivery van, kind: cover, at: [58, 78], search: shop}
    - {name: Post office, at: [24, 86], search: shop}
  scenery:
    - {kind: road, at: [50, 45], lengthways: yes}
    - {kind: building, at: [20, 32]}
    - {kind: building, at: [80, 28]}
    - {kind: cover, at: [42, 30]}
    - {kind: cover, at: [60, 42]}
    - {kind: wall, at: [82, 72]}
    - {kind: building, at: [80, 88]}
    - {kind: cover, at: [38, 68]}
  thing:
    - name: the insulin
      why: There's a box of insulin in {target}, and we have two people counting days.
    - name: the sewing machine
      why: The suits are coming apart, and there's a treadle sewing machine in {target}.
      heavy: yes
  person:
    - name: Mrs Okafor
      trade: shopkeeper
      why: Someone in {target} has been changing the sign from Closed to Open. It's Mrs Okafor.
    - name: Dennis
      trade: locksmith
      why: The locksmith, Dennis, has been living in {target} on cough sweets.
  beast:
    - name: the Warden
      why: The traffic warden still works the pavement by {target}. The Warden has had three that we know of.
      type: trooper
    - name: the Butcher
      why: The one we call the Butcher has settled at {target}, apron and all.
      type: brute
  gang:
    - name: the Maddox brothers
      why: The Maddox brothers have set up in {target}, and are selling us our own tins.
    - name: the Bailiffs
      why: A couple who call themselves the Bailiffs are robbing our foragers from {target}.

farm:
  names: [Cold Ash Farm, Hagg Farm, Nether Barton, Pinfold Farm]
  says:
    - Nobody has milked anything at {site} for a year.
    - They took on pickers at {site} that last summer, and the pickers have stayed.
    - The sign at {site} still says to shut the gate. Somebody didn't.
  encounters: countryside
  ways: {far: Top field, left: Orchard, right: Sheep dip, home: Cattle grid, beyond: Drove road}
  spots:
    - {name: Farmhouse, at: [28, 68], search: house}
    - {name: Barn, at: [72, 60], search: farm}
    - {name: Horsebox, kind: cover, at: [50, 48], search: farm}
    - {name: Dairy, at: [58, 86], search: farm}
  scenery:
    - {kind: wall, at: [25, 35]}
    - {kind: wall, at: [72, 34]}
    - {kind: wood, at: [10, 86]}
    - {kind: water, at: [88, 84]}
    - {kind: cover, at: [45, 26]}
    - {kind: road, at: [48, 18], lengthways: yes}
    - {kind: wood, at: [88, 16]}
    - {kind: wall, at: [12, 52], lengthways: yes}
  thing:
    - name: the seed barley
      why: There's a sack of seed barley in {target}. That's next year, if we get it.
      heavy: yes
    - name: the vet's bag
      why: The vet left her bag in {target}. What cures a heifer will do for us.
  person:
    - name: Old Garbutt
      trade: farmer
      why: Old Garbutt is holding out in {target}, and he knows how to lamb.
    - name: Bronwen
      trade: shepherd
      why: The shepherd's daughter, Bronwen, has hung a sheet out at {target}.
  beast:
    - name: the Cowman
      why: The Cowman turns up at {target} for every milking, and takes whoever is there.
      type: brute
    - name: the Scarecrow
      why: We thought the Scarecrow at {target} was just that, until it ate a pedlar.
      type: runner
  gang:
    - name: the rustlers
      why: The rustlers who had our goats are sleeping it off in {target}.
    - name: the Tuckers
      why: The Tuckers have moved into {target}, and fire on anyone who picks an apple.

clinic:
  names: [St Luke's, Fairfield Clinic, Moorside Infirmary, Alma Road Surgery]
  says:
    - Everyone who felt poorly that first week went to {site}. They're still waiting.
    - "{site} stopped taking patients, but it never discharged any."
    - The last notice at {site} asks you to wash your hands.
  encounters: town
  ways: {far: Ambulance bay, left: Staff car park, right: Rose garden, home: Main gate, beyond: Service road}
  spots:
    - {name: Dispensary, at: [26, 58], search: clinic}
    - {name: Day ward, at: [68, 74], search: clinic}
    - {name: Ambulance, kind: cover, at: [62, 46], search: clinic}
    - {name: Porters' lodge, at: [28, 86], search: house}
  scenery:
    - {kind: road, at: [50, 25]}
    - {kind: cover, at: [30, 36]}
    - {kind: cover, at: [76, 32]}
    - {kind: wall, at: [50, 62]}
    - {kind: wood, at: [90, 54]}
    - {kind: building, at: [12, 22]}
    - {kind: wall, at: [88, 90]}
    - {kind: cover, at: [48, 90]}
  thing:
    - name: the penicillin
      why: The stock book shows a carton of penicillin in {target}, never signed out.
    - name: the oxygen cylinder
      why: Winter will be hard on our chests, and there's an oxygen cylinder in {target}.
      heavy: yes
  person:
    - name: Sister Anand
      trade: nurse
      why: Sister Anand never went off shift. She's in {target}, and out of patients.
    - name: Dr Pell
      trade: dentist
      why: There's a dentist in {target}, a Dr Pell. Half the camp would go for him themselves.
  beast:
    - name: Matron
      why: Matron still does her rounds, starting from {target}. Nobody she visits recovers.
      type: screamer
    - name: the Porter
      why: The Porter has been dragging people off to {target}. Habit, I suppose.
      type: brute
  gang:
    - name: the pill sellers
      why: The pill sellers have taken over {target}, and want a rifle for ten aspirin.
    - name: the Locums
      why: The Locums aren't doctors. They lure the sick to {target} and keep their boots.

depot:
  names: [Brandt's Haulage, Northgate Depot, Unit Nine, Crossways Freight]
  says:
    - "{site} promised delivery by the next day, and is running behind."
    - The board at {site} claims four hundred days without an accident.
    - The late shift at {site} never clocked off.
  encounters: town
  ways: {far: Loading bay, left: Lorry wash, right: Pallet yard, home: Weighbridge, beyond: Slip road}
  spots:
    - {name: Warehouse, at: [34, 74], search: shop}
    - {name: Transport office, at: [78, 58], search: house}
    - {name: Trailer, kind: cover, at: [22, 48], search: shop}
    - {name: Container, kind: cover, at: [70, 86], search: farm}
  scenery:
    - {kind: road, at: [55, 40], lengthways: yes}
    - {kind: cover, at: [40, 32]}
    - {kind: cover, at: [72, 34]}
    - {kind: wall, at: [18, 24]}
    - {kind: wall, at: [84, 22]}
    - {kind: building, at: [10, 88]}
    - {kind: cover, at: [52, 56]}
    - {kind: wall, at: [90, 78], lengthways: yes}
  thing:
    - name: the water filter
      why: A manifest puts a water filter in {target}. You've tasted why I care.
    - name: the lorry battery
      why: There's a lorry battery in {target} that would run the radio until spring.
      heavy: yes
  person:
    - name: Marek
      trade: lorry driver
      why: A driver called Marek has been parked up in {target} since it began.
    - name: Joyce
      trade: dispatcher
      why: Joyce from dispatch is alive in {target}, and knows where every load went.
  beast:
    - name: the Loader
      why: The Loader keeps to {target}. Look for a yellow vest, and what's down the front of it.
      type: brute
    - name: the Watchman
      why: The Watchman still guards {target}, and has got much better at it.
      type: trooper
  gang:
    - name: the hijackers
      why: The hijackers who took our handcart are unpacking it in {target}.
    - name: the Dunnes
      why: The Dunnes have claimed {target}, and shot our messenger's hat to prove it.

school:
  names: [Larkhill Primary, St Bede's, Thornby Grammar, Mill Road Juniors]
  says:
    - "{site} was a rest centre for nine days. The camp beds are still out."
    - They sent the children home from {site} in time. It's the parents you'll meet.
    - "{site} broke up early that year."
  encounters: town
  ways: {far: Playing field, left: Bike sheds, right: Staff entrance, home: School gates, beyond: Cinder path}
  spots:
    - {name: Canteen, at: [26, 60], search: shop}
    - {name: Science block, at: [72, 70], search: clinic}
    - {name: Minibus, kind: cover, at: [66, 45], search: house}
    - {name: Caretaker's store, at: [38, 86], search: farm}
  scenery:
    - {kind: wall, at: [24, 24]}
    - {kind: wall, at: [76, 24]}
    - {kind: wood, at: [90, 90]}
    - {kind: cover, at: [42, 42]}
    - {kind: building, at: [12, 40]}
    - {kind: road, at: [50, 14], lengthways: yes}
    - {kind: water, at: [10, 84]}
    - {kind: cover, at: [52, 64]}
  thing:
    - name: the microscope
      why: There's a microscope in {target}, and I would like to know what is in our water.
    - name: the tea urn
      why: There's a ten-gallon tea urn in {target}, and we have water to boil.
      heavy: yes
  person:
    - name: Miss Harkness
      trade: teacher
      why: Miss Harkness is in {target}. She has chalked HELP outside, and underlined it twice.
    - name: Mr Iqbal
      trade: teacher
      why: The chemistry master, Mr Iqbal, is in {target}. He says he can make soap.
  beast:
    - name: the Head
      why: The Head waits at {target}. Those who were sent there haven't come back.
      type: screamer
    - name: the Games Master
      why: The Games Master haunts {target}, with the whistle still round its neck.
      type: runner
  gang:
    - name: the Prefects
      why: The Prefects are nineteen now, and run a protection racket from {target}.
    - name: the Governors
      why: The Governors, as they style themselves, have filled {target} with other people's blankets.

motorway services:
  names: [Hartside Services, Junction Twelve, Ferry Cross Services, Woolley Bank]
  says:
    - Half the county stopped at {site} for petrol, and there wasn't any.
    - The queue for {site} is eleven miles long and has not moved.
    - The sign before {site} says that tiredness can kill. It's well down the list.
  encounters: town
  ways: {far: Northbound lane, left: Lorry park, right: Picnic area, home: Hard shoulder, beyond: Flyover}
  spots:
    - {name: Filling station, at: [28, 54], search: shop}
    - {name: Cafeteria, at: [66, 76], search: shop}
    - {name: Coach, kind: cover, at: [74, 48], search: house}
    - {name: Patrol car, kind: cover, at: [30, 84], search: police}
  scenery:
    - {kind: road, at: [50, 28]}
    - {kind: cover, at: [30, 36]}
    - {kind: cover, at: [56, 40]}
    - {kind: cover, at: [82, 30]}
    - {kind: wall, at: [20, 18]}
    - {kind: wood, at: [90, 88]}
    - {kind: building, at: [10, 72]}
    - {kind: wall, at: [50, 62]}
  thing:
    - name: the jerrycan
      why: Somebody hid a full jerrycan in {target}, and then told one person too many.
      heavy: yes
    - name: the road atlas
      why: A courier marked every blocked road in the county on one atlas. It's in {target}.
  person:
    - name: Carol
      trade: sales rep
      why: Carol stopped for a coffee last March. She's in {target}, and would like to get on.
    - name: Lennox
      trade: mechanic
      why: A breakdown man called Lennox is in {target}, waiting for assistance.
  beast:
    - name: the Hitcher
      why: The Hitcher stands by {target} with one arm out. People will keep stopping.
      type: runner
    - name: the Trucker
      why: The Trucker has made a den of {target}, and has had two hikers this month.
      type: bloater
  gang:
    - name: the wreckers
      why: The wreckers in {target} show a friendly flag, then strip whoever comes.
    - name: the Highwaymen
      why: The Highwaymen work out of {target}. One of them has made himself the hat.

church:
  names: [St Olave's, All Hallows, St Mary's, Holy Cross]
  says:
    - "{site} had its best attendance in a century, and then somebody bolted the doors."
    - People went to {site} to be safe. It's a large congregation.
    - The only ones lying quiet at {site} are those who were buried there.
  encounters: countryside
  ways: {far: Glebe field, left: Yew walk, right: Rectory drive, home: Lychgate, beyond: Church Lane}
  spots:
    - {name: Vestry, at: [50, 68], search: house}
    - {name: Parish hall, at: [20, 52], search: shop}
    - {name: Sexton's hut, at: [80, 84], search: farm}
    - {name: Hearse, kind: cover, at: [76, 48], search: house}
  scenery:
    - {kind: wall, at: [24, 26]}
    - {kind: wall, at: [76, 26]}
    - {kind: wood, at: [14, 84]}
    - {kind: cover, at: [40, 42]}
    - {kind: cover, at: [60, 36]}
    - {kind: wood, at: [92, 62]}
    - {kind: road, at: [50, 16], lengthways: yes}
    - {kind: wall, at: [36, 88]}
  thing:
    - name: the food bank hamper
      why: The food bank's last hamper never went out. It's in {target}.
      heavy: yes
    - name: the parish map
      why: There's a parish map in {target} that shows every well for six miles.
  person:
    - name: Father Doyle
      trade: priest
      why: Father Doyle is in {target}. He has lost his faith but kept his head.
    - name: Edith
      trade: organist
      why: The organist, Edith, has held {target} since Easter and is running out of candles.
  beast:
    - name: the Verger
      why: The Verger meets all comers at {target}, and shows them to their places.
      type: brute
    - name: the Bride
      why: The Bride is still waiting at {target}. Our scouts won't go past.
      type: screamer
  gang:
    - name: the Brethren
      why: The Brethren are taking a collection from {target}, at gunpoint.
    - name: the lead thieves
      why: The lead thieves in {target} have moved on from roofs to our supply runs.

railway station:
  names: [Aldby Junction, Marsh Halt, Kelby Station, Stoke Parkway]
  says:
    - The last train from {site} was cancelled. The passengers haven't been told.
    - They ran the evacuation from {site}, for most of one afternoon.
    - The board at {site} still says Delayed.
  encounters: town
  ways: {far: Tunnel mouth, left: Goods yard, right: Taxi rank, home: Level crossing, beyond: Branch line}
  spots:
    - {name: Ticket office, at: [28, 52], search: house}
    - {name: Signal box, at: [78, 80], search: farm}
    - {name: Guard's van, kind: cover, at: [42, 78], search: police}
    - {name: Buffet, at: [72, 50], search: shop}
  scenery:
    - {kind: road, at: [50, 66]}
    - {kind: wall, at: [22, 36]}
    - {kind: wall, at: [76, 34]}
    - {kind: cover, at: [48, 40]}
    - {kind: cover, at: [30, 22]}
    - {kind: wood, at: [10, 88]}
    - {kind: building, at: [88, 18]}
    - {kind: cover, at: [60, 90]}
  thing:
    - name: the mailbag
      why: There's a mailbag in {target} with the army's last orders in it.
    - name: the field telephone
      why: The linesmen kept a field telephone in {target}. I'm tired of shouting to the gate.
  person:
    - name: Mr Prosser
      trade: signalman
      why: The signalman, Mr Prosser, is in {target}. He has been waiting to be relieved.
    - name: Nadia
      trade: surveyor
      why: Nadia walked forty miles down the line to find us, and got as far as {target}.
  beast:
    - name: the Inspector
      why: The Inspector lets nobody past {target}, ticket or no ticket.
      type: trooper
    - name: the Commuter
      why: The Commuter is at {target} every day, in the same spot, and has killed four strangers.
      type: runner
  gang:
    - name: the Navvies
      why: The Navvies are in {target}, charging a boot a head to cross the line.
    - name: the Kemp sisters
      why: The Kemp sisters have been through every suitcase in {target}, and have started on our patrols.

housing estate:
  names: [Laburnum Close, Attlee Gardens, Badger's Rise, Coronation Drive]
  says:
    - They were told to stay indoors at {site}, and most of them have.
    - "{site} had a neighbourhood watch. In a sense it still does."
    - The bins have been out at {site} for a year.
  encounters: town
  ways: {far: Recreation ground, left: Garages, right: Alley, home: Roundabout, beyond: Underpass}
  spots:
    - {name: Bungalow, at: [24, 56], search: house}
    - {name: Show home, at: [74, 62], search: house}
    - {name: Ice cream van, kind: cover, at: [50, 48], search: shop}
    - {name: Corner house, at: [42, 86], search: house}
  scenery:
    - {kind: road, at: [50, 26], lengthways: yes}
    - {kind: building, at: [18, 28]}
    - {kind: building, at: [82, 30]}
    - {kind: wall, at: [28, 42]}
    - {kind: wall, at: [74, 46]}
    - {kind: cover, at: [60, 20]}
    - {kind: wood, at: [86, 88]}
    - {kind: cover, at: [56, 72]}
  thing:
    - name: the solar panel
      why: A man who saw all this coming left a solar panel in {target}. It didn't save him.
      heavy: yes
    - name: the baby milk
      why: There's a case of baby milk in {target}. We'll be needing it by Friday.
  person:
    - name: Maureen
      trade: dinner lady
      why: Maureen has stayed on in {target} for the sake of a cat. The cat has now left.
    - name: Kofi
      trade: electrician
      why: An electrician called Kofi is in {target}, flashing SOS with a shaving mirror.
  beast:
    - name: the Postman
      why: The Postman's round ends at {target}, and so have several people.
      type: runner
    - name: the Neighbour
      why: The Neighbour watches from {target}, and nothing gets by.
      type: screamer
  gang:
    - name: the Residents
      why: The Residents have a committee of two in {target}, and have voted to shoot us.
    - name: the house clearers
      why: The house clearers are based in {target}. They don't check that the owners are dead.

checkpoint:
  names: [Checkpoint Baker, Gallows Corner, Cordon Four, Blackwater Post]
  says:
    - The army held {site} for six days, facing the wrong way.
    - "{site} was meant to keep it out of the county."
    - They took everyone's temperature at {site}, and wrote it all down.
  encounters: countryside
  ways: {far: Holding pen, left: Ditch, right: Firing range, home: Chicane, beyond: Military road}
  spots:
    - {name: Guardroom, at: [30, 52], search: police}
    - {name: Medical tent, at: [74, 66], search: clinic}
    - {name: Army lorry, kind: cover, at: [56, 46], search: police}
    - {name: Signals cabin, at: [34, 84], search: police}
  scenery:
    - {kind: road, at: [50, 30], lengthways: yes}
    - {kind: wall, at: [28, 34]}
    - {kind: wall, at: [72, 34]}
    - {kind: cover, at: [40, 22]}
    - {kind: cover, at: [54, 70]}
    - {kind: wood, at: [10, 70]}
    - {kind: water, at: [88, 14]}
    - {kind: wall, at: [72, 86]}
  thing:
    - name: the ammunition box
      why: There's an ammunition box in {target} that nobody had time to open.
      heavy: yes
    - name: the code book
      why: The radio keeps reading us numbers, and the code book is in {target}.
  person:
    - name: Corporal Nash
      trade: soldier
      why: Corporal Nash is still at her post in {target}. Tell her it's an order.
    - name: Private Mistry
      trade: soldier
      why: Private Mistry was told to wait in {target} until somebody came. You're somebody.
  beast:
    - name: the Sergeant
      why: The Sergeant has {target}, and has been recruiting.
      type: trooper
    - name: the Major
      why: The Major is at {target}, well behind the men, as in life.
      type: bloater
  gang:
    - name: the deserters
      why: The deserters in {target} have kept the uniforms, and requisition whatever passes.
    - name: the Militia
      why: The Militia are two estate agents with pistols, holding up travellers from {target}.

canal wharf:
  names: [Tanner's Wharf, Bottom Lock, Navigation Basin, Salter's Quay]
  says:
    - People thought they'd get away from {site} by boat, at four miles an hour.
    - The dead don't swim, but at {site} they've been walking along the bottom.
    - You'll smell {site} well before you're in it.
  encounters: countryside
  ways: {far: Lock gates, left: Coal yard, right: Boatyard, home: Towpath, beyond: Swing bridge}
  spots:
    - {name: Chandlery, at: [26, 56], search: shop}
    - {name: Lock cottage, at: [72, 78], search: house}
    - {name: Boat shed, at: [30, 86], search: farm}
    - {name: Crane cab, kind: cover, at: [66, 50], search: farm}
  scenery:
    - {kind: water, at: [88, 40], lengthways: yes}
    - {kind: road, at: [52, 34], lengthways: yes}
    - {kind: water, at: [12, 30]}
    - {kind: cover, at: [38, 36]}
    - {kind: cover, at: [52, 66]}
    - {kind: wall, at: [70, 26]}
    - {kind: wood, at: [8, 72]}
    - {kind: wall, at: [86, 62]}
  thing:
    - name: the bilge pump
      why: Our cellar is filling, and there's a bilge pump in {target}.
      heavy: yes
    - name: the eel net
      why: There's an eel net in {target}. You'll come to like eel.
  person:
    - name: Captain Bell
      trade: boatman
      why: Captain Bell, who is no such thing, has run aground in {target}.
    - name: Rosa
      trade: boatwoman
      why: A boatwoman called Rosa is in {target}. She knows which locks still work.
  beast:
    - name: the Bargee
      why: The Bargee came up out of the cut last month, and has taken to {target}.
      type: bloater
    - name: the Angler
      why: The Angler sits by {target} for days without moving. Then somebody walks past.
      type: brute
  gang:
    - name: the Pirates
      why: The Pirates came by pedalo and took our flour. They're in {target}.
    - name: the Lockwoods
      why: The Lockwoods are in {target}, taking half of every cargo that passes.

holiday park:
  names: [Sunny Sands, Pinewoods, Happy Valley, Gull Haven]
  says:
    - "{site} was fully booked that week, and nobody has checked out."
    - Families went to {site} to sit it out. Some are still in their swimming things.
    - I had a fortnight at {site} once. I'm told it has changed very little.
  encounters: countryside
  ways: {far: Dunes, left: Crazy golf, right: Touring field, home: Entrance arch, beyond: Beach road}
  spots:
    - {name: Clubhouse, at: [50, 74], search: shop}
    - {name: Caravan, kind: cover, at: [22, 52], search: house}
    - {name: First aid hut, at: [80, 54], search: clinic}
    - {name: Chalet, at: [18, 84], search: house}
  scenery:
    - {kind: water, at: [84, 86]}
    - {kind: wood, at: [12, 26]}
    - {kind: cover, at: [40, 38]}
    - {kind: cover, at: [62, 34]}
    - {kind: road, at: [50, 18], lengthways: yes}
    - {kind: wood, at: [88, 24]}
    - {kind: wall, at: [50, 54]}
    - {kind: building, at: [70, 20]}
  thing:
    - name: the gas bottle
      why: There's a full gas bottle in {target}, and I would like one hot meal.
      heavy: yes
    - name: the chlorine
      why: The pool's chlorine was kept in {target}. One tub would keep our well clean for a year.
  person:
    - name: Uncle Barry
      trade: entertainer
      why: The children's entertainer is alive in {target}. He answers to Uncle Barry, and he's a fair shot.
    - name: Shona
      trade: lifeguard
      why: The lifeguard, Shona, is stranded in {target} and would like a turn at being saved.
  beast:
    - name: the Mascot
      why: Whoever was in the bear costume turned in it. The Mascot is at {target}, waving.
      type: trooper
    - name: the Bingo Caller
      why: The Bingo Caller has drawn a full house at {target} twice this month.
      type: screamer
  gang:
    - name: the Trippers
      why: The Trippers come out from {target} each weekend and rob us.
    - name: the Hendersons
      why: The Hendersons have put their towels on {target}, and on a cartload of our food.

garden centre:
  names: [Bloomfield's, Greenacres, Fenn's Nurseries, Oakleigh Gardens]
  says:
    - Nobody thought to loot {site}. It has all rather shot up.
    - "{site} did a pensioners' lunch on the day it happened."
    - There are statues for sale at {site}. Check that each one is.
  encounters: countryside
  ways: {far: Tree nursery, left: Compost bays, right: Overflow car park, home: Trolley park, beyond: Bypass}
  spots:
    - {name: Glasshouse, at: [30, 66], search: farm}
    - {name: Tea room, at: [74, 56], search: shop}
    - {name: Potting shed, at: [64, 86], search: farm}
    - {name: Flatbed, kind: cover, at: [22, 45], search: farm}
  scenery:
    - {kind: wood, at: [12, 86]}
    - {kind: wood, at: [88, 30]}
    - {kind: water, at: [52, 48]}
    - {kind: wall, at: [30, 28]}
    - {kind: cover, at: [62, 28]}
    - {kind: cover, at: [48, 78]}
    - {kind: wall, at: [90, 76], lengthways: yes}
    - {kind: road, at: [50, 12]}
  thing:
    - name: the seed tin
      why: There's a tin of vegetable seed in {target}. Leave the begonias.
    - name: the rotavator
      why: We've been digging with a road sign, and there's a rotavator in {target}.
      heavy: yes
  person:
    - name: Mr Finch
      trade: gardener
      why: Mr Finch has kept forty tomato plants alive in {target}, and himself as an afterthought.
    - name: Priya
      trade: beekeeper
      why: Priya keeps bees, or did. She's shut in {target} with the last queen.
  beast:
    - name: the Gardener
      why: The Gardener has been putting things in the ground by {target}. One was a customer.
      type: brute
    - name: Father Christmas
      why: They had the grotto up when it happened. Father Christmas is at {target}.
      type: bloater
  gang:
    - name: the scrumpers
      why: The scrumpers who stripped our bean rows have gone to ground in {target}.
    - name: the Pargeters
      why: The Pargeters are in {target}, with our wheelbarrow and everything that was in it.

quarry:
  names: [Hob's Quarry, Greystone Pit, Raven Scar, Limekiln Works]
  says:
    - The council tipped its dead at {site}, before anyone knew they'd climb.
    - Whatever wanders into {site} tends to stay there.
    - They're all white with dust at {site}. It doesn't make them ghosts.
  encounters: countryside
  ways: {far: Rock face, left: Spoil heap, right: Settling pond, home: Wheel wash, beyond: Haul road}
  spots:
    - {name: Site office, at: [24, 54], search: house}
    - {name: Powder store, at: [72, 84], search: police}
    - {name: Dumper cab, kind: cover, at: [60, 50], search: farm}
    - {name: Fitters' shop, at: [30, 84], search: farm}
  scenery:
    - {kind: water, at: [86, 62]}
    - {kind: road, at: [46, 30], lengthways: yes}
    - {kind: cover, at: [28, 32]}
    - {kind: cover, at: [70, 30]}
    - {kind: cover, at: [48, 68]}
    - {kind: wall, at: [84, 42]}
    - {kind: wood, at: [8, 16]}
    - {kind: wall, at: [10, 70], lengthways: yes}
  thing:
    - name: the blasting powder
      why: There's a keg of blasting powder in {target}. Don't drop it more than you must.
      heavy: yes
    - name: the rock drill
      why: We could sink a second well with the rock drill from {target}.
      heavy: yes
  person:
    - name: Tam
      trade: shot-firer
      why: The shot-firer, Tam, is in {target}. He's deaf, so wave.
    - name: Dr Lowe
      trade: geologist
      why: A geologist, Dr Lowe, is in {target}. She says she can find us water.
  beast:
    - name: the Ganger
      why: The Ganger works out of {target}, and still has the hard hat.
      type: trooper
    - name: Big Lil
      why: Big Lil drove the crusher. Now she's at {target}, and manages without it.
      type: brute
  gang:
    - name: the Breakers
      why: The Breakers take people to {target} and put them to work.
    - name: the Slater boys
      why: The Slater boys have been sniping at our woodcutters from {target}.

retail park:
  names: [Meadowgate, Kingsway Retail Park, Priory Fields, Eastgate Park]
  says:
    - The panic buying at {site} never really stopped.
    - There's free parking at {site} for two hours. You won't want that long.
    - They still drift back to {site}, especially on Saturdays.
  encounters: town
  ways: {far: Service yard, left: Drive-through, right: Bottle bank, home: Height barrier, beyond: Dual carriageway}
  spots:
    - {name: Supermarket, at: [32, 78], search: shop}
    - {name: Camping shop, at: [76, 70], search: farm}
    - {name: Security van, kind: cover, at: [60, 48], search: police}
    - {name: Pet shop, at: [16, 52], search: clinic}
  scenery:
    - {kind: road, at: [50, 22]}
    - {kind: cover, at: [34, 36]}
    - {kind: cover, at: [50, 36]}
    - {kind: cover, at: [76, 36]}
    - {kind: wall, at: [22, 14]}
    - {kind: wall, at: [56, 62]}
    - {kind: wood, at: [92, 16]}
    - {kind: building, at: [66, 90]}
  thing:
    - name: the generator
      why: There's a generator in {target}, still in its box.
      heavy: yes
    - name: the box of spectacles
      why: Half the watch can't see the gate. There's a box of spectacles in {target}.
  person:
    - name: Darren
      trade: assistant manager
      why: Darren, an assistant manager, has held {target} alone. He has kept the badge on.
    - name: Mei
      trade: pharmacist
      why: Mei went out for nappies a year ago, and is in {target}. She has still got the nappies.
  beast:
    - name: the Greeter
      why: The Greeter stands outside {target} with its arms out.
      type: screamer
    - name: the Store Detective
      why: The Store Detective follows people round {target}, and has caught two.
      type: runner
  gang:
    - name: the Management
      why: The Management, both of them, are in {target} and have started taking hostages for tins.
    - name: the shoplifters
      why: The shoplifters in {target} let our teams do the searching, then rob them.

camp:
  reserved: yes
  names: [the camp, our camp, the compound]
  says:
    - You won't have far to walk. They're through the wire.
    - The fence has gone in three places, and I only had timber for one.
    - They've found us. It was always going to be the smell of the cooking.
    - That bell isn't for dinner. They're inside the fence.
  encounters: countryside
  ways: {far: Outer fence, left: Latrines, right: Allotments, home: Inner gate, beyond: Back track}
  spots:
    - {name: Cookhouse, at: [28, 54], search: shop}
    - {name: Bunkhouse, at: [70, 56], search: house}
    - {name: Store hut, at: [50, 72], search: farm}
    - {name: Wash house, at: [22, 80], search: house}
  scenery:
    - {kind: wall, at: [26, 92]}
    - {kind: wall, at: [74, 92]}
    - {kind: wall, at: [92, 70], lengthways: yes}
    - {kind: cover, at: [48, 42]}
    - {kind: cover, at: [74, 34]}
    - {kind: building, at: [16, 26]}
    - {kind: water, at: [88, 16]}
    - {kind: road, at: [50, 20], lengthways: yes}
    - {kind: wood, at: [90, 84]}
