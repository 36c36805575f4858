// The open question, as buttons under the thumb. It says itself what kind of answer will do.

import { button, capital, field, h, row, stepper, upTo } from "./dom.js";
import { again, doing, local, now, offers, send } from "./umpire.js";

const MOST_BUTTONS = 20;
const answer = (label, text, how) => doing(label, "answer", { text }, how);
const pad = (numbers, make) => h(`div.pad.of${Math.min(numbers.length, 7)}`, numbers.map(make));

function change(changes) {
  Object.assign(local.draft, changes);
  again();
}

// One tap for each die. The last one sends them all.
function faces(question) {
  const typed = local.draft.faces ?? [];
  const add = (face) =>
    typed.length + 1 < question.dice
      ? change({ faces: [...typed, face] })
      : send("answer", { text: [...typed, face].join(" ") });
  const sides = question.each[typed.length];
  return [
    question.dice > 1 &&
      h("p.hint", "Tap each die: ", h("b.thrown", question.each.map((_, n) => typed[n] ?? "_").join(" "))),
    pad(upTo(1, sides), (face) =>
      button(String(face), () => add(face), { kind: "die", identity: String(now.state.revision) }),
    ),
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
    keys = [
      h("p.hint", "Your best die"),
      pad(upTo(1, 6), (n) => answer(String(n), `b${n}`, { kind: "die" })),
    ];
  } else {
    const count = (n) => answer(String(n), `h${n}`, { kind: "count" });
    keys = [h("p.hint", "How many succeeded?"), pad(upTo(0, question.dice), count)];
  }
  const started = local.draft.faces?.length > 0;
  const other = started ? "Clear" : local.draft.byFace ? "One tap" : "Each die";
  const swap = () => change({ faces: [], byFace: started ? local.draft.byFace : !local.draft.byFace });
  return [keys, [answer("Roll for me", "r"), (short || question.counted || started) && button(other, swap)]];
}

function choice({ options, default: usual }) {
  const option = (each) => answer(capital(each), each, { kind: each === usual ? "main" : "" });
  return [h("div.choices", options.map(option)), []];
}

function number({ most }) {
  const from = local.draft.from ?? 0;
  const last = Math.min(from + 6, most);
  return [
    pad(upTo(from, last), (n) => answer(String(n), String(n), { kind: "count" })),
    [last < most && button("More", () => change({ from: last + 1 }))],
  ];
}

// Plus and minus for each name: contacts, kills, wounds.
function tallies(question) {
  const kinds = question.nasties ? Object.keys(question.nasties) : [""];
  const kind = local.draft.kind ?? kinds[0];
  const counts = local.draft.counts ?? {};
  const at = (name, each) => JSON.stringify([name, each]);
  const set = (name, wanted) => {
    const most = question.nasties?.[kind] ?? question.most;
    change({ counts: { ...counts, [at(name, kind)]: Math.min(Math.max(wanted, 0), most) } });
  };
  const listed = question.names.flatMap((name) =>
    kinds.filter((each) => counts[at(name, each)]).map((each) => [name, counts[at(name, each)], each]),
  );
  const plain = question.most === 1 && !question.nasties;
  // With the ×, two on Raider is never read as one on Raider 2.
  const text = listed
    .map(([name, count, each]) => (plain ? name : `${name} ×${count} ${each}`.trim()))
    .join(", ");
  const tab = (each) => button(capital(each), () => change({ kind: each }), { pressed: each === kind });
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
  const back = offers({ command: "back" }).length > 0 && doing("Back", "back", {}, { kind: "plain" });
  return h("div.question", h("h2", question.asks), keys, row(back, extras));
}
