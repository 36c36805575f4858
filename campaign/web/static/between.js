// The team and the camp.

import { trader, weeksEvent } from "./chronicle.js";
import { capital, chip, counted, field, h, link, row, section } from "./dom.js";
import { campCounts, figureCounts } from "./mending.js";
import { latest, news } from "./news.js";
import { campLine, change, loading, purse } from "./parts.js";
import { named, stats, weapon } from "./table.js";
import { now, offered, offers, screen, send } from "./umpire.js";

const marks = (reaper) => [
  reaper.wounds > 0 && chip(counted(reaper.wounds, "wound"), "bad"),
  reaper.bed > 0 && chip(`off duty, ${counted(reaper.bed, "week")}`, "bad"),
  reaper.injuries.map((injury) => chip(injury.name, injury.stat ? "bad" : "")),
  reaper.skills.map((skill) => chip(skill)),
  reaper.gear && chip(reaper.gear, "loud"),
  reaper.trait && chip(reaper.trait),
  reaper.bond && chip(`bond with ${reaper.bond}`, "good"),
  reaper.marks.map((mark) => chip(mark)),
];

const called = (reaper) =>
  [reaper.rank, reaper.name, reaper.nickname && `“${reaper.nickname}”`].filter(Boolean).join(" ");

export function team() {
  const { roster } = now.state;
  const card = (reaper) =>
    h(
      "a.card.figure",
      { href: `#${named("figure", reaper.name)}` },
      h("span.name", h("b", called(reaper)), h("small", weapon(reaper.weapon))),
      stats(reaper),
      h(
        "span.chips",
        chip(
          `${reaper.xp} xp`,
          offers({ figure: reaper.name, command: ["improve", "learn"] }).length ? "loud" : "",
        ),
        marks(reaper),
      ),
    );
  const gone = screen("fallen")?.fallen ?? [];
  const [recruit] = offers({ command: "recruit" });
  const enlist = (name, how) => send("recruit", { name: name.trim() || null }, how);
  return [
    section("The team", h("div.figures", roster.map(card))),
    recruit && section(recruit.text, field("Name, or leave it empty", enlist, "Recruit")),
    gone.length > 0 &&
      section(
        "The fallen and the retired",
        h(
          "dl",
          gone.map((each) => [
            h("dt", link(each.name, named("figure", each.name))),
            h("dd", capital(each.fate || each.status)),
          ]),
        ),
      ),
  ];
}

function purchase(offer) {
  const { title: what, effect } = offer;
  const price = `${offer.cost.xp ?? 0} xp`;
  const face = [h("span.name", h("b", what), chip(price, "loud")), effect && h("small", effect)];
  return offered(offer, face, { kind: "chart", name: offer.text });
}

export function figure(name) {
  const byName = (each) => each.name === name;
  const reaper = now.state.roster.find(byName) ?? screen("fallen")?.fallen?.find(byName);
  const fielded = now.state.game?.figures.find((each) => each.name === name);
  const who = fielded ?? reaper;
  if (!who && !screen("fallen")) return loading(null);
  if (!who) return [h("p", "Nobody has that name now."), link("The team", "team")];
  const record = screen("figure", { name });
  const group = (title, command, make, kind = "camp") => {
    const found = offers({ figure: name, command, kind }).filter(worthShowing);
    return found.length > 0 && section(title, h(`div.choices.${command}`, found.map(make)));
  };
  const friends = now.state.roster.map((each) => each.name);
  const worthShowing = ({ command, target }) =>
    command === "kill" ? !friends.includes(target) : target !== who.weapon;
  const byTarget = (offer) => offered(offer, capital(weapon(offer.target)), { name: offer.text });
  const past = (game) => [
    h("dt", `${game.game}. ${game.scenario}`),
    h("dd", `${capital(game.result)}, ${counted(game.kills, "kill")}, ${game.xp} xp`),
  ];
  const costs = Object.entries(record?.costs ?? {}).map(([stat, cost]) => `${stat} ${cost}`);
  const own = [
    h(
      "section",
      h("h2.large", reaper ? called(reaper) : name),
      h("div.card.profile", stats(who)),
      reaper &&
        h(
          "p.chips",
          chip(weapon(who.weapon)),
          chip(`${reaper.xp} xp`, "loud"),
          chip(counted(reaper.kills, "kill")),
          chip(counted(reaper.games, "game")),
          marks(reaper),
        ),
      record?.obituary && h("blockquote", record.obituary),
      !fielded && reaper?.status === "active" && costs.length > 0 && h("p.faint", `To improve, in xp: ${costs.join(", ")}.`),
    ),
    group("Spend experience", "improve", purchase),
    group("Learn a skill", "learn", purchase),
    group("The infirmary", "cure", (offer) => offered(offer)),
    group(now.state.camp ? "Change weapon or gear" : "Change weapon", "equip", byTarget),
    group("Credit a kill that you settled yourself", "kill", byTarget, "correction"),
    record?.history?.length > 0 && section("Games", h("dl", record.history.slice(-12).map(past))),
  ];
  const retire = offers({ figure: name, command: "retire" }).map((each) =>
    offered(each, "Retire", { kind: "plain" }),
  );
  return [
    h("div.column", own),
    section("Put right", figureCounts(who, Boolean(fielded), reaper), row(retire)),
  ];
}

export function camp() {
  if (!now.state.camp) {
    return h(
      "section.hero",
      h("h2", "No camp yet"),
      h("p.tale", "It is founded when the team takes its first job."),
      link("See the jobs", "jobs", "main.wide"),
    );
  }
  const view = screen("camp");
  if (!view?.buildings) return loading(view);
  const building = (each) => {
    const [offer] = offers({ command: "build", target: each.name });
    const standing = each.built
      ? chip(each.working ? (each.improved ? "improved" : "built") : "short of hands", each.working ? "good" : "bad")
      : chip(`${each.cost} supplies`);
    return h(
      "div.card",
      h("h3", capital(each.name), " ", standing),
      h("p.faint", each.text),
      each.effects && h("p", `${capital(each.effects)}.`),
      each.built &&
        each.improvement_cost != null &&
        h("p.faint", `Improved, for ${each.improvement_cost} supplies: ${each.improvement}.`),
      offer && offered(offer, offer.title),
      offers({ command: "demolish", target: each.name }).map((pull) => offered(pull, pull.text, { kind: "plain" })),
    );
  };
  return [
    // A whole debrief is on the job board.
    h("div.whole", latest().length < 6 && news(), campLine(), row(link("The people", "people"), link("The district", "district"))),
    weeksEvent(),
    section(
      view.running ? `Week ${now.state.camp.week} of ${view.weeks}` : "No weeks pass",
      h(view.running && view.under_attack ? "p.bad" : "p.faint", view.forecast),
      view.running && [
        h("p.faint", `The camp is attacked when the threat reaches ${view.attack_at}.`),
        h("dl", h("dt", "A recruit costs"), h("dd.chips", change(view.recruit))),
      ],
      view.next_game && h("p.loud", `In the next game: ${view.next_game}.`),
      view.legacies.map((text) => h("p.tale", text)),
    ),
    !now.state.camp.fallen &&
      h(
        "div.whole",
        purse(),
        section(
          "Buildings",
          h("p.faint", `There is room for ${view.room}, and each needs ${view.hands} people.`),
          h("div.cards", view.buildings.map(building)),
        ),
        trader(view.trader),
      ),
    section("Put right", campCounts()),
  ];
}
