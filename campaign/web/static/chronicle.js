// What the campaign remembers: the week's event, the people, the district and the trader.

import { capital, chip, counted, h, link, section, svg } from "./dom.js";
import { loading } from "./parts.js";
import { now, offered, offers, screen } from "./umpire.js";

export function weeksEvent() {
  const event = now.state.camp?.event;
  const choice = (each) => {
    const offer = offers({ command: "choose" }).find(({ args }) => args.number === each.number);
    const note = [each.terms, each.default && "happens if you do not choose", !offer && "the camp cannot pay"];
    const face = [h("b", each.label), h("small", capital(note.filter(Boolean).join("; ")))];
    return offer ? offered(offer, face, { kind: "told" }) : h("button.told", { disabled: true }, face);
  };
  return (
    event &&
    h("section.whole", h("h2", "This week"), h("p.tale", event.text), h("div.choices.long", event.choices.map(choice)))
  );
}

export function previously() {
  const text = now.state.camp && screen("previously")?.previously;
  return text && h("section.whole", h("h2", "Previously"), h("blockquote", text));
}

export function trader({ gear, restocks_in: weeks, spare }) {
  const ware = (each) => {
    const [offer] = offers({ command: "buy", target: each.name });
    return h(
      "div.card",
      h("h3", capital(each.name), " ", chip(`${each.cost} supplies`)),
      h("p.faint", each.text),
      offer && offered(offer, `Buy the ${each.name}`),
    );
  };
  const carried = now.state.roster.filter((each) => each.gear).map((each) => `${each.name} has the ${each.gear}.`);
  const stored = spare.length > 0 ? ` In the stores: ${spare.join(", ")}.` : "";
  return h(
    "section.whole",
    h("h2", "The trader"),
    h("p.faint", `New stock in ${counted(weeks, "week")}. Gear is handed over on a Reaper's own page.${stored}`),
    h("div.cards", gear.map(ware)),
    carried.length > 0 && h("p", carried.join(" ")),
  );
}

const noCamp = () => [h("p", "The story begins with the first job."), link("See the jobs", "jobs")];
const HEADINGS = { here: "In camp", reaper: "With the Reapers", gone: "Gone", dead: "Dead" };

export function people() {
  if (!now.state.camp) return noCamp();
  const found = screen("people");
  if (!found?.people) return loading(found);
  const person = (each) => [
    h("dt", `${each.name}, ${each.trade}`),
    h("dd", capital(each.fate || each.came + (each.brought_by ? `, and was brought in by ${each.brought_by}` : ""))),
  ];
  return Object.entries(HEADINGS).map(([status, heading]) => {
    const some = found.people.filter((each) => each.status === status);
    return some.length > 0 && section(`${heading}: ${some.length}`, h("dl.aims", some.map(person)));
  });
}

const TONES = { overrun: "bad", haunted: "bad", cleared: "good" };

function sketch(places) {
  const track = ({ at: [x, y], visits }) =>
    svg("path", { d: `M50 50L${x} ${y}`, class: visits ? "track worn" : "track" });
  const place = ({ at: [x, y], state }, n) => [
    svg("circle", { cx: x, cy: y, r: 5, class: TONES[state] ?? state }),
    svg("text", { x, y: y + 1.8 }, String(n + 1)),
  ];
  return svg(
    "svg",
    { viewBox: "0 0 100 100", class: "district", role: "img", "aria-label": "The district" },
    places.map(track),
    svg("rect", { x: 40, y: 45, width: 20, height: 10, rx: 2 }),
    svg("text", { x: 50, y: 51.8 }, "Camp"),
    places.map(place),
  );
}

export function district() {
  if (!now.state.camp) return noCamp();
  const found = screen("district");
  if (!found?.places) return loading(found);
  const place = (each, n) =>
    h(
      "div.card",
      h("h3", `${n + 1}. ${each.name}`),
      h("p.chips", chip(each.site), chip(each.state, TONES[each.state]), each.visits > 0 && chip(counted(each.visits, "visit"))),
      each.scars.length > 0 && h("p.faint", each.scars.join(" ")),
    );
  return [
    section("The district", sketch(found.places)),
    found.foes.map((foe) => section(`The foe of season ${foe.season}: ${foe.name}`, h("p.tale", foe.told.join(" ")))),
    h("section.whole", h("h2", "Its places"), h("div.cards", found.places.map(place))),
  ];
}
