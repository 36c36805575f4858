// The rumours, the log and the charts.

import { capital, chip, field, h, section } from "./dom.js";
import { lines, news } from "./news.js";
import { loading } from "./parts.js";
import { doing, local, now, offered, offers, screen, send } from "./umpire.js";

export function rumours() {
  const found = screen("rumours");
  if (!found?.rumours) return loading(found);
  const card = (rumour) => {
    const [follow] = rumour.following ? [] : offers({ command: "follow", target: rumour.key });
    return h(
      "div.card",
      h("h3", rumour.name),
      h(
        "p.chips",
        chip(`${rumour.clues.length} of ${rumour.length} clues`),
        rumour.following && chip("following", "loud"),
        rumour.ending && chip("settled", "good"),
      ),
      h("p.tale", rumour.text),
      rumour.clues.length > 0 &&
        h(
          "ol",
          rumour.clues.map((clue) => h("li", clue)),
        ),
      rumour.ending && h("blockquote", rumour.ending),
      follow && offered(follow, "Follow this one", { name: follow.text }),
    );
  };
  return section("The rumours", h("div.cards", found.rumours.map(card)));
}

export function log() {
  const found = screen("log");
  if (!found?.log) return loading(found);
  const step = (each) => h("li", h("b", each.turn ? `Turn ${each.turn}` : "Camp"), h("span", each.text));
  return [
    field("A note for the story", (text) => send("note", { text }), "Note"),
    section(
      "The log, newest first",
      found.log.length
        ? h("ul.log", [...found.log].reverse().map(step))
        : h("p.faint", "Nothing has happened yet."),
    ),
  ];
}

export function charts() {
  const found = screen("charts");
  if (!found?.charts) return loading(found);
  const playing = Boolean(now.state.game);
  const chart = (each) =>
    doing(
      [h("b", capital(each.name)), h("small", each.about || each.dice)],
      playing ? "encounter" : "roll",
      { chart: each.name },
      { kind: "chart" },
    );
  const rolled =
    !playing && local.told.length > 0 && h("section.news", { "aria-label": "The roll" }, lines(local.told));
  return [
    h("div.pinned", playing ? (local.told.length > 0 || now.question) && news() : rolled),
    section(
      "Roll a chart",
      h(
        "p.faint",
        playing ? "What comes up takes effect on the table." : "Between games, a roll changes nothing.",
      ),
      h(
        "div.figures",
        offers({ command: "encounter" }).map((each) =>
          offered(each, [h("b", "This mission's"), h("small", "An encounter now")], { kind: "chart" }),
        ),
        found.charts.map(chart),
      ),
    ),
  ];
}
