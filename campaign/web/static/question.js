// The open question, as buttons under the thumb. It says itself what kind of answer will do.

import { button, capital, field, h, stepper, upTo } from "./dom.js";
import { dilemma, prices } from "./evening.js";
import { pips } from "./icons.js";
import { again, doing, draft, local, now, offers, send } from "./umpire.js";

const MOST_BUTTONS = 20;
const give = (value, how) => send("answer", { value }, how);
const answer = (label, value, how) => doing(label, "answer", { value }, how);
const pad = (numbers, make) => h(`div.pad.of${Math.min(numbers.length, 7)}`, numbers.map(make));

function die(face, sides, action) {
  const how = { kind: "die", name: String(face), identity: String(now.state.revision) };
  return button(sides === 6 ? pips(face) : String(face), action, how);
}

// One tap for each die. The last one sends them all.
function faces(question, give) {
  const typed = local.draft.faces ?? [];
  const add = (face) =>
    typed.length + 1 < question.dice
      ? draft({ faces: [...typed, face] })
      : give({ faces: [...typed, face] });
  const sides = question.each[typed.length];
  return [
    question.dice > 1 &&
      h("p.hint", "Tap each die: ", h("b.thrown", question.each.map((_, n) => typed[n] ?? "_").join(" "))),
    pad(upTo(1, sides), (face) => die(face, sides, () => add(face))),
  ];
}

// Dice with too many sides for buttons: each face, or their total. A d100 shows its top as 00.
function thrown({ dice }, text) {
  const numbers = (text.match(/\d+/g) ?? []).map((digits) => (digits === "00" ? 100 : Number(digits)));
  return numbers.length === 1 && dice > 1 ? { number: numbers[0] } : { faces: numbers };
}

// The faces of any roll, for `give` to send.
export function ownDice(question, give) {
  if (Math.max(...question.each) <= MOST_BUTTONS) return faces(question, give);
  return field("What you rolled", (text, how) => give(thrown(question, text), how), "Enter");
}

function roll(question) {
  const short = question.dice > 1 && (question.counted || question.best);
  let keys;
  if (local.draft.byFace || !(short || question.counted)) {
    keys = ownDice(question, give);
  } else if (question.best) {
    const best = (face) => die(face, 6, () => give({ best: face }));
    keys = [h("p.hint", "Tap your best die"), pad(upTo(1, 6), best)];
  } else {
    // With one die in his hand, a bare 1 reads as its face, which is the opposite of a success.
    const single = question.dice === 1;
    const face = (n) => (single ? [h("small", String(n)), ["Failed", "Succeeded"][n]] : String(n));
    const count = (n) => answer(face(n), { successes: n }, { kind: single ? "count.worded" : "count", name: String(n) });
    keys = [!single && h("p.hint", "How many succeeded?"), pad(upTo(0, question.dice), count)];
  }
  const started = local.draft.faces?.length > 0;
  const other = started ? "Clear" : local.draft.byFace ? "One tap" : "Each die";
  const swap = () => draft({ faces: [], byFace: started ? local.draft.byFace : !local.draft.byFace });
  return [keys, [answer("Roll for me", {}), (short || question.counted || started) && button(other, swap)]];
}

function choice(question) {
  const told = prices(question);
  const option = (each, n) =>
    answer(capital(told[n] ?? each), { choice: each }, { kind: each === question.default ? "main" : "" });
  const about = dilemma(question);
  return [[about && h("p.tale", about), h(`div.choices.${told.length ? "long" : ""}`, question.options.map(option))], []];
}

function number({ most }) {
  const from = local.draft.from ?? 0;
  const last = Math.min(from + 6, most);
  const keys = upTo(from, last).map((n) => answer(String(n), { number: n }, { kind: "count" }));
  const more = last < most && button(`${last + 1} or more`, () => draft({ from: last + 1 }));
  return [pad(keys, (key) => key), [from > 0 && button("Fewer", () => draft({ from: 0 })), more]];
}

// Each name is in or out: who played, who died.
function pickNames({ key, names, usual }) {
  const picked = local.draft.picked ?? usual.map((each) => each.name);
  const flip = (name) => names.filter((each) => picked.includes(each) !== (each === name));
  const one = (name) => button(name, () => draft({ picked: flip(name) }), { pressed: picked.includes(name) });
  const picks = picked.map((name) => ({ name }));
  const [layout, none] = key === "objectives" ? ["", "None"] : ["names", "Nobody"];
  return [h(`div.choices.${layout}`, names.map(one)), [answer(picks.length ? "Done" : none, { picks }, { kind: "main" })]];
}

function pickOne({ names }) {
  const one = (name) => answer(name, { picks: [{ name }] });
  return [h("div.choices.names", names.map(one)), [answer("Draw for me", { picks: [] })]];
}

// Plus and minus for each name: contacts, kills, wounds.
function tallies(question) {
  const kinds = question.kinds ? Object.keys(question.kinds) : [null];
  const kind = local.draft.kind ?? kinds[0];
  const at = (name, each) => JSON.stringify([name, each]);
  const standing = [...Object.entries(question.counts ?? {}), ...question.usual.map((p) => [p.name, p.count ?? 1])];
  const counts = local.draft.counts ?? Object.fromEntries(standing.map(([name, n]) => [at(name, kind), n]));
  const count = (name) => counts[at(name, kind)] ?? 0;
  // Nasties are shared out among the names, so there are never more attackers than miniatures.
  const taken = question.nasties ? question.names.reduce((sum, name) => sum + count(name), 0) : 0;
  const most = (name) =>
    question.nasties
      ? question.nasties[kind] - taken + count(name)
      : (question.limits?.[name] ?? question.kinds?.[kind] ?? question.most);
  const set = (name, n) => draft({ counts: { ...counts, [at(name, kind)]: n } });
  // A count taken down to 0 is an answer too: it clears an old wound.
  const given = (name, each) => counts[at(name, each)] >= (question.kinds ? 1 : 0);
  const picks = question.names.flatMap((name) =>
    kinds.filter((each) => given(name, each)).map((each) => ({ name, count: counts[at(name, each)], kind: each })),
  );
  // The other kinds have their counts on their tabs. A line added for them would move the buttons under his thumb.
  const tab = (each) => {
    const soFar = picks.filter((pick) => pick.kind === each).reduce((sum, pick) => sum + pick.count, 0);
    const label = capital(each) + (soFar > 0 && each !== kind ? ` ×${soFar}` : "");
    return button(label, () => draft({ kind: each }), { pressed: each === kind });
  };
  return [
    [
      kinds.length > 1 && h("div.particulars", kinds.map(tab)),
      h(
        `div.steppers.${question.names.every((name) => name.length < 16) ? "paired" : ""}`,
        question.names.map((name) => stepper(name, count(name), (n) => set(name, n), { most: most(name) })),
      ),
    ],
    [answer(picks.length ? "Done" : question.kinds ? "Nobody" : "None", { picks }, { kind: "main" })],
  ];
}

function text(question) {
  const picks = question.most === 1 && !question.kinds ? pickNames : tallies;
  return { number, one: pickOne, picks }[question.form](question);
}

// Asked by this device alone, before it sends a command that has a cost.
export function cautionDock() {
  const { asks, told, default: usual, command, args, force, spends } = local.caution;
  const agree = () => send(command, args, { force, spends, agreed: true });
  const decline = () => {
    local.caution = null;
    again();
  };
  const option = (word, action) => button(capital(word), action, { kind: word === usual ? "main" : "" });
  return h(
    "div.question",
    told.length > 0 && h("div.keys", told.map((event) => h("p.hint", event.text))),
    h("h2", asks),
    h("div.choices", option("yes", agree), option("no", decline)),
  );
}

export function questionDock() {
  const { question } = now;
  const [keys, extras] = { roll, choice, text }[question.kind](question);
  const [label, command] = now.snapshot.just_begun ? ["Cancel", "undo"] : ["Back", "back"];
  const back = doing(label, command, {}, { kind: "plain", disabled: offers({ command }).length === 0 });
  const scrolling = { "data-scroll": question.text };
  return h("div.question", h("h2", question.asks), h("div.keys", scrolling, keys), h("div.onward", back, extras));
}
