// Putting things right.

import { capital, field, h, row, section, stepper } from "./dom.js";
import { doing, now, offered, offers, send } from "./umpire.js";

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
  const current = who.retreated ? "retreated" : who.status;
  const statuses = new Set([...STATUSES[fielded ? "game" : "camp"], ...(who.retreated ? [current] : [])]);
  const status = (each) =>
    doing(capital(each), "set", args("status", each), { pressed: each === current, kind: "tab" });
  const rename = async (name, how) => {
    if ((await send("set", args("name", name), how))?.ok) location.hash = fielded ? "table" : "team";
  };
  return [
    h(
      "div.steppers",
      ["wounds", "kills", ...(fielded ? ["aim"] : [])].map((key) => count(key)),
      reaper && !fielded && count("xp", reaper),
      ["ranged", "melee", "cool"].map((key) => count(key)),
    ),
    row([...statuses].map(status)),
    field("Name", rename, "Rename", who.name),
    field("Player, if friends share the team", (name, how) => send("set", args("player", name), how), "Set", who.player),
  ];
}

export function counts() {
  const game = now.state.game;
  const pack = ({ name, type, count }) =>
    setter(capital(name ?? type), count, (n) =>
      send(n > count ? "place" : "remove", { count: 1, nasty: n > count ? type : (name ?? type) }),
    );
  const count = (label, figure, key, value) =>
    setter(label, value, (n) => send("set", { figure, field: key, value: String(n) }));
  const lives = ({ name, lives: left }) => name && count(`${name}'s lives`, name, "lives", left);
  const work = ({ place, worked }) => count(`Work at ${place}`, place, "work", worked);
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
        game.nasties.map(lives),
        tally("blips", game.blips),
        game.work.map(work),
        tally("turn", game.turn),
        ["kits", "flares"].map((what) => tally(what, game[what])),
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
