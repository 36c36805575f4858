// A game in progress: the figures, and what the chosen one can do.

import { button, capital, chip, counted, h, link, roll, row } from "./dom.js";
import { map } from "./map.js";
import { latest, news } from "./news.js";
import { again, local, now, offered, offers, screen as data } from "./umpire.js";

const AT_A_TARGET = ["fire", "aim", "melee"];
const UP_FRONT = ["aim", "melee", "cool", "search", "open", "carry", "drop", "treat", "orders", "leave"];

export const named = (screen, name) => `${screen}/${new URLSearchParams({ name })}`;
const deedsOf = (name) => offers({ figure: name, kind: ["figure", "camp"] });

function choose(figure) {
  Object.assign(local, { figure, trouble: null, draft: { chosenAt: now.state.revision } });
  again();
}

// A figure stays chosen through a cool check, and until its action is spent.
function chosen() {
  const { figures, on_card: onCard } = now.state.game;
  const figure = figures.find((each) => each.name === local.figure);
  const busy = figure && (!figure.acted || offers({ figure: figure.name, command: "fire" }).length > 0);
  if (figure && (local.draft.chosenAt === now.state.revision || (busy && figure.status === "standing")))
    return figure;
  local.figure = null;
  return figures.find((each) => each.name === onCard && !each.acted);
}

export const stats = (figure) =>
  h(
    "span.stats",
    [
      ["Move", `${figure.move}"`],
      ["Ranged", figure.ranged],
      ["Melee", figure.melee],
      ["Cool", figure.cool],
    ].map(([name, value], n) => h("span", n > 0 && h("i", { title: name }, name[0]), String(value))),
  );

export const weapon = (name) => (name && name.length < 4 ? name.toUpperCase() : (name ?? "unarmed"));

function card(figure) {
  const game = now.state.game;
  const up = figure.name === game.on_card;
  const notes = [
    up && chip("card up", "loud"),
    figure.side !== "reaper" && chip(figure.side, figure.side === "hostile" ? "bad" : ""),
    figure.status !== "standing" && chip(figure.status, figure.status === "safe" ? "good" : "bad"),
    figure.wounds > 0 && chip(counted(figure.wounds, "wound"), "bad"),
    figure.aim > 0 && chip(`aim +${figure.aim}`, "loud"),
    figure.frozen && chip("frozen", "bad"),
    figure.sneaking && chip("sneaking"),
    [figure.carrying, ...figure.holding].filter(Boolean).map((load) => chip(`has ${load}`, "good")),
    figure.skills.map((skill) => chip(skill)),
    figure.acted && figure.status === "standing" && chip("acted"),
  ];
  const spent = figure.acted || figure.status !== "standing";
  const picked = figure === chosen();
  const face = [
    h("span.name", h("b", figure.name), h("small", weapon(figure.weapon))),
    stats(figure),
    h("span.chips", notes),
  ];
  const made = button(face, () => choose(picked && !up ? null : figure.name), {
    kind: `figure.${spent ? "spent" : ""}.${up ? "up" : ""}`,
    pressed: picked,
  });
  made.dataset.figure = figure.name;
  return made;
}

function tally(game) {
  const special = game.nasties.filter((pack) => pack.name || pack.type !== "zombie");
  const stores = Object.entries(game.stores).filter(([, held]) => held > 0);
  return h(
    "div.tally",
    h("p.horde", h("b", String(game.zombies)), game.zombies === 1 ? "zombie" : "zombies"),
    h(
      "div.chips",
      special.map((pack) => chip(pack.name ?? counted(pack.count, pack.type), "bad")),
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
  const arrivals = latest().filter((event) => event.data?.where && event.kind.endsWith("_placed"));
  const where = arrivals.map((event) => event.data.where);
  const figures = game.figures.filter((each) => each.side !== "hostile" || each.status !== "dead");
  const onMap =
    briefing?.table && [...briefing.entries, ...briefing.places].some((each) => where.includes(each.name));
  return [
    h(
      "div.situation",
      h("div.standing", tally(game), h("ul.objectives", game.objectives.map(objective))),
      h(
        "div.latest",
        news(),
        briefing?.table && h(`div.arrival.${onMap ? "" : "idle"}`, map(briefing, where)),
      ),
    ),
    h("div.figures", figures.map(card)),
  ];
}

// Buttons for one of a shot's particulars, if the offers differ in it. Gives the offers that are left.
function narrow(among, key, read, label, usual, into) {
  const values = [...new Set(among.map(read))];
  const value = [local.draft[key], usual, values[0]].find((each) => values.includes(each));
  const pick = (each) => () => {
    local.draft[key] = each;
    again();
  };
  if (values.length > 1)
    into.push(
      row(values.map((each) => button(label(each), pick(each), { pressed: each === value, kind: "tab" }))),
    );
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

function figureDock(figure) {
  const deeds = deedsOf(figure.name);
  const tabs = [];
  const attacks = deeds.filter((each) => AT_A_TARGET.includes(each.command));
  const aimed = narrow(attacks, "target", (each) => each.target, capital, figure.aim_at ?? "zombie", tabs);
  let shots = aimed.filter((each) => each.command === "fire");
  shots = narrow(
    shots,
    "lit",
    (each) => each.args.lit,
    (lit) => (lit ? "Lit" : "Unlit"),
    false,
    tabs,
  );
  shots = narrow(
    shots,
    "cover",
    (each) => each.args.cover,
    (cover) => (cover ? "In cover" : "In the open"),
    false,
    tabs,
  );
  const bands = ["short", "medium", "long"];
  const shot = (offer) => {
    const reach = figure.ranges?.[bands.indexOf(offer.args.reach)];
    const face = [
      h("b", capital(offer.args.reach), reach && h("small", ` ${reach}"`)),
      h("span", roll(offer)),
      local.draft.odds && h("small", oddsOf(offer)),
    ];
    return offered(offer, face, {
      kind: "shot",
      name: local.draft.odds ? undefined : `${offer.text}: ${roll(offer)}`,
    });
  };
  const others = deeds.filter(
    (each) => each.command !== "fire" && (aimed.includes(each) || !attacks.includes(each)),
  );
  const first = others.filter((each) => UP_FRONT.includes(each.command));
  first.sort((one, other) => UP_FRONT.indexOf(one.command) - UP_FRONT.indexOf(other.command));
  const toggle = (key, label) =>
    button(
      label,
      () => {
        local.draft[key] = !local.draft[key];
        again();
      },
      { pressed: Boolean(local.draft[key]), kind: "plain" },
    );
  const rest = others.filter((each) => !first.includes(each));
  return h(
    "div.deeds",
    h(
      "div.row.heading",
      h("h2", figure.name),
      shots.length > 0 && toggle("odds", "Odds"),
      rest.length > 0 && toggle("more", "More"),
      link("Mend", named("figure", figure.name), "plain"),
      local.figure && button("✕", () => choose(null), { kind: "plain", name: "Close" }),
    ),
    tabs,
    shots.length > 0 && h("div.shots", shots.map(shot)),
    deeds.length === 0 && h("p.hint", "Nothing more to do this turn."),
    row(
      (local.draft.more ? rest : first).map((each) =>
        offered(each, [each.text, each.needs && h("small", ` ${roll(each)}`)], { name: each.text }),
      ),
    ),
    !local.figure && turnButtons(),
  );
}

function turnButtons() {
  const game = now.state.game;
  const done =
    game.objectives.length > 0 && game.objectives.every((each) => each.optional || each.status === "done");
  const [draw, end, finish] = ["draw", "zombies", "finish"].map(
    (command) => offers({ command, target: null })[0],
  );
  return h(
    "div.row.turn",
    draw && offered(draw, "Next card", { kind: "main" }),
    end && offered(end, "End turn", { kind: draw || done ? "" : "main" }),
    finish && (done || game.over) && offered(finish, "Debrief", { kind: "main" }),
  );
}

export function dock() {
  const figure = chosen();
  return figure ? figureDock(figure) : turnButtons();
}
