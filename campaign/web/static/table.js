// A game in progress: the zombies, the objectives, the news and the figures.

import { button, chip, counted, h } from "./dom.js";
import { nasty, pressure } from "./evening.js";
import { map } from "./map.js";
import { latest, news } from "./news.js";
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
  const game = now.state.game;
  const up = figure.name === game.on_card;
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
  const spent = figure.acted || figure.status !== "standing";
  const picked = figure === chosen();
  // These take the weapon's place, so that no card changes height in the middle of a turn.
  const aside = up ? chip("card up", "loud") : h("small", figure.acted ? "✓ acted" : weapon(figure.weapon));
  const face = [h("span.name", h("b", figure.name), aside), stats(figure), h("span.chips", notes)];
  const made = button(face, () => choose(picked && !up ? null : figure.name), {
    kind: `figure.${spent ? "spent" : ""}.${up ? "up" : ""}`,
    pressed: picked,
  });
  made.dataset.figure = figure.name;
  return made;
}

function tally(game) {
  const special = game.nasties.filter((pack) => pack.name || pack.type !== "zombie");
  const stores = ["kits", "flares", "supplies"].map((store) => [store, game[store]]).filter(([, held]) => held > 0);
  return h(
    "div.standing",
    h("p.horde", h("b", String(game.zombies)), game.zombies === 1 ? "zombie" : "zombies"),
    game.objectives.length > 0 && h("ul.objectives", game.objectives.map(objective)),
    h(
      "div.chips",
      special.map((pack) => chip(nasty(pack), "bad")),
      !game.over && pressure(game),
      game.waiting > 0 && chip(`${game.waiting} waiting`),
      game.night && chip("night", "loud"),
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
  const arrivals = latest().filter((event) => event.order && event.where);
  const where = arrivals.map((event) => event.where);
  const figures = game.figures.filter((each) => each.side !== "hostile" || each.status !== "dead");
  const shown = [...where, game.wave?.where, game.lure?.where];
  const onMap =
    briefing?.table && [...briefing.entries, ...briefing.places].some((each) => shown.includes(each.name));
  return [
    h(
      "div.situation",
      tally(game),
      h(
        "div.latest",
        news() || h("section.news", h("p.faint", "No news.")),
        briefing?.table && h(`div.arrival.${onMap ? "" : "idle"}`, map(briefing, where, game)),
      ),
    ),
    h("div.figures", figures.map(card)),
  ];
}
