// What has just happened.

import { h, row } from "./dom.js";
import { badge } from "./todo.js";
import { local, now, suggested } from "./umpire.js";

const tone = (event) => (["detail", "aside"].includes(event.weight) && event.tone === "plain" ? "faint" : event.tone);

// The briefing's own screen has the setting, and the heading has the turn.
export const lines = (events) =>
  events
    .filter((event) => event.weight !== "setting" && event.by !== "player")
    .map((event) => h(`p.${tone(event)}`, badge(event.entry), event.text));

export const latest = () => now.snapshot?.news ?? [];

// The week's event has a section of its own.
function withoutTheEvent(events) {
  const drawn = now.state.camp?.event ? events.findIndex((event) => event.kind === "event_drawn") : -1;
  return drawn < 0 ? events : events.slice(0, drawn);
}

export function news(withButtons = false) {
  const events = withoutTheEvent(latest());
  const told = lines([...local.told.filter((event) => event.weight === "aside"), ...events]);
  const next = withButtons && !now.question ? events.map((each) => each.suggestion) : [];
  const buttons = next
    .filter((each) => each && each.command !== "jobs")
    .map(suggested)
    .filter(Boolean);
  return (
    told.length > 0 &&
    h("section.news", { "aria-label": "The latest", tabindex: 0 }, told, buttons.length > 0 && row(buttons))
  );
}
