// Talking to the umpire. All state is on the server, and this holds only its last word.

import { button, link } from "./dom.js";

const PULSE_MS = 800;
const PATIENCE_MS = 4000;
const NO_ANSWER = "Cut off from the computer. Nothing is lost, and this will carry on when it is back.";

export const now = { loaded: false, campaign: null, state: null, question: null, snapshot: null };
// What only this device knows: its connection, its last refusal, and half-made choices.
export const local = { cutOff: null, trouble: null, caution: null, told: [], draft: {}, figure: null };

let redraw = () => {};
let sending = false;
let screens = new Map();

export const again = () => redraw();

export function draft(changes) {
  Object.assign(local.draft, changes);
  redraw();
}

async function call(path, options = {}) {
  let response, body;
  try {
    response = await fetch(`api/${path}`, options);
    body = await response.json();
  } catch {
    local.cutOff = NO_ANSWER;
    return null;
  }
  local.cutOff = response.status === 403 ? body.error : null;
  return local.cutOff ? null : body;
}

const moved = (campaign, revision, files) =>
  campaign !== now.campaign ||
  files !== now.files ||
  (revision ?? null) !== (now.state?.revision ?? null);

// Last week's jobs must not stay on show while this week's are dealt.
const chapter = (state) => [Boolean(state?.game), state?.games_played, state?.camp?.week].join();

function adopt({ campaign, files, state, question, snapshot }) {
  if (moved(campaign, state?.revision, files)) {
    Object.assign(local, { trouble: null, caution: null, told: [], draft: {} });
    // The last answer stays on show until the new one comes, so that nothing flickers.
    for (const each of screens.values()) each.stale = true;
    if (campaign !== now.campaign || chapter(state) !== chapter(now.state)) {
      screens = new Map();
      local.figure = null;
    }
  }
  Object.assign(now, { loaded: true, campaign, files, state, question, snapshot });
}

async function tap(sent) {
  const seen = { campaign: now.campaign, revision: now.state?.revision ?? null };
  const reply = await call("tap", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...sent, ...seen }),
  });
  if (reply && "state" in reply) adopt(reply);
  return reply;
}

// A cost is confirmed first unless it is `agreed`, and the next card comes up by itself.
export async function send(command, args = {}, { force = false, agreed = false } = {}) {
  if (sending || local.cutOff) return null;
  sending = true;
  document.body.dataset.busy = "";
  const reply = await tap({ command, args, force, ask_first: !agreed });
  const told = [...(reply?.events ?? [])];
  for (let last = reply; last?.following; told.push(...(last?.events ?? []))) {
    last = await tap({ command: last.following.command, args: last.following.args, unasked: true });
  }
  sending = false;
  delete document.body.dataset.busy;
  if (reply) {
    local.trouble = reply.ok ? null : { ...reply, command, args };
    local.caution = reply.caution ? { ...reply.caution, told, command, args, force } : null;
    local.told = told;
  }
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
      if (changed) redraw();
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
  if (document.hidden || sending || checking) return;
  checking = true;
  const [wasCutOff, seen] = [local.cutOff, now.state];
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const pulse = await call("pulse", { signal: stop.signal });
  clearTimeout(timer);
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
