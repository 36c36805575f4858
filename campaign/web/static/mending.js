// Putting things right, the options, and the campaigns.

import { loading } from "./between.js";
import { capital, counted, field, h, link, row, section, stepper } from "./dom.js";
import { news } from "./news.js";
import { doing, now, offered, offers, screen, send } from "./umpire.js";

const STATUSES = { game: ["standing", "unconscious", "dead", "safe"], camp: ["active", "dead", "zombie"] };

const setter = (label, value, change, name) =>
  stepper(label, value, change, { name, identity: String(now.state.revision) });
const tally = (what, value) =>
  setter(capital(what), value, (n) => send("set tally", { what, value: String(n) }));

export const campCounts = () =>
  h(
    "div.steppers",
    ["supplies", "people", "threat"].map((what) => tally(what, now.state.camp[what])),
  );

export function figureCounts(who, fielded, reaper) {
  const args = (key, value) => ({ figure: who.name, field: key, value: String(value) });
  const count = (key, holder = who) =>
    setter(key === "xp" ? "Experience" : capital(key), holder[key], (n) => send("set", args(key, n)));
  const status = (each) =>
    doing(capital(each), "set", args("status", each), { pressed: each === who.status, kind: "tab" });
  const rename = async (name) => {
    if ((await send("set", args("name", name)))?.ok) location.hash = fielded ? "table" : "team";
  };
  return [
    h(
      "div.steppers",
      ["wounds", "kills", ...(fielded ? ["aim"] : [])].map((key) => count(key)),
      reaper && !fielded && count("xp", reaper),
      ["ranged", "melee", "cool"].map((key) => count(key)),
    ),
    row(STATUSES[fielded ? "game" : "camp"].map(status)),
    field("Name", rename, "Rename", who.name),
  ];
}

export function counts() {
  const game = now.state.game;
  const pack = ({ name, type, count }) =>
    setter(capital(name ?? type), count, (n) =>
      send(n > count ? "place" : "remove", { count: 1, nasty: n > count ? type : (name ?? type) }),
    );
  const states = (command, key, name, current) =>
    h(
      "div.setting",
      h("h3", name),
      row(
        offers({ command, target: name }).map((each) =>
          offered(each, capital(each.args[key]), {
            pressed: each.args[key] === current,
            kind: "tab",
            name: each.text,
          }),
        ),
      ),
    );
  return [
    section(
      "The table",
      h(
        "div.steppers",
        game.nasties.map(pack),
        tally("turn", game.turn),
        ["kits", "flares"].map((what) => tally(what, game.stores[what])),
      ),
      h(
        "div.choices",
        offers({ command: "place" }).map((each) => offered(each)),
      ),
    ),
    game.objectives.length > 0 &&
      section(
        "Objectives",
        game.objectives.map((each) => states("objective", "how", each.name, each.status)),
      ),
    section(
      "Entry points",
      Object.entries(game.entry_points).map(([name, state]) => states("entry", "state", name, state)),
    ),
  ];
}

export function more() {
  const playing = Boolean(now.state.game);
  const places = playing
    ? {
        mend: "Put the table right",
        team: "The team",
        rumours: "The rumours",
        ...(now.state.camp && { camp: "The camp" }),
      }
    : { missions: "Written missions", charts: "Roll a chart", log: "The log" };
  const others = { ...places, options: "Options", campaigns: "Campaigns" };
  const deeds = offers({ command: ["react", "record", "finish", "abandon", "back"] });
  return [
    (now.question || playing) && h("div.whole", news()),
    section(
      "Go to",
      h(
        "div.choices",
        Object.entries(others).map(([hash, label]) => link(label, hash)),
      ),
    ),
    deeds.length > 0 &&
      section(
        "Do",
        h(
          "div.choices.long",
          deeds.map((each) => offered(each)),
        ),
      ),
    h("p.faint.whole", "The board game, sheets to print and anything that takes a file are in the terminal."),
  ];
}

export function options() {
  const found = screen("options");
  if (!found?.options) return loading(found);
  const setting = ({ key, now: value, is }) =>
    h(
      "div.card",
      h("h3", capital(key.replaceAll("_", " "))),
      h("p.faint", is.meaning),
      row(
        is.values.map((each) =>
          doing(
            capital(each.replaceAll("_", " ")),
            "option",
            { key, value: each },
            { pressed: each === value, kind: "tab", name: `${key}: ${each}` },
          ),
        ),
      ),
      is.or_number &&
        field(
          "Or a number",
          (text) => send("option", { key, value: text }),
          "Set",
          is.values.includes(value) ? "" : value,
        ),
    );
  return section("Options", h("div.cards", found.options.map(setting)));
}

async function open(command, args) {
  if ((await send(command, args))?.ok) location.hash = "";
}

function saved() {
  const found = screen("campaigns")?.campaigns ?? [];
  const about = (each) =>
    each.problem ?? `${counted(each.games_played, "game")}${each.shares_name ? `, ${each.file}` : ""}`;
  const one = (each) =>
    doing(
      [h("b", each.name), h("small", about(each))],
      "use",
      { file: each.file },
      { kind: "chart", pressed: each.current },
    );
  return found.length > 0 && section("Your campaigns", h("div.choices", found.map(one)));
}

export const campaigns = () => [
  saved(),
  section(
    "A new campaign",
    field("Its name", (name) => open("new", { name }), "Begin"),
  ),
];

export const welcome = () => [
  h(
    "section.hero",
    h("img", { src: "icon.svg", alt: "", width: 96, height: 96 }),
    h("h2.large", "Suit up"),
    h("p.tale", "You move the miniatures and roll the dice. This runs the zombies and keeps the books."),
    field("Name your campaign", (name) => open("new", { name }), "Begin", "Reapers"),
  ),
  saved(),
];
