// What has just happened.

import { h, row } from "./dom.js";
import { local, now, suggested } from "./umpire.js";

const TONES = {
  bad: `figure_killed fell_unconscious wounded cool_failed frozen reaper_eaten reaper_turned injured
    job_ignored went_hungry camp_fell warning`,
  good: "nasty_killed objective_met mission_done clue_found thing_found opened job_paid built cured",
  loud: "zombies_placed humans_placed game_over card_drawn debriefed week_ended season_ended game_finished",
  tale: "encountered intelligence_gained camp_event campaign_ended legacy_left",
  faint: "cool_reminder dice_rolled deck_shuffled undone redone reopened",
};
// The briefing's own screen has these, and the heading has the turn.
const ELSEWHERE = "game_started briefed objective_set exit_set terrain_set team_deployed turn_started";
const FROM_THIS_TAP = "undone redone reopened warning";

const among = (kinds, event) => kinds.split(/\s+/).includes(event.kind);
const tone = (event) => Object.keys(TONES).find((each) => among(TONES[each], event)) ?? "";

// The entry point's number, as the map has it.
const badge = (entry) => entry && h("b.badge", h("span.unseen", "Entry point "), String(entry));

export const lines = (events) =>
  events
    .filter((event) => !among(ELSEWHERE, event) && event.data?.by !== "player")
    .map((event) => h(`p.${tone(event)}`, badge(event.data?.entry), event.text));

// Once a new turn has begun, the zombies have been moved and their orders are only clutter.
export function latest() {
  const events = now.snapshot?.news ?? [];
  const obeyed = events.some((event) => event.kind === "turn_started");
  const passing = (event) => event.kind === "zombies_ordered" || event.data?.key === "drift";
  return obeyed ? events.filter((event) => !passing(event) && event.kind !== "dice_rolled") : events;
}

export function news(withButtons = false) {
  const told = lines([...local.told.filter((event) => among(FROM_THIS_TAP, event)), ...latest()]);
  const next = withButtons && !now.question ? latest().map((each) => each.suggestion) : [];
  const buttons = next
    .filter((each) => each && each.command !== "jobs")
    .map(suggested)
    .filter(Boolean);
  return (
    told.length > 0 &&
    h("section.news", { "aria-label": "The latest", tabindex: 0 }, told, buttons.length > 0 && row(buttons))
  );
}
