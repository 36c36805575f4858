// Under the thumb during a game: what the chosen figure can do.

import { button, capital, h, link, roll } from "./dom.js";
import { chosen, named } from "./table.js";
import { figures, seldom, wayOn } from "./turn.js";
import { draft, local, now, offered, offers, screen as data } from "./umpire.js";

const AT_A_TARGET = ["fire", "aim", "melee"];
const UP_FRONT = {
  orders: "Order",
  cool: "Cool",
  aim: "Aim",
  melee: "Melee",
  search: "Search",
  work: "Work",
  open: "Force",
  carry: "Pick up",
  drop: "Put down",
  treat: "Treat",
  leave: "Leave",
};
// With more than this, the targets share one button until he asks.
const MOST_IN_A_ROW = 5;

const toggle = (key, label) =>
  button(label, () => draft({ [key]: !local.draft[key] }), { pressed: Boolean(local.draft[key]), kind: "switch" });

function oddsOf(shot) {
  const given = Object.entries(shot.args).filter(([, value]) => value !== null);
  const found = data("odds", Object.fromEntries(given));
  if (!found?.odds) return "…";
  const share = ([top, bottom]) => Math.round((100 * Number(top)) / Number(bottom));
  const harm = Object.entries(found.odds.outcomes).filter(([outcome]) => outcome !== "nothing");
  return harm.map(([outcome, fraction]) => `${share(fraction.split("/"))}% ${outcome}`).join(", ") || "0%";
}

function shot(offer) {
  const { within, lit, cover } = offer.assumes;
  const taken = [now.state.game.night && (lit ? "lit" : "unlit"), cover && "cover"].filter(Boolean).join(", ");
  const face = [
    h("b", capital(offer.args.reach), h("small", ` ${within}"`)),
    h("span", roll(offer)),
    taken && h("small", taken),
    local.odds && h("small", oddsOf(offer)),
  ];
  return offered(offer, face, { kind: "shot", name: local.odds ? undefined : `${offer.text}: ${roll(offer)}` });
}

function deed(offer) {
  const face = [h("span", h("b", offer.effect ? offer.target : offer.text), offer.needs && ` ${roll(offer)}`), offer.effect && h("small", offer.effect)];
  return offered(offer, face, { kind: offer.effect ? "told.explained" : "told" });
}

const list = (...buttons) => h("div.choices.listed", buttons, button("Something else", () => draft({ list: null }), { kind: "plain" }));

// The light and the cover are only ever what he has set, even if no shot is possible so.
function shooting(figure, attacks, targets, target) {
  const { night, lights, figures: humans } = now.state.game;
  const armed = Boolean(figure.ranges) && attacks.some((each) => each.command !== "melee");
  const doubts = armed ? { lit: night && lights.length > 0, cover: humans.some((each) => each.name === target) } : {};
  const switches = [doubts.lit && toggle("lit", "Lit"), doubts.cover && toggle("cover", "In cover")].filter(Boolean);
  const as = (key) => Boolean(doubts[key] && local.draft[key]);
  const shots = attacks.filter(
    ({ command, args }) =>
      command === "fire" && args.at === target && Boolean(args.lit) === as("lit") && args.cover === as("cover"),
  );
  const tab = (each) => button(capital(each), () => draft({ target: each }), { pressed: each === target });
  const picker = button(target ? `At ${target}…` : "Choose the target…", () => draft({ list: "target" }));
  const tabs = targets.length < 2 ? [] : targets.length + switches.length > MOST_IN_A_ROW ? [picker] : targets.map(tab);
  const why = target ? "No shot is possible like that." : "Which is the target?";
  return [
    h("div.particulars", tabs, switches),
    shots.length > 0 ? h("div.shots", shots.map(shot)) : armed && h("p.hint.shots", why),
  ];
}

function figurePanel(figure) {
  const deeds = offers({ figure: figure.name, kind: ["figure", "camp"] });
  const attacks = deeds.filter((each) => AT_A_TARGET.includes(each.command));
  const targets = [...new Set(attacks.map((each) => each.target))];
  const usual = attacks.find((each) => each.assumes.usual_target)?.target;
  const target = [local.draft.target, usual, targets.length === 1 && targets[0]].find((each) => targets.includes(each));
  const others = deeds.filter((each) => !attacks.includes(each) || (each.command !== "fire" && each.target === target));
  const often = others.filter((each) => each.command in UP_FRONT && !each.args.retreat && !each.args.new);
  const of = (command) => often.filter((each) => each.command === command);
  const open = local.draft.list;
  if (open === "target") return list(targets.map((each) => button(capital(each), () => draft({ target: each, list: null }))));
  if (open === "more") {
    const odds = () => {
      local.odds = !local.odds;
      draft({ list: null });
    };
    return list(
      button("Odds", odds, { pressed: Boolean(local.odds) }),
      link("Mend", named("figure", figure.name)),
      others.filter((each) => !often.includes(each)).map(deed),
    );
  }
  if (open && of(open).length > 0) return list(of(open).map(deed));
  const verb = ([command, label]) => {
    const [first, second] = of(command);
    // One that has a choice to make, or an effect to read, opens a list.
    if (second || first?.effect || (first && !attacks.includes(first) && first.target))
      return button(label, () => draft({ list: command }), { kind: "opens" });
    return first && offered(first, label, { name: first.text });
  };
  return [
    shooting(figure, attacks, targets, target),
    deeds.every((each) => each.kind !== "figure") && h("p.hint", `${figure.name} has nothing more to do this turn.`),
    h("div.verbs", Object.entries(UP_FRONT).map(verb), button("More", () => draft({ list: "more" }), { kind: "opens" })),
  ];
}

export function dock() {
  const figure = chosen();
  const panel = local.draft.other ? seldom() : figure && figurePanel(figure);
  const which = `${figure?.name} ${local.draft.list} ${local.draft.other}`;
  return [panel && h("div.deeds", { "data-scroll": which }, panel), figures(), wayOn()];
}
