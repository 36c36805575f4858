// Choosing a mission and a team, and the briefing.

import { weeksEvent } from "./chronicle.js";
import { button, capital, chip, counted, h, link, row, section } from "./dom.js";
import { key, map } from "./map.js";
import { news } from "./news.js";
import { campLine, loading } from "./parts.js";
import { named, stats, weapon } from "./table.js";
import { doing, draft, local, now, offered, offers, screen } from "./umpire.js";

const danger = (band) => chip(band, band);

const pair = ([term, meaning]) => [h("dt", term), h("dd", meaning)];
const terms = (notice) => h("dl.terms", notice.lines.map(([term, text]) => pair([term, capital(text)])));

function jobCard(job, briefing, notice) {
  return h(
    "a.card.job",
    { href: `#${named("mission", `job-${job.number}`)}` },
    h(
      "div",
      h("h3", job.name),
      h(
        "p.chips",
        danger(job.danger),
        job.chance != null && chip(`${Math.round(100 * job.chance)}% to win`),
        job.turns != null && chip(`about ${counted(job.turns, "turn")}`),
        job.kind === "defence" && chip("attack", "bad"),
        job.foe && chip(`${job.foe} is there`, "bad"),
        job.kind === "final" && chip("final mission", "loud"),
      ),
    ),
    map(briefing),
    terms(notice),
  );
}

export function jobs() {
  const first = now.state.games_played === 0 && !now.state.camp && offers({ command: "start" })[0];
  const board = first && !local.draft.board ? null : screen("jobs");
  const [rest] = offers({ command: "rest" });
  const showBoard = () => draft({ board: true });
  if (first && !local.draft.board) {
    return h(
      "section.hero",
      h("img", { src: "icon.svg", alt: "", width: 96, height: 96 }),
      h("h2.large", "Your first mission"),
      h("p.tale", "The recruits are waiting. Clear a corner of the table, and find some dice."),
      link(`Read the briefing: ${first.target}`, named("mission", first.target), "main.wide"),
      row(button("Go straight to the job board", showBoard), link("All missions", "missions")),
    );
  }
  return [
    news(true),
    campLine(),
    weeksEvent(),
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
            board.jobs.map((job, n) => jobCard(job, board.briefings[n], board.notices[n])),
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
      // The briefing of one that is locked would give its story away.
      ...(each.locked && !each.rumour ? ["div.card"] : ["a.card", { href: `#${named("mission", each.name)}` }]),
      h("h3", each.name),
      h(
        "p.chips",
        danger(each.difficulty),
        chip(each.table.map((side) => `${side}"`).join(" by ")),
        each.locked && chip(`locked ${each.why_locked}`, "bad"),
        each.played > 0 && chip(`won ${each.won} of ${each.played}`, each.won ? "good" : ""),
      ),
      each.lacks.length > 0 && h("p.faint", `Needs ${each.lacks.join(", ")}`),
    );
  return section("Written missions", h("div.cards", found.scenarios.map(card)));
}

function orders(briefing) {
  const aims = briefing.objectives.map(([name, asks]) => pair([name, capital(asks)]));
  return h(
    "section",
    h("h2.large", briefing.name),
    h("p.faint", briefing.summary),
    briefing.briefing && h("blockquote", briefing.briefing),
    h("dl.aims", aims),
  );
}

function ground(briefing, game = {}) {
  const things = briefing.things.map(([label, name, text]) => pair([`${label} ${name}`, text]));
  const rules = briefing.rules.map((rule) => h("p", rule));
  return section(
    "The table",
    map(briefing, [], game),
    key(briefing),
    things.length > 0 && [h("h3", "Things to work"), h("dl.aims", things)],
    rules,
    h("dl", briefing.timetable.map(pair)),
  );
}

export function inPlay() {
  const briefing = screen("briefing");
  if (!briefing?.table) return loading(briefing);
  return [h("div.whole", now.state.game.turn === 1 && news()), ground(briefing, now.state.game), orders(briefing)];
}

const teamFor = (name) => local.draft[`team ${name}`] ?? screen("briefing", { name })?.team;

export function ahead(name) {
  const [briefing, roster] = [screen("briefing", { name }), screen("roster")];
  if (!briefing?.table || !roster?.fit) return loading(briefing);
  const team = teamFor(name);
  const member = (reaper) => {
    const going = team.includes(reaper.name);
    const flipped = going ? team.filter((each) => each !== reaper.name) : [...team, reaper.name];
    const marks = [reaper.wounds > 0 && chip("wounded", "bad"), reaper.skills.map((skill) => chip(skill))];
    const face = [
      h("span.name", h("b", reaper.name), h("small", weapon(reaper.weapon))),
      stats(reaper),
      h("span.chips", marks),
    ];
    const kind = going ? "figure" : "figure.spent";
    return button(face, () => draft({ [`team ${name}`]: flipped }), { kind, pressed: going });
  };
  const fit = now.state.roster.filter((reaper) => roster.fit.includes(reaper.name));
  const who = section(
    `Who goes: ${team.length}${briefing.team_size ? ` of ${briefing.team_size}` : ""}`,
    h("p.faint", team === briefing.team && briefing.why, " Tap to change."),
    h("div.figures", fit.map(member)),
  );
  const number = /^job-(\d)$/.exec(name)?.[1];
  const notice = number && screen("jobs")?.notices?.[number - 1];
  return [h("div.column", orders(briefing), notice && section(notice.odds, terms(notice)), who), ground(briefing)];
}

export function dock(name) {
  const team = teamFor(name);
  if (!team) return null;
  const start = { scenario: name, team };
  return row(
    doing("Played on paper", "record", start, { kind: "plain", disabled: team.length === 0 }),
    doing(`Set out with ${team.length}`, "start", start, { kind: "main", disabled: team.length === 0 }),
  );
}
