// What to do on the table now. It is the umpire's state, so every device shows the same.

import { button, counted, h } from "./dom.js";
import { again, local, now } from "./umpire.js";

// About eight lines on a phone, which is all that a figure's actions leave.
const MOST_LETTERS = 240;
const SHORT = matchMedia("(max-height: 44rem) and (orientation: portrait)");

// The entry point's number, as the map has it.
export const badge = (entry) => entry && h("b.badge", h("span.unseen", "Entry point "), String(entry));

function conditions({ night, lights, sight, smoke_until: smoke }) {
  const notes = [
    night && "Night",
    night && lights.length > 0 && `lit by ${lights.join(" and ")}`,
    sight !== null && (smoke ? `Smoke to turn ${smoke}: see ${sight}"` : `Fog: see ${sight}"`),
  ].filter(Boolean);
  return notes.length > 0 && h("p.conditions", notes.join(" · "));
}

export function todo() {
  const { game } = now.state;
  const orders = game.todo.map(({ kind, entry, text }) => h(`p.order.${kind}`, badge(entry), text));
  // Folding is for these orders alone, so that a new one is never hidden.
  const these = JSON.stringify([game.turn, game.todo]);
  // A list that he has opened needs the room.
  const listing = orders.length > 2 && Boolean(local.draft.list);
  // So does a figure that he has just chosen, where the orders would push its actions out of sight.
  const wordy = orders.length > 2 && game.todo.map((order) => order.text).join("").length > MOST_LETTERS;
  const acting = wordy && SHORT.matches && Boolean(local.figure) && "chosenAt" in local.draft;
  const folded = local.folded === these || (!now.question && (listing || (acting && !local.draft.reading)));
  const fold = () => {
    [local.folded, local.draft.list, local.draft.reading] = [folded ? null : these, null, folded];
    again();
  };
  const list = folded
    ? button(`Show ${counted(orders.length, "order")}`, fold, { kind: "plain.wide" })
    : [orders.length > 2 && button("✓", fold, { kind: "plain.fold", name: "Fold the orders away" }), orders];
  return [conditions(game), orders.length > 0 && h("div.orders", list)];
}
