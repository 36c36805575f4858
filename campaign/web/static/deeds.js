// Under the thumb during a game: what the chosen figure can do, and the end of the turn.

import { button, capital, h, link, roll, row, stepper } from "./dom.js";
import { revealButton, workButton, workList } from "./evening.js";
import { choose, chosen, named } from "./table.js";
import { doing, draft, local, now, offered, offers, screen as data } from "./umpire.js";

const AT_A_TARGET = ["fire", "aim", "melee"];
const UP_FRONT = ["aim", "melee", "cool", "search", "open", "carry", "drop", "treat", "orders", "leave"];
const BANDS = ["short", "medium", "long"];
const PARTICULARS = {
  target: { read: (offer) => offer.target, label: capital },
  lit: { read: (offer) => offer.assumes.lit, label: (lit) => (lit ? "Lit" : "Unlit") },
  cover: { read: (offer) => offer.assumes.cover, label: (cover) => (cover ? "In cover" : "In the open") },
};

function toggle(key, label) {
  const pressed = Boolean(local.draft[key]);
  return button(label, () => draft({ [key]: !pressed }), { pressed, kind: "plain" });
}

// Buttons for one of a shot's particulars, if the offers differ in it. Gives the offers that are left.
function narrow(among, key, usual, into) {
  const { read, label } = PARTICULARS[key];
  const values = [...new Set(among.map(read))];
  const value = [local.draft[key], usual, values[0]].find((each) => values.includes(each));
  const tab = (each) => button(label(each), () => draft({ [key]: each }), { pressed: each === value });
  if (values.length > 1) into.push(row(values.map(tab)));
  return among.filter((offer) => read(offer) === value);
}

function oddsOf(shot) {
  const given = Object.entries(shot.args).filter(([, value]) => value !== null);
  const found = data("odds", Object.fromEntries(given));
  if (!found?.odds) return "…";
  const share = ([top, bottom]) => Math.round((100 * Number(top)) / Number(bottom));
  const harm = Object.entries(found.odds.outcomes).filter(([outcome]) => outcome !== "nothing");
  return harm.map(([outcome, fraction]) => `${share(fraction.split("/"))}% ${outcome}`).join(", ") || "0%";
}

function shot(figure, offer) {
  const reach = figure.ranges?.[BANDS.indexOf(offer.args.reach)];
  const face = [
    h("b", capital(offer.args.reach), reach && h("small", ` ${reach}"`)),
    h("span", roll(offer)),
    local.draft.odds && h("small", oddsOf(offer)),
  ];
  const name = local.draft.odds ? undefined : `${offer.text}: ${roll(offer)}`;
  return offered(offer, face, { kind: "shot", name });
}

const deed = (offer) =>
  offered(offer, [offer.text, offer.needs && h("small", ` ${roll(offer)}`)], { name: offer.text });

function figureDock(figure) {
  const deeds = offers({ figure: figure.name, kind: ["figure", "camp"] });
  const tabs = [];
  const attacks = deeds.filter((each) => AT_A_TARGET.includes(each.command));
  const usual = attacks.find((each) => each.assumes.usual_target);
  const aimed = narrow(attacks, "target", usual?.target, tabs);
  let shots = aimed.filter((each) => each.command === "fire");
  for (const key of ["lit", "cover"]) shots = narrow(shots, key, false, tabs);
  const others = deeds.filter(
    (each) => each.command !== "fire" && (aimed.includes(each) || !attacks.includes(each)),
  );
  const often = others.filter((each) => !each.args.retreat);
  const first = UP_FRONT.flatMap((command) => often.filter((each) => each.command === command));
  const things = others.filter((each) => each.command === "work");
  const rest = others.filter((each) => !first.includes(each) && !things.includes(each));
  const heading = [
    h("h2", figure.name),
    shots.length > 0 && toggle("odds", "Odds"),
    rest.length > 0 && toggle("more", "More"),
    link("Mend", named("figure", figure.name), "plain"),
    local.figure && button("✕", () => choose(null), { kind: "plain", name: "Close" }),
  ];
  const ranges = shots.map((offer) => shot(figure, offer));
  return h(
    "div.deeds",
    h("div.row.heading", heading),
    local.draft.more
      ? row(rest.map(deed))
      : local.draft.work && things.length > 0
        ? [workList(things), row(workButton(things))]
        : [tabs, ranges.length > 0 && h("div.shots", ranges), row(first.map(deed), workButton(things))],
    deeds.length === 0 && h("p.hint", "Nothing more to do this turn."),
    !local.figure && turnButtons(),
  );
}

function turnButtons() {
  const { result, over } = now.state.game;
  const done = result === "won";
  const [draw, end, finish] = ["draw", "zombies", "finish"].map(
    (command) => offers({ command, target: null })[0],
  );
  const { shots = 0, other } = local.draft;
  const seldom = [
    stepper("Shots you settled yourself, for noise", shots, (n) => draft({ shots: n }), { name: "shots" }),
    offers({ command: "leave" }).length > 0 && doing("Everyone leaves the table", "leave", { figure: "all" }),
  ];
  return [
    end && (other || shots > 0) && seldom,
    h(
      "div.row.turn",
      end && toggle("other", "Other"),
      revealButton(),
      draw && offered(draw, "Next card", { kind: "main" }),
      end && doing("End turn", "zombies", { shots }, { kind: draw || done ? "" : "main" }),
      finish && (done || over) && offered(finish, "Debrief", { kind: "main" }),
    ),
  ];
}

export function dock() {
  const figure = chosen();
  if (figure) return figureDock(figure);
  const waiting = offers({ kind: "figure" }).length > 0 && offers({ command: "draw" }).length === 0;
  return h(
    "div.deeds",
    waiting && h("p.hint", "Tap a figure to shoot, aim, search or fight."),
    turnButtons(),
  );
}
