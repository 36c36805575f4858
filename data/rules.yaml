# Every number in the rules. To house-rule one, put its line in rules.yaml in your own folder.

# Recruits
recruit_move: 6
recruit_points: 7        # across Ranged, Melee and Cool
recruit_least: 1

# Shooting and melee: the face that succeeds
hit_short: 4
hit_medium: 5
hit_long: 6
aim_bonus: 1             # for each turn of aiming
melee_success: 4

# The wound die against a human
wounded_on: 3
dead_on: 6
wounds_out: 3            # this many leave a figure unconscious
wound_penalty: 2         # added to shooting, melee and cool
wound_slows: 1           # inches
carry_slows: 1

# Cool checks, in inches
cool_range: 6
run: 6

# Zombies
feed_range: 6
feeding_kills_on: 6
scatter_near: 12
scatter_far: 18
barricade_breaks_on: 6   # one die for each nasty held back
blip_range: 8            # a blip that is seen this near is turned over
lift_beyond: 12          # stragglers this far from everyone can be lifted to come on again

# Terrain and places
cover_penalty: 1         # added to a shot at a human in cover
wall_cost: 2             # inches of a move, to cross one
opens_on: 4              # Melee dice against a lock
hold_range: 6
reach: 1                 # how near is near enough to search, force or work
blast_hits: 4            # wound dice for each nasty caught in a blast
blast_hurts: 1           # and for each human, who has the sense to duck
smoke_sight: 4

# Night
night_sight: 12
night_penalty: 1
flares: 2
flare_radius: 12
flare_turns: 3           # counting the turn it is fired
sneak_day: 6             # how near a zombie must be to notice
sneak_night: 3

# The campaign
team_size: 4             # where the scenario does not say
returns_on: 4            # left behind: this or more returns, less is eaten
xp_home: 1
xp_win: 1
xp_kills: 2              # 1 for each kill, up to this many
xp_spare_clue: 1         # for intelligence, once every rumour is finished
heal_sitting_out: 1
heal_resting: 1
intelligence_on: 6
roster_full: 6           # a smaller team is offered a recruit
roster_least: 4          # or enough to make this many
stat_cost: 3             # plus the stat's new value
skill_cost: 6

# The board game
board_bonus: 2           # on a figure's own ground
