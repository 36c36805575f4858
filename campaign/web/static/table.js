// A game in progress: the news, the objectives, the figures in full, and last the dice.

import { chip, counted, h } from "./dom.js";
import { nasty, pressure } from "./evening.js";
import { map } from "./map.js";
import { latest, lines } from "./news.js";
import { again, local, now, offers, screen as data } from "./umpire.js";

export const named = (screen, name) => `${screen}/${new URLSearchParams({ name })}`;

export function choose(figure) {
  Object.assign(local, { figure, trouble: null, draft: { chosenAt: now.state.revision } });
  again();
}

// A figure stays chosen through a cool check, and until its action is spent.
export function chosen() {
  const { figures, on_card: onCard } = now.state.game;
  const figure = figures.find((each) => each.name === local.figure);
  const busy = figure && (!figure.acted || offers({ figure: figure.name, command: "fire" }).length > 0);
  if (figure && (local.draft.chosenAt === now.state.revision || (busy && figure.status === "standing")))
    return figure;
  local.figure = null;
  return figures.find((each) => each.name === onCard && !each.acted);
}

export function stats({ move, ranged, melee, cool }) {
  const stat = ([name, value]) => h("span", h("b", String(value)), h("i", name));
  return h("span.stats", Object.entries({ move: `${move}"`, ranged, melee, cool }).map(stat));
}

export const weapon = (name) => (name && name.length < 4 ? name.toUpperCase() : (name ?? "unarmed"));

function card(figure) {
  const notes = [
    figure.side !== "reaper" && chip(figure.side, figure.side === "hostile" ? "bad" : ""),
    figure.retreated && chip("retreated", "loud"),
    figure.status !== "standing" && !figure.retreated && chip(figure.status, figure.status === "safe" ? "good" : "bad"),
    figure.wounds > 0 && chip(counted(figure.wounds, "wound"), "bad"),
    figure.aim > 0 && chip(`aim +${figure.aim}`, "loud"),
    figure.frozen && chip("frozen", "bad"),
    figure.sneaking && chip("sneaking"),
    [figure.carrying, ...figure.holding].filter(Boolean).map((load) => chip(`has ${load}`, "good")),
    figure.skills.map((skill) => chip(skill)),
  ];
  return h(
    "a.card.figure",
    { href: `#${named("figure", figure.name)}` },
    h("span.name", h("b", figure.name), h("small", weapon(figure.weapon))),
    stats(figure),
    h("span.chips", notes),
  );
}

function tally(game) {
  const special = game.nasties.filter((pack) => pack.name || pack.type !== "zombie");
  const stores = ["kits", "flares", "supplies"].map((store) => [store, game[store]]).filter(([, held]) => held > 0);
  return h(
    "div.standing",
    game.objectives.length > 0 && h("ul.objectives", game.objectives.map(objective)),
    h(
      "div.chips",
      special.map((pack) => chip(nasty(pack), "bad")),
      !game.over && pressure(game),
      game.waiting > 0 && chip(`${game.waiting} waiting`),
      stores.map(([store, held]) => chip(`${store} ${held}`)),
      game.dropped.map((thing) => chip(`${thing} is dropped`, "loud")),
    ),
  );
}

function objective({ name, status, optional, progress: [done, wanted] }) {
  const standing = status === "open" ? `${done}/${wanted}` : status;
  return h(
    `li.${status}.${optional ? "optional" : ""}`,
    h("span", name, optional && h("small", " optional")),
    h("b", standing),
  );
}

export function screen() {
  const game = now.state.game;
  const briefing = data("briefing");
  const where = game.todo.map((order) => order.where).filter(Boolean);
  const figures = game.figures.filter((each) => each.side !== "hostile" || each.status !== "dead");
  // Orders are above, and a hard choice's answers are on its buttons.
  const elsewhere = (event) => event.order || event.kind === "choice_offered";
  const events = [...local.told.filter((event) => event.weight === "aside"), ...latest()].filter((event) => !elsewhere(event));
  // What changed the table comes first, since the dock may leave room for no more.
  const weighing = (...weights) => lines(events.filter((event) => weights.includes(event.weight)));
  const told = [...weighing("aside", "news"), ...weighing("plain")];
  const dice = weighing("detail");
  return [
    told.length > 0 && h("section.news", { "aria-label": "The latest" }, told),
    h("div.situation", tally(game), briefing?.table && h("a.arrival", { href: "#map" }, map(briefing, where, game))),
    h("div.figures", figures.map(card)),
    dice.length > 0 && h("section.dice", { "aria-label": "The dice" }, dice),
  ];
}
