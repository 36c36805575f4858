// The rumours, the log and the charts.

import { button, capital, chip, field, h, section } from "./dom.js";
import { lines, news } from "./news.js";
import { loading } from "./parts.js";
import { ownDice } from "./question.js";
import { doing, draft, local, now, offered, offers, screen, send } from "./umpire.js";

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
    field("A note for the story", (text, how) => send("note", { text }, how), "Note"),
    section(
      "The log, newest first",
      found.log.length
        ? h("ul.log", [...found.log].reverse().map(step))
        : h("p.faint", "Nothing has happened yet."),
    ),
  ];
}

// With no game there is no action to ask for the dice, so this device does.
export function chartDock() {
  const { chart } = local.draft;
  const question = chart && screen("chart", { name: chart });
  if (!question?.each) return null;
  const close = () => draft({ chart: null, faces: [] });
  const give = async (rolled, how) => (await send("roll", { chart, rolled }, how))?.ok && close();
  return h(
    "div.question",
    h("h2", capital(question.asks)),
    h("div.keys", question.dice > 0 && ownDice(question, give)),
    h("div.onward", button("Cancel", close, { kind: "plain" }), button("Roll for me", () => give(null))),
  );
}

export function charts() {
  const found = screen("charts");
  if (!found?.charts) return loading(found);
  const playing = Boolean(now.state.game);
  const chart = (each) => {
    const face = [h("b", capital(each.name)), h("small", each.about || each.dice)];
    return playing
      ? doing(face, "encounter", { chart: each.name }, { kind: "chart" })
      : button(face, () => draft({ chart: each.name, faces: [] }), { kind: "chart" });
  };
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
