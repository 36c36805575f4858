// The open question, as buttons under the thumb. It says itself what kind of answer will do.

import { button, capital, field, h, row, stepper, upTo } from "./dom.js";
import { pips } from "./icons.js";
import { doing, draft, local, now, offers, send } from "./umpire.js";

const MOST_BUTTONS = 20;
const answer = (label, text, how) => doing(label, "answer", { text }, how);
const pad = (numbers, make) => h(`div.pad.of${Math.min(numbers.length, 7)}`, numbers.map(make));

function die(face, sides, action) {
  const how = { kind: "die", name: String(face), identity: String(now.state.revision) };
  return button(sides === 6 ? pips(face) : String(face), action, how);
}

// One tap for each die. The last one sends them all.
function faces(question) {
  const typed = local.draft.faces ?? [];
  const add = (face) =>
    typed.length + 1 < question.dice
      ? draft({ faces: [...typed, face] })
      : send("answer", { text: [...typed, face].join(" ") });
  const sides = question.each[typed.length];
  return [
    question.dice > 1 &&
      h("p.hint", "Tap each die: ", h("b.thrown", question.each.map((_, n) => typed[n] ?? "_").join(" "))),
    pad(upTo(1, sides), (face) => die(face, sides, () => add(face))),
  ];
}

function roll(question) {
  const short = question.dice > 1 && (question.counted || question.best);
  let keys;
  if (Math.max(...question.each) > MOST_BUTTONS) {
    keys = field("What you rolled", (text) => send("answer", { text }), "Enter");
  } else if (local.draft.byFace || !(short || question.counted)) {
    keys = faces(question);
  } else if (question.best) {
    const best = (face) => die(face, 6, () => send("answer", { text: `b${face}` }));
    keys = [h("p.hint", "Tap your best die"), pad(upTo(1, 6), best)];
  } else {
    const count = (n) => answer(String(n), `h${n}`, { kind: "count" });
    keys = [h("p.hint", "How many succeeded?"), pad(upTo(0, question.dice), count)];
  }
  const started = local.draft.faces?.length > 0;
  const other = started ? "Clear" : local.draft.byFace ? "One tap" : "Each die";
  const swap = () => draft({ faces: [], byFace: started ? local.draft.byFace : !local.draft.byFace });
  return [keys, [answer("Roll for me", "r"), (short || question.counted || started) && button(other, swap)]];
}

function choice({ options, default: usual }) {
  const option = (each) => answer(capital(each), each, { kind: each === usual ? "main" : "" });
  return [h("div.choices", options.map(option)), []];
}

function number({ most }) {
  const from = local.draft.from ?? 0;
  const last = Math.min(from + 6, most);
  const keys = upTo(from, last).map((n) => answer(String(n), String(n), { kind: "count" }));
  if (last < most) keys.push(button(`${last + 1}+`, () => draft({ from: last + 1 }), { name: "More" }));
  return [pad(keys, (key) => key), [from > 0 && button("Fewer", () => draft({ from: 0 }))]];
}

// Each name is in or out: who played, who died.
function pickNames({ names, default: usual }) {
  const picked = local.draft.picked ?? names.filter((name) => usual?.split(", ").includes(name));
  const flip = (name) => names.filter((each) => picked.includes(each) !== (each === name));
  const one = (name) => button(name, () => draft({ picked: flip(name) }), { pressed: picked.includes(name) });
  // An empty answer takes the default, which is not what nobody picked would mean.
  const how = { kind: "main", disabled: Boolean(usual) && picked.length === 0 };
  return [
    h("div.choices", names.map(one)),
    [answer(picked.length || usual ? "Done" : "Nobody", picked.join(", "), how)],
  ];
}

// Plus and minus for each name: contacts, kills, wounds.
function tallies(question) {
  const kinds = question.nasties ? Object.keys(question.nasties) : [""];
  const kind = local.draft.kind ?? kinds[0];
  const at = (name, each) => JSON.stringify([name, each]);
  const standing = Object.entries(question.counts ?? {}).map(([name, count]) => [at(name, kind), count]);
  const counts = local.draft.counts ?? Object.fromEntries(standing);
  const set = (name, wanted) => {
    const most = question.nasties?.[kind] ?? question.most;
    draft({ counts: { ...counts, [at(name, kind)]: Math.min(Math.max(wanted, 0), most) } });
  };
  // A count taken down to 0 is an answer too: it clears an old wound.
  const given = (name, each) => counts[at(name, each)] >= (question.nasties ? 1 : 0);
  const listed = question.names.flatMap((name) =>
    kinds.filter((each) => given(name, each)).map((each) => [name, counts[at(name, each)], each]),
  );
  // With the ×, two on Raider is never read as one on Raider 2.
  const text = listed.map(([name, count, each]) => `${name} ×${count} ${each}`.trim()).join(", ");
  const tab = (each) => button(capital(each), () => draft({ kind: each }), { pressed: each === kind });
  const none = question.default ? `Just ${question.default}` : question.nasties ? "Nobody" : "None";
  return [
    [
      kinds.length > 1 && row(kinds.map(tab)),
      h(
        "div.steppers",
        question.names.map((name) => stepper(name, counts[at(name, kind)] ?? 0, (n) => set(name, n))),
      ),
      kinds.length > 1 && text && h("p.hint", text),
    ],
    [answer(text ? "Done" : none, text, { kind: "main" })],
  ];
}

function text(question) {
  if (question.names && question.most === 1 && !question.nasties) return pickNames(question);
  if (question.names && (question.nasties || question.most)) return tallies(question);
  if (question.most) return number(question);
  const ready = offers({ kind: "answer" });
  return [
    h(
      "div.choices",
      ready.map((each) => answer(each.text, each.args.text)),
    ),
    [],
  ];
}

export function questionDock() {
  const { question } = now;
  const [keys, extras] = { roll, choice, text }[question.kind](question);
  const [label, command] = now.snapshot.just_begun ? ["Cancel", "undo"] : ["Back", "back"];
  const back = offers({ command }).length > 0 && doing(label, command, {}, { kind: "plain" });
  return h("div.question", h("h2", question.asks), keys, row(back, extras));
}
