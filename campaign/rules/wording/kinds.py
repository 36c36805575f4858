"""Every kind of event, and how much it matters. No front end keeps a list of its own."""

from typing import Literal, NamedTuple


class About(NamedTuple):
    # `news` changes the table or the mission. `setting` is part of a briefing or a heading, and
    # `aside` is about the entry itself.
    weight: Literal["detail", "aside", "setting", "plain", "news"] = "plain"
    tone: Literal["plain", "good", "bad", "loud", "tale", "board"] = "plain"
    # It tells the player to do something on the table.
    order: bool = False
    # Where it is told again: the log, and from there on a game's story or a week's.
    kept: Literal["never", "log", "game", "spending", "week"] = "log"


_GROUPS = {
    About("detail"): "dice_rolled",
    About("detail", order=True, kept="never"): "cool_reminder deck_shuffled",
    About("aside"): "undone redone reopened resumed",
    About("aside", "bad"): "warning",
    About("setting"): "objective_set exit_set work_set terrain_set team_deployed",
    About("setting", "loud"): "game_started",
    About("setting", kept="never"): "briefed turn_started",
    About("news", "bad", kept="game"): "figure_killed fell_unconscious wounded",
    About("news", "bad"): """
        cool_failed reaper_turned reaper_eaten hold_lost objective_lost nasty_burst went_idle
    """,
    About("news", "good", kept="game"): "nasty_killed objective_met life_lost worked",
    About("news", "good"): "mission_done mission_opened clue_found objective_settled thing_found",
    About("news", "loud", order=True): """
        zombies_placed humans_placed thing_dropped blips_placed zombies_lifted blip_revealed
    """,
    About("news", "loud", kept="game"): "barricade_broken night_fell work_lost chosen",
    About("news", "loud"): """
        zombies_removed entry_changed game_over wave_told horde_moved lured smoked floodlit
        lock_changed
    """,
    About("news", "loud", order=True, kept="game"): "fled",
    About("news", "tale", kept="game"): "encountered",
    About("news", "tale", kept="week"): "foe_heard",
    About("news", "good", kept="week"): "foe_killed",
    About("news", "tale"): "intelligence_gained event_drawn",
    About(order=True, kept="never"): "zombies_ordered",
    About(order=True, kept="game"): "ran",
    About(order=True): "ordered",
    About(kept="game"): "acted left reaper_returned treated picked_up searched flare_fired",
    About(tone="bad", kept="game"): "frozen",
    About(tone="bad", kept="week"): "injured job_ignored went_hungry foe_changed bond_lost haunted",
    About(tone="bad"): "camp_fell overruled",
    About(tone="good", kept="spending"): "built cured bought demolished",
    About(tone="good", kept="week"): "job_paid people_joined bonded enlisted",
    About(kept="week"): "people_moved befell",
    About(tone="good"): "opened",
    About(tone="loud"): "card_drawn debriefed week_ended season_ended game_finished board_won",
    About(tone="tale", kept="week"): "legacy_left",
    About(tone="tale"): "camp_event campaign_ended event_settled game_told obituary",
    About(tone="board"): "board_set_up piece_moved piece_removed resigned",
    About(): """
        aimed shot_fired melee_fought unhurt nasty_unhurt moved sneaked revealed dropped equipped
        thing_taken lock_held cool_passed unfrozen led left_out find_offered flare_out fog_set
        work_begun work_failed choice_offered lure_ended smoke_cleared ruling_told
        barricade_held noise_rolled none_arrived zombies_waiting no_encounter shots_missed
        card_ignored cards_skipped deck_empty stats_given rolled abandoned reloaded corrected noted
        flare_found kit_found supplies_found weapon_found xp_found
        recording objective_reviewed came_home laid_to_rest no_rumour healed not_healed improved
        learned recruited recruit_paid not_recruited retired rested rest_costed upkeep season_began
        rumour_finished rumour_followed rumour_heard options_set option_set renamed declined
        owed choice_kept retreat_told first_chosen piece_attacked pips_lost pips_rolled tied
        campaign_made switched restored imported deleted written checked kept unchanged
        file_kept files_added
    """,
}
KINDS = {kind: about for about, kinds in _GROUPS.items() for kind in kinds.split()}
