// Talking to the umpire. All state is on the server, and this holds only its last word.

import { button, link, SETTLING_MS, typed } from "./dom.js";

const PULSE_MS = 800;
const PULSE_PATIENCE_MS = 4000;
// Dealing a week's jobs takes seconds. While the pulse answers, the computer is only busy.
const PATIENCE_MS = 45000;
const NO_ANSWER = "Cut off from the computer. Nothing is lost, and this will carry on when it is back.";

export const now = { loaded: false, campaign: null, state: null, question: null, snapshot: null };
// What only this device knows: its connection, its last refusal, and half-made choices.
export const local = { cutOff: null, shutOut: false, trouble: null, caution: null, told: [], draft: {}, figure: null };

let redraw = () => {};
let sending = false;
let settledAt = -Infinity;
// The tap that got no answer: what it saw, what it spends, and whether it only followed one of his.
let unanswered = null;
const underWay = new Set();
let screens = new Map();

export const again = () => redraw();

export function draft(changes) {
  Object.assign(local.draft, changes);
  redraw();
}

async function call(path, options = {}, patience = PATIENCE_MS) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  underWay.add(stop);
  let response, body;
  try {
    response = await fetch(`api/${path}`, { ...options, signal: stop.signal });
    body = await response.json();
  } catch {
    local.cutOff = NO_ANSWER;
    for (const other of underWay) other.abort();
    return null;
  } finally {
    clearTimeout(timer);
    underWay.delete(stop);
  }
  local.shutOut = response.status === 403;
  if (local.shutOut || !unanswered) local.cutOff = local.shutOut ? body.error : null;
  return local.shutOut ? null : body;
}

const moved = (campaign, revision, files) =>
  campaign !== now.campaign ||
  files !== now.files ||
  (revision ?? null) !== (now.state?.revision ?? null);

// Last week's jobs must not stay on show while this week's are dealt.
const chapter = (state) => [Boolean(state?.game), state?.games_played, state?.camp?.week].join();

// A half-made choice outlasts another's change, for as long as it is a choice of the same thing.
const matter = (state, question) => JSON.stringify([chapter(state), state?.game?.turn, state?.game?.on_card, question]);

function adopt({ campaign, files, state, question, snapshot }, own = false) {
  if (moved(campaign, state?.revision, files)) {
    const same = !own && campaign === now.campaign && matter(state, question) === matter(now.state, now.question);
    Object.assign(local, { trouble: null, caution: null, told: [], draft: same ? local.draft : {} });
    // The last answer stays on show until the new one comes, so that nothing flickers.
    for (const each of screens.values()) each.stale = true;
    if (campaign !== now.campaign || chapter(state) !== chapter(now.state)) {
      screens = new Map();
      local.figure = null;
    }
  }
  Object.assign(now, { loaded: true, campaign, files, state, question, snapshot });
}

const post = (body) =>
  call("tap", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

async function tap(sent, spends) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const seen = { id, campaign: now.campaign, revision: now.state?.revision ?? null };
  const reply = await post({ ...sent, ...seen });
  if (!reply) unanswered = { seen, spends, unasked: sent.unasked };
  // Counting his own shots is done with its panel open.
  if (reply && "state" in reply) adopt(reply, sent.args.what !== "shots");
  return reply;
}

// The umpire says whether the tap was used, and makes sure that it cannot be later.
async function withdraw() {
  const { seen, spends, unasked } = unanswered;
  const reply = await post({ command: "withdraw", ...seen });
  if (!reply) return;
  const [used, still] = [reply.used || unasked, (reply.state?.revision ?? null) === seen.revision];
  if (used) typed.delete(spends);
  if ("state" in reply) adopt(reply, reply.used);
  const unsure = "The game has moved on since your last tap. Undo, at the top, names what was done last.";
  const error = used ? "Your last tap was used." : still ? "Your last tap was not used. Make it again." : unsure;
  Object.assign(local, { cutOff: null, trouble: { error } });
  unanswered = null;
}

// A cost is confirmed first unless it is `agreed`, and the next card comes up by itself.
// Nothing is sent just after a reply, since that is the end of a double tap.
export async function send(command, args = {}, { force = false, agreed = false, spends } = {}) {
  if (sending || local.cutOff || performance.now() - settledAt < SETTLING_MS) return null;
  sending = true;
  document.body.dataset.busy = "";
  const reply = await tap({ command, args, force, ask_first: !agreed }, spends);
  const told = [...(reply?.events ?? [])];
  for (let last = reply; last?.following; told.push(...(last?.events ?? []))) {
    last = await tap({ command: last.following.command, args: last.following.args, unasked: true });
  }
  if (reply) {
    local.trouble = reply.ok ? null : { ...reply, command, args };
    local.caution = reply.caution ? { ...reply.caution, told, command, args, force, spends } : null;
    local.told = told;
    if (reply.ok && !reply.caution) typed.delete(spends);
  }
  [sending, settledAt] = [false, performance.now()];
  delete document.body.dataset.busy;
  redraw();
  return reply;
}

// A screen's data, or null until it has come. It is fetched again whenever the campaign changes.
export function screen(name, query = {}) {
  const path = `screen/${name}?${new URLSearchParams(query)}`;
  if (!screens.has(path)) screens.set(path, { stale: true, data: null });
  const held = screens.get(path);
  if (held.stale && !local.cutOff) {
    held.stale = false;
    call(path).then((data) => {
      const changed = JSON.stringify(data) !== JSON.stringify(held.data);
      Object.assign(held, data ? { data } : { stale: true });
      if (changed || !data) redraw();
    });
  }
  return held.data;
}

export const offers = (wanted = {}) =>
  (now.snapshot?.offers ?? []).filter((offer) =>
    Object.entries(wanted).every(([key, value]) => [value].flat().includes(offer[key])),
  );

// A button that changes the campaign is a new button at each revision.
export const doing = (label, command, args = {}, how = {}) =>
  button(label, () => send(command, args), { identity: String(now.state?.revision), ...how });

export const offered = (offer, label = offer.text, how = {}) => doing(label, offer.command, offer.args, how);

const SCREENS = { jobs: "jobs", camp: "camp", roster: "team", rumours: "rumours", scenarios: "missions" };

// A suggestion is a button if it is on offer, or a link if it names a screen.
export function suggested(suggestion) {
  if (!suggestion) return null;
  const { command, args } = suggestion;
  if (SCREENS[command]) return link(`See the ${SCREENS[command]}`, SCREENS[command]);
  const fits = offers({ command }).filter((offer) =>
    Object.entries(args).every(([key, value]) => value === null || offer.args[key] === value),
  );
  return fits.length === 1 ? offered(fits[0]) : null;
}

let checking = false;

async function check() {
  if (document.hidden || checking) return;
  checking = true;
  const [wasCutOff, seen] = [local.cutOff, now.state];
  const pulse = await call("pulse", {}, PULSE_PATIENCE_MS);
  if (pulse && unanswered && !sending) await withdraw();
  const overtaken = () => sending || now.state !== seen;
  const behind = pulse && (!now.loaded || pulse.error || moved(pulse.campaign, pulse.revision, pulse.files));
  if (behind && !overtaken()) {
    const snapshot = await call("snapshot");
    if (snapshot && !overtaken()) {
      const fault = "state" in snapshot ? null : snapshot.error;
      if (!fault) adopt(snapshot);
      if (!fault || fault !== local.trouble?.error) {
        if (fault) local.trouble = snapshot;
        redraw();
      }
    }
  }
  if (local.cutOff !== wasCutOff) redraw();
  checking = false;
}

export function watch(draw) {
  redraw = draw;
  setInterval(check, PULSE_MS);
  document.addEventListener("visibilitychange", check);
  for (const waking of ["pageshow", "online", "focus"]) addEventListener(waking, check);
  check();
}
