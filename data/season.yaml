# The camp and its seasons, all [house]. To change any, put its lines in season.yaml in your own folder.

# A new camp
weeks: 12
supplies: 8
people: 12
threat: 2
threat_each_season: 1        # how much higher each later season starts, and how much worse its jobs are

# A week eats 1 supply for every so many `mouths`, rounding up. `threat` is the rise in six weeks.
paces:
  gentle: {mouths: 9, threat: 4}
  normal: {mouths: 7, threat: 6}
  grim: {mouths: 6, threat: 9}
leave_when_hungry: d3
recruit_cost: 2
cure_cost: 2

# The attack, with what it takes in per cent if it is not beaten off
attack_at: 10
after_attack: 3
attack_takes_people: 34
attack_takes_supplies: 50
defence: {danger: normal, supplies: 8}

# The board. Each job pays its slot's supplies and its goal's reward, up to 100 of each thing.
# `danger` is what a slot's job is made for. It is labelled with the danger that is then measured.
slots:
  safe: {danger: easy, supplies: d3+2}
  urgent: {danger: normal, supplies: d2+3}
  rich: {danger: normal, supplies: d2+7}
final: {danger: normal, supplies: 9}
clue_chance: 65              # per cent, for each job but the urgent one
written_chance: 30           # per cent of weeks in which the rich job is a written mission
retreat_pays: 50             # per cent of a lost job's supplies, times the share of it that was done
# A `told` line follows the news that nobody went, and must explain `ignored` at any site. {place} is the job's,
# {it} is whom or what it was about, and {who} is the one who is lost, whose record then says `fate`.
# A job that `overruns` its place does so if it is ignored, and one that `clears` it does so if it is won.
goals:
  search:
    urgency: 1
    ignored: {supplies: -1}
    told:
      - The tins that were being kept for Christmas are opened.
      - Somebody else got to {place} with a barrow, so the camp dips into its reserve.
      - With nothing fresh coming in, the last good blankets are swapped for turnips.
      - A pedlar turns up with the very same goods, and charges for the walk.
      - The stores are scraped a shelf lower, and the shelf is burned.
  fetch:
    urgency: 2
    ignored: {supplies: -2}
    told:
      - A trader has something just like {it}, and knows exactly how badly it is wanted.
      - The camp buys something like {it} from up the valley, at a price that is not discussed.
      - Three tries at doing without {it} use up a good deal, and produce a doorstop.
      - The next camp lends you something like {it}, and takes its rent in flour.
      - Something to do instead of {it} has to be bought, from a man who says it was his mother's.
  breakout:
    urgency: 3
    reward: {people: 2}
    ignored: {threat: 1}
    overruns: yes
    told:
      - The gate at {place} stays shut, so the dead go round it, which is your way.
      - With the road through {place} closed, the foragers take the short cut and are followed home.
      - The dead pile up against the gate at {place}, and the overflow drifts towards camp.
      - No patrol can get through {place} now, and the dead have the use of it.
      - The only other road runs past your fence, and everything is using it.
  hold:
    urgency: 4
    reward: {people: 1, threat: -2}
    ignored: {threat: 1}
    told:
      - With no aerial up at {place}, the camp misses a warning about a herd.
      - The camp tries signalling with a bonfire instead. It is widely seen.
      - The message has to go by runner, and something follows the runner home.
      - Somebody tries the radio from the camp roof, at full volume, for an hour.
      - The other camps hear nothing, suppose you dead, and drive their herd your way.
  cull:
    urgency: 5
    reward: {threat: -2}
    ignored: {threat: 2}
    overruns: yes
    clears: yes
    told:
      - The herd at {place} has met another herd, and they get on.
      - The watch used to count the dead at {place}. Now the figure is given in acres.
      - You can hear the dead at {place} from the wash-house when the wind is right.
      - The dead have eaten everything at {place}, and are looking about.
      - The crows have moved two fields nearer, and the dead are under them.
  hunt:
    urgency: 6
    reward: {threat: -2}
    ignored: {people: -1}
    fate: taken by {it}
    dies: yes
    clears: yes
    told:
      - "{it} came to the fence on Thursday. {who} was on watch, and the tea was found still warm."
      - "{who} went after {it} alone, with an axe. The axe has been recovered."
      - "{it} has found the path to the water. Two went with buckets, and {who} did not come back."
      - "{who} went round the snares near {place}, and met {it} doing the same."
      - "{it} got under the wire in the night. {who} slept nearest."
  raiders:
    urgency: 7
    reward: {people: 1}
    ignored: {supplies: -2}
    told:
      - "{it} called on market day, and brought their own sacks."
      - "{it} have put a toll on the road past {place}, payable in tins."
      - "{it} stopped the foragers' cart, and let them keep the cart."
      - "{it} came over the fence for the flour, and left a receipt."
      - "{it} have offered to protect the camp from themselves. The first instalment is paid."
  escort:
    urgency: 8
    reward: {people: 3}
    ignored: {people: -1}
    fate: left to meet travellers at {place}
    told:
      - "{who} went to fetch the travellers in alone. They are all said to be at some other camp now."
      - "{who} claimed to know the way to {place}, and knew about half of it."
      - "{who} tired of waiting for an escort to be sent to {place}, and set off before it was light."
      - "{who} went to see the travellers across, on a day off. The bunk has been given out."
      - "{who} walked the travellers to the next camp instead, saw the dinners there, and stayed."
  rescue:
    urgency: 9
    reward: {people: 3}
    ignored: {people: -1}
    fate: went missing in search of {it}
    told:
      - "{who} turned out to be related to {it}, and went with a torch and a bread knife."
      - "{who} could not sleep for thinking about {it}. The boots are gone, and so is their owner."
      - "{who} slipped out to try for {it} alone, and left a note about feeding the cat."
      - "{who} went to {place} instead, on a bicycle. The bicycle has been found. {it} has not."
      - "{who} asks if you would leave anybody as you left {it}, and goes to look without waiting to hear."

# There is `room` for so many, and each needs so many `hands`. docs/season.md lists the effects.
room: 3
hands: 4
buildings:
  infirmary:
    {cost: 5, heals: 1, cures: yes, text: "Clean sheets and a book with diagrams. Wounds heal faster, and injuries can be cured.",
     improved: {cost: 10, heals: 2, hardy: 2, text: "A table that tilts, and a lamp. Wounds heal faster still, and injuries are kinder."}}
  garden:
    {cost: 5, supplies: 1, spot: Garden shed, text: "Potatoes, mostly. It adds to the supplies every week.",
     improved: {cost: 11, supplies: 2, text: "Glass from a bus shelter, and tomatoes under it. It gives twice as much."}}
  palisade:
    {cost: 5, calm_every: 2, shields: 50, spot: Palisade gatehouse, text: "Sleepers and old doors. Threat rises more slowly, and attacks are easier and cost less.",
     improved: {cost: 11, shields: 90, once: {threat: -4}, text: "A ditch, and a walk along the top. The threat falls, and an attack takes next to nothing."}}
  radio mast:
    {cost: 4, leads: 35, people_every: 4, spot: Radio mast hut, text: "A scaffold pole and a good listener. Jobs that give a clue turn up more often, and so do newcomers.",
     improved: {cost: 10, people_every: 2, text: "A second pole, and a request programme. Newcomers come twice as often."}}
  workshop:
    {cost: 4, gear_every: 1, text: "A bench, a vice and a smell. It turns out medical kits and flares by turns.",
     improved: {cost: 10, supplies: 1, shields: 25, text: "A lathe. It mends things for the other camps, and makes spikes for the fence."}}
  range:
    {cost: 4, xp: 2, shields: 25, spot: Range hut, text: "Bottles on a wall. Reapers at home and on duty gain experience, and attacks are easier and cost a little less.",
     improved: {cost: 10, xp: 4, shields: 50, text: "Targets on a washing line, that move. Twice the experience, and the whole camp learns to shoot."}}

# Lasting injuries: a d6 for whoever comes home with so many wounds
injured_with: 2
injuries: [{up_to: 2, result: point}, {up_to: 4, result: bed}, {up_to: 6, result: scar}]
weeks_in_bed: 2
lost_points: {move: a bad knee, ranged: a clouded eye, melee: a stiff shoulder, cool: the shakes}
scars:
  - {name: a seam from ear to chin, nickname: Zip}
  - {name: nine fingers, nickname: Nines}
  - {name: most of one ear, nickname: Pardon}
  - {name: a white streak in the hair, nickname: Badger}
  - {name: a nose that points left, nickname: Signpost}
  - {name: a gap in the front teeth, nickname: Kettle}
  - {name: a row of stitches done in green wool, nickname: Darning}
  - {name: a dent in the forehead, nickname: Eggcup}
  - {name: a dimple where something took a mouthful, nickname: Leftovers}
  - {name: a bald patch where the scalp was sewn back, nickname: Friar}
  - {name: one eyebrow that will not come down, nickname: Doubtful}
  - {name: a voice like a gate, nickname: Hinges}
  - {name: a burn the shape of the Isle of Wight, nickname: Ventnor}
  - {name: an elbow that knows when it will rain, nickname: Forecast}
  - {name: a piece of wire that nobody could get out, nickname: Aerial}
  - {name: a lip that healed into a grin, nickname: Cheerful}
  - {name: four stripes down one forearm, nickname: Captain}
  - {name: a jaw that clicks at meals, nickname: Ratchet}

epilogues:
  thrived:
    - >-
      They have had to move the fence out, and there is a row about who gets the sunny side. It is
      the first row in years that has not been about food.
    - >-
      Somebody has started a school, with four pupils and a road atlas. They can all spell
      Kettering. None of them believes in it.
    - >-
      There are two sittings for supper now. Strangers turn up at the gate with the camp's name
      written on their hands, and wipe their feet.
    - >-
      There is a wedding, with a parachute for a dress and something made from parsnips for the
      toast. The sentries take it in turns to dance.
    - >-
      The camp has grown big enough to need a committee. The Reapers are asked to leave their boots
      outside, and are oddly moved.
  held:
    - >-
      The camp is still there. The fence is more mend than fence, and the soup is the same soup.
      Nobody can think of anywhere they would rather be, and they have tried.
    - >-
      The quartermaster counts heads, counts tins, and rules a line under both, turns the page and
      writes the date.
    - >-
      It rains for nine days, and the roof leaks in the usual places. Somebody has planted an apple
      pip by the gate, which is thought to be showing off.
    - >-
      There is a supper to mark the occasion, much like the other suppers. Someone gets up to make a
      speech, says "Well," and is warmly applauded.
    - >-
      The other camps have stopped asking whether you are still there. Now they ask if they can
      borrow the ladder.
  dwindled:
    - >-
      There are spare blankets now. Nobody likes to take one, and the nights are getting cold.
    - >-
      They have shut up the far huts and moved in closer to the stove. There is still too much
      made for supper, and everybody stands looking at it.
    - >-
      The watch rota has been written out again, with the same names coming round sooner. The old
      one is kept in a drawer.
    - >-
      There is a row of boots by the gate, sorted by size, for whoever needs them. People talk about
      the coast a good deal. In the morning they get up and mend the fence.
    - >-
      Roll call does not take long. The quartermaster still leaves the gaps, and everybody waits
      through them.
  fell:
    - >-
      The gate stands open, and bangs when the wind is in the west. There is washing on the line
      that will be there for years.
    - >-
      The last one out banks the stove and locks the stores, from habit. The key is under the brick.
    - >-
      The other camps call at the usual time for a fortnight. Then somebody rubs a pencil ring off a
      map, and blows away the crumbs.
    - >-
      By summer there are beans all over the fence, the best crop that the camp ever had. The
      pigeons get them.
    - >-
      The stock book is left open on the table. The last entry is one candle, issued, and nobody has
      signed for it.
