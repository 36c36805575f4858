// The screens that have no tab of their own, and the options.

import { capital, field, h, link, row, section } from "./dom.js";
import { news } from "./news.js";
import { loading } from "./parts.js";
import { whoAmI } from "./players.js";
import { doing, now, offered, offers, screen, send } from "./umpire.js";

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
  const deeds = offers({ command: ["react", "record", "finish", "back", "abandon"] });
  return [
    (now.question || playing) && h("div.whole", news()),
    section(
      "Go to",
      h(
        "div.choices",
        Object.entries(others).map(([hash, label]) => link(label, hash)),
      ),
    ),
    whoAmI(),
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
          `Or a number for ${key.replaceAll("_", " ")}`,
          (text, how) => send("option", { key, value: text }, how),
          "Set",
          is.values.includes(value) ? "" : value,
        ),
    );
  return section("Options", h("div.cards", found.options.map(setting)));
}
