// The frame: which screen is up, with undo above it and the next thing to do below.

import * as between from "./between.js";
import { campaigns, welcome } from "./campaigns.js";
import * as chronicle from "./chronicle.js";
import * as deeds from "./deeds.js";
import { beginDrawing, button, counted, h, link, row, section, shown, typed } from "./dom.js";
import { icon } from "./icons.js";
import * as mending from "./mending.js";
import * as missions from "./missions.js";
import { more, options } from "./more.js";
import { news } from "./news.js";
import { cautionDock, questionDock } from "./question.js";
import * as story from "./story.js";
import * as table from "./table.js";
import { todo } from "./todo.js";
import { again, doing, local, now, offers, send, suggested, watch } from "./umpire.js";

const IN_GAME = { table: "Table", map: "Map", charts: "Charts", log: "Log", more: "More" };
const BETWEEN = { jobs: "Jobs", team: "Team", camp: "Camp", rumours: "Rumours", more: "More" };
const ALWAYS = {
  team: between.team,
  figure: between.figure,
  camp: between.camp,
  people: chronicle.people,
  district: chronicle.district,
  rumours: story.rumours,
  log: story.log,
  charts: story.charts,
  more,
  options,
  campaigns,
};
const PLAYING = { table: table.screen, map: missions.inPlay, mend: mending.counts, ...ALWAYS };
const RESTING = { jobs: missions.jobs, missions: missions.written, mission: missions.ahead, ...ALWAYS };

// The tab that stays lit on a screen that has none of its own. Any other is under More.
const UNDER = { mission: "jobs", missions: "jobs", figure: "team", people: "camp", district: "camp" };
// These run to many lines, and every one of them is worth reading.
const ACCOUNTS = { finish: "The debrief", record: "Played on paper", rest: "A rest", start: "Setting up" };

const part = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
let lastRoute = null;
let wasPlaying = null;
let wasAccount = null;

function route() {
  const playing = Boolean(now.state?.game);
  const screens = playing ? PLAYING : RESTING;
  // A game opens on its briefing, and ends on the debrief.
  if (wasPlaying !== null && wasPlaying !== playing) {
    history.replaceState(null, "", playing && now.state.game.turn === 1 ? "#map" : "#");
  }
  wasPlaying = playing;
  const account = ACCOUNTS[now.snapshot?.open];
  // The job board has what came of a game on paper, and the mission's own screen is out of date.
  if (wasAccount === ACCOUNTS.record && !account) history.replaceState(null, "", "#");
  wasAccount = account;
  if (account) return ["account", () => section(account, news())];
  const [name] = location.hash.slice(1).split("/");
  if (!Object.keys(screens).includes(name)) return [Object.keys(screens)[0], Object.values(screens)[0]];
  return [name, () => screens[name](subject())];
}

const subject = () => new URLSearchParams(location.hash.split("/").slice(1).join("/")).get("name") ?? "";

function heading() {
  const { game, camp, campaign, games_played: played } = now.state;
  const dead = game && counted(game.zombies, "zombie") + (game.blips > 0 ? `, ${counted(game.blips, "blip")}` : "");
  if (game) return [`Turn ${game.turn}${game.turns ? ` of ${game.turns}` : ""}`, dead];
  if (camp && !camp.fallen) return [`Week ${camp.week}`, `Season ${camp.season}, ${campaign}`];
  return [campaign, `${counted(played, "game")} played`];
}

function top() {
  if (!now.state) return h("div.title", h("h1", "Reaper Campaign"));
  const [title, detail] = heading();
  const undo = now.snapshot?.undo;
  return [
    h("div.title", h("h1", title), h("p", detail)),
    offers({ command: "redo" }).length > 0 && doing("Redo", "redo", {}, { kind: "plain" }),
    undo
      ? doing([h("b", "Undo"), h("small", undo)], "undo", {}, { kind: "undo", name: `Undo: ${undo}` })
      : h("button.undo", { disabled: true }, h("b", "Undo"), h("small", "Nothing yet")),
  ];
}

function trouble() {
  const { error, suggestion, overrulable, command, args } = local.trouble;
  const dismiss = () => {
    local.trouble = null;
    again();
  };
  return h(
    "div.trouble",
    { role: "alert" },
    h("p", error),
    row(
      suggested(suggestion),
      overrulable && button("Do it anyway", () => send(command, args, { force: true })),
      button("OK", dismiss),
    ),
  );
}

// A fault in one of his rule files stops whatever needs it, so it is told on every screen between games.
function faults() {
  const { faults = [], warnings = [] } = now.snapshot ?? {};
  const lead = "One of your files has a fault. Until it is mended, whatever needs it cannot be done.";
  const lines = [...(faults.length > 0 ? [lead, ...faults] : []), ...warnings.map((each) => each.text)];
  const told = lines.map((line) => h("p.bad", line));
  return !now.state?.game && told.length > 0 && h("section.whole.faults", told);
}

function dock(name) {
  if (now.question) return questionDock();
  if (local.caution) return cautionDock();
  if (name === "table") return deeds.dock();
  if (name === "charts" && !now.state.game) return story.chartDock();
  if (name === "mission") return missions.dock(subject());
  const aside = now.state?.game && ["map", "mend", "figure"].includes(name);
  return aside && link("To the table", "table", "main.wide");
}

function tabs(name) {
  if (!now.state || name === "account") return [];
  const labels = now.state.game ? IN_GAME : BETWEEN;
  const lit = [name, UNDER[name], "more"].find((each) => each in labels);
  return Object.entries(labels).map(([key, label]) =>
    h("a", { href: `#${key}`, "aria-current": key === lit && "page" }, icon(key), label),
  );
}

function fill(id, children) {
  part(id).replaceChildren(...shown(children));
  part(id).toggleAttribute("inert", Boolean(local.cutOff));
}

// Drawing makes everything afresh. This gives back his place in a list or a field.
function keepingHisPlace(redraw) {
  const { dataset, selectionStart, selectionEnd } = document.activeElement ?? {};
  const scrolled = new Map(all("[data-scroll]").map((each) => [each.dataset.scroll, each.scrollTop]));
  redraw();
  for (const each of all("[data-scroll]")) {
    each.scrollTop = scrolled.get(each.dataset.scroll) ?? 0;
    each.classList.toggle("overflows", each.scrollHeight > each.clientHeight + 2);
  }
  const focused = dataset?.key && all("button, input").find((each) => each.dataset.key === dataset.key);
  if (!focused) return;
  focused.focus({ preventScroll: true });
  focused.setSelectionRange?.(selectionStart, selectionEnd);
}

function draw() {
  beginDrawing();
  const [name, screen] = now.state ? route() : ["welcome", now.loaded ? welcome : () => []];
  const atTheTable = name === "table";
  part("cut-off").hidden = !local.cutOff;
  part("cut-off").replaceChildren(...shown([local.cutOff, local.shutOut && h("a.button", { href: "/" }, "Get back in")]));
  Object.assign(document.body.dataset, { screen: name, asking: Boolean(now.question || local.caution) });
  keepingHisPlace(() => {
    fill("top", top());
    fill("todo", atTheTable && todo());
    fill("main", h(`div.screen.${name}`, faults(), ["jobs", "table"].includes(name) && chronicle.previously(), screen()));
    fill("dock", [local.trouble && trouble(), dock(name)]);
    fill("tabs", tabs(name));
  });
  part("spoken").textContent = local.told.map((event) => event.text).join(" ");
  // At the table, the top of the screen has what came of the last tap.
  const here = `${name}:${location.hash}:${atTheTable && now.state.revision}`;
  if (here !== lastRoute) part("main").scrollTop = 0;
  lastRoute = here;
  if (name === "account") part("main").scrollTop = part("main").scrollHeight;
  document.body.dataset.revision = now.state?.revision ?? "";
}

addEventListener("hashchange", () => {
  Object.assign(local, { trouble: null, caution: null, told: [] });
  typed.clear();
  draw();
});
watch(draw);
