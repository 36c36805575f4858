// The two rows that never move during a game: the figures, and the way on.

import { button, counted, h, stepper } from "./dom.js";
import { revealButton } from "./evening.js";
import { mineFirst } from "./players.js";
import { choose, chosen, weapon } from "./table.js";
import { doing, draft, local, now, offered, offers, send } from "./umpire.js";

// The one thing most worth knowing of a figure.
function standing(figure, up) {
  if (figure.status !== "standing") return "down";
  if (figure.acted) return "✓ acted";
  if (up) return figure.player || "card up";
  if (figure.frozen) return "frozen";
  if (figure.wounds > 0) return counted(figure.wounds, "wound");
  if (figure.aim > 0) return `aim +${figure.aim}`;
  return figure.side === "reaper" ? weapon(figure.weapon) : figure.side;
}

export function figures() {
  const { figures: all, on_card: onCard } = now.state.game;
  const one = (figure) => {
    const [up, picked] = [figure.name === onCard, figure === chosen()];
    const spent = figure.acted || figure.status !== "standing";
    const kinds = ["token", figure.side, spent && "spent", up && "up", figure.wounds > 0 && "hurt"];
    const face = [h("b", figure.name), h("small", standing(figure, up))];
    const made = button(face, () => choose(picked && !up ? null : figure.name), {
      kind: kinds.filter(Boolean).join("."),
      pressed: picked,
    });
    made.dataset.figure = figure.name;
    return made;
  };
  return h("div.tokens", mineFirst(all).filter((each) => ["standing", "unconscious"].includes(each.status)).map(one));
}

export function seldom() {
  const set = (shots) => send("set tally", { what: "shots", value: String(shots) });
  return [
    stepper("Shots you settled yourself, for noise", now.state.game.shots, set, { name: "shots" }),
    h(
      "div.choices.long",
      offers({ command: "leave" }).length > 0 && doing("Everyone leaves the table", "leave", { figure: "all" }),
      offers({ command: ["react", "finish"] }).map((each) => offered(each)),
    ),
  ];
}

export function wayOn() {
  const { result, over, initiative, shots } = now.state.game;
  const [draw, end, finish, back] = ["draw", "zombies", "finish", "back"].map(
    (command) => offers({ command, target: null })[0],
  );
  const done = finish && (result === "won" || over);
  const other = () => draft({ other: !local.draft.other });
  return h(
    "div.onward",
    doing("Back", "back", {}, { kind: "plain", disabled: !back }),
    button(["Other", shots > 0 && h("small", counted(shots, "shot"))], other, {
      kind: "plain",
      pressed: Boolean(local.draft.other),
    }),
    h("span.spare", done ? offered(finish, "Debrief", { kind: "main" }) : revealButton()),
    end && offered(end, "End turn", { kind: draw || done ? "on" : "on.main" }),
    end && initiative !== "free" && doing("Next card", "draw", {}, { kind: "on.main", disabled: !draw }),
  );
}
