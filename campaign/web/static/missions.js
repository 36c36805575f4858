// Choosing a mission and a team, and the briefing.

import { campLine, loading } from "./between.js";
import { button, capital, chip, h, link, row, section } from "./dom.js";
import { key, map } from "./map.js";
import { news } from "./news.js";
import { named, stats, weapon } from "./table.js";
import { again, doing, local, now, offered, offers, screen } from "./umpire.js";

const danger = (band, chance) =>
  chip(chance === undefined ? band : `${band}, ${Math.round(100 * chance)}%`, `danger.${band}`);

const ONE = { supplies: "supply", people: "person" };

export function change(amounts) {
  const parts = Object.entries(amounts).filter(([, amount]) => amount);
  const part = ([what, amount]) =>
    chip(
      `${amount > 0 ? "+" : "−"}${Math.abs(amount)} ${(Math.abs(amount) === 1 && ONE[what]) || what}`,
      amount > 0 === (what === "threat") ? "bad" : "good",
    );
  return parts.length ? parts.map(part) : chip("nothing");
}

function jobCard(job, briefing) {
  return h(
    "a.card.job",
    { href: `#${named("mission", `job-${job.number}`)}` },
    h(
      "div",
      h("h3", job.name),
      h(
        "p.chips",
        danger(job.danger, job.chance),
        job.kind === "defence" && chip("attack", "bad"),
        job.kind === "final" && chip("final mission", "loud"),
      ),
      h("p.faint", briefing.aims.join(". ") + "."),
      h(
        "dl",
        h("dt", "Pays"),
        h("dd.chips", change(job.reward)),
        h("dt", "If nobody goes"),
        h("dd.chips", change(job.if_ignored)),
      ),
    ),
    map(briefing),
  );
}

export function jobs() {
  const first = now.state.games_played === 0 && !now.state.camp && offers({ command: "start" })[0];
  const board = first && !local.draft.board ? null : screen("jobs");
  const [rest] = offers({ command: "rest" });
  const showBoard = () => {
    local.draft.board = true;
    again();
  };
  if (first && !local.draft.board) {
    return h(
      "section.hero",
      h("h2", "Your first mission"),
      h(
        "p.tale",
        "Six recruits are waiting. You move the miniatures and roll the dice, and this runs the zombies and keeps the books.",
      ),
      link(`Read the briefing: ${first.target}`, named("mission", first.target), "main.wide"),
      row(button("Go straight to the job board", showBoard), link("All missions", "missions")),
    );
  }
  return [
    news(true),
    campLine(),
    section(
      "This week's jobs",
      !now.state.camp &&
        h(
          "p.faint",
          "Taking a job begins the season: from then on each game or rest is a week, and the camp must eat.",
        ),
      board?.jobs
        ? h(
            "div.cards",
            board.jobs.map((job, n) => jobCard(job, board.briefings[n])),
          )
        : loading(board, "Sending out the scouts…"),
    ),
    row(rest && offered(rest), link("Written missions", "missions")),
  ];
}

export function written() {
  const found = screen("missions");
  if (!found?.scenarios) return loading(found);
  const card = (each) =>
    h(
      "a.card",
      { href: `#${named("mission", each.name)}` },
      h("h3", each.name),
      h(
        "p.chips",
        danger(each.difficulty),
        chip(each.table.map((side) => `${side}"`).join(" by ")),
        each.locked && chip("locked", "bad"),
        each.played > 0 && chip(`won ${each.won} of ${each.played}`, each.won ? "good" : ""),
      ),
      each.lacks.length > 0 && h("p.faint", `Needs ${each.lacks.join(", ")}`),
    );
  return section("Written missions", h("div.cards", found.scenarios.map(card)));
}

function briefed(briefing, ...more) {
  const pair = ([term, meaning]) => [h("dt", term), h("dd", meaning)];
  return [
    h(
      "section",
      h("h2.large", briefing.name),
      h("p.faint", briefing.summary),
      briefing.briefing && h("blockquote", briefing.briefing),
      h(
        "dl.aims",
        briefing.objectives.map(([name, asks]) => pair([name, capital(asks)])),
      ),
      more,
    ),
    h(
      "section",
      h("h2", "The table"),
      map(briefing),
      key(briefing),
      briefing.rules.map((rule) => h("p", rule)),
      h("dl", briefing.timetable.map(pair)),
    ),
  ];
}

export function inPlay() {
  const briefing = screen("briefing");
  return briefing?.table ? briefed(briefing, now.state.game.turn === 1 && news()) : loading(briefing);
}

export function ahead(name) {
  const [briefing, roster] = [screen("briefing", { name }), screen("roster")];
  if (!briefing?.table || !roster?.fit) return loading(briefing);
  const team = local.draft[`team ${name}`] ?? briefing.team;
  const toggle = (reaper) => () => {
    local.draft[`team ${name}`] = team.includes(reaper)
      ? team.filter((each) => each !== reaper)
      : [...team, reaper];
    again();
  };
  const member = (reaper) =>
    button(
      [
        h("span.name", h("b", reaper.name), h("small", weapon(reaper.weapon))),
        stats(reaper),
        h(
          "span.chips",
          reaper.wounds > 0 && chip("wounded", "bad"),
          reaper.skills.map((skill) => chip(skill)),
        ),
      ],
      toggle(reaper.name),
      { kind: "figure", pressed: team.includes(reaper.name) },
    );
  const fit = now.state.roster.filter((reaper) => roster.fit.includes(reaper.name));
  return briefed(
    briefing,
    h("h2", `Who goes: ${team.length}${briefing.team_size ? ` of ${briefing.team_size}` : ""}`),
    briefing.why && h("p.faint", briefing.why),
    h("div.figures", fit.map(member)),
    row(
      doing("Set out", "start", { scenario: name, team: team.join(",") }, { kind: "main" }),
      doing("Played on paper", "record", { scenario: name }),
    ),
  );
}
