// The table, to scale. One unit is one inch, and north is up.

import { h, svg } from "./dom.js";
import { lettering } from "./lettering.js";

const PADLOCK = "M-.4 -.05h.8v.6h-.8zM-.25 -.05v-.25a.25 .25 0 0 1 .5 0v.25";

// `marked` names the entry points and places where something has just come on.
export function map(briefing, marked = [], { wave, lure } = {}) {
  const [width, depth] = briefing.table;
  const unit = Math.max(width, depth) / 24;
  const spot = ([x, y]) => [x, depth - y];
  const label = ([x, y], text, kind, size = 1.25) =>
    svg("text", { x, y, class: kind, "font-size": size * unit, dy: "0.35em" }, text);
  const mark = (each) => (marked.includes(each.name) ? " marked" : "");
  const edge = 1.9 * unit;
  const { keep, room } = lettering([-edge, -edge, width + edge, depth + edge]);
  const grid = [];
  for (let x = 6; x < width; x += 6) grid.push(`M${x} 0V${depth}`);
  for (let y = 6; y < depth; y += 6) grid.push(`M0 ${depth - y}H${width}`);

  const places = briefing.drawn.map((index) => briefing.places[index]);
  const shape = (place) => {
    const [[x, y], [wide, deep]] = [spot(place.at), place.size];
    const kind = briefing.exits.includes(place.name) ? "exit" : (place.kind ?? "marker");
    const round = ["wood", "water"].includes(kind) ? Math.min(wide, deep) / 3 : 0.15;
    const box = { x: x - wide / 2, y: y - deep / 2, width: wide, height: deep, rx: round };
    return svg("rect", { ...box, class: `place ${kind}${mark(place)}${place.locked ? " locked" : ""}` });
  };
  // A letter that had to stand aside has a line to its place.
  const letter = (place) => {
    const own = spot(place.at);
    const at = room(own, place.label + (place.locked ? "L" : ""), 1.25 * unit);
    const aside = Math.hypot(at[0] - own[0], at[1] - own[1]) > 0.5 * unit;
    const shift = place.locked ? 0.5 * unit : 0;
    const lock = `translate(${at[0] + 0.5 * place.label.length * unit} ${at[1]}) scale(${unit})`;
    return svg(
      "g",
      { class: "letter" },
      aside && svg("path", { class: "leader", d: `M${own}L${at}` }),
      label([at[0] - shift, at[1]], place.label, "letter"),
      place.locked && svg("path", { class: "lock", transform: lock, d: PADLOCK }),
    );
  };
  const entry = (point) => {
    const [cx, cy] = spot(point.at);
    const r = (mark(point) ? 1.7 : 1.1) * unit;
    keep([cx, cy], 2 * r, 2 * r);
    return svg(
      "g",
      { class: `entry ${point.state ?? ""}${mark(point)}` },
      svg("circle", { cx, cy, r }),
      label([cx, cy], point.label, null, (1.3 * r) / unit),
    );
  };
  const start = (at) => {
    const [x, y] = keep(spot(at), 4.4 * unit, 1.8 * unit);
    const box = {
      x: x - 2.2 * unit,
      y: y - 0.9 * unit,
      width: 4.4 * unit,
      height: 1.8 * unit,
      rx: 0.9 * unit,
    };
    return svg("g", { class: "start" }, svg("rect", box), label([x, y], "TEAM"));
  };
  // A word beside a spot, `far` toward the middle of the table.
  const note = (name, text, kind, far = 2.6) => {
    const found = [...briefing.entries, ...briefing.places].find((each) => each.name === name);
    if (!found) return null;
    const [cx, cy] = spot(found.at);
    const size = kind === "way" ? 1.25 : 1.8;
    const at = room([cx, cy + (cy < depth / 2 ? far : -far) * unit], text, size * unit);
    const ring = kind !== "way" && svg("circle", { cx, cy, r: 1.8 * unit });
    return svg("g", { class: `note ${kind}` }, ring, label(at, text, null, size));
  };
  // Whatever cannot stand aside takes its room first.
  const fixed = [briefing.starts.map(start), briefing.entries.map(entry)];
  const coming = wave ? `, with the next wave at ${wave.where}` : "";
  const about = `Map, ${width} by ${depth} inches${marked.length ? `, marking ${marked.join(" and ")}` : ""}`;
  return svg(
    "svg",
    {
      class: "map",
      role: "img",
      "aria-label": about + coming,
      viewBox: `${-edge} ${-edge} ${width + 2 * edge} ${depth + 2 * edge}`,
    },
    svg("rect", { class: "cloth", width, height: depth }),
    svg("path", { class: "grid", d: grid.join("") }),
    places.map(shape),
    fixed,
    places.map(letter),
    briefing.exits.map((name) => note(name, "EXIT", "way", -2)),
    lure && note(lure.where, "LURE", "lure", lure.where === wave?.where ? 4.8 : 3),
    wave && note(wave.where, `WAVE +${wave.count}`, "wave", 3),
  );
}

export function key(briefing) {
  const line = (each, kind) =>
    h(
      "li",
      h(`b.${kind}`, each.label),
      h("span", each.text, each.state && each.state !== "open" && h("b.state", ` Now ${each.state}.`), h("small", ` at ${each.at.join(", ")}`)),
    );
  return [
    h(
      "ul.key",
      briefing.places.map((each) => line(each, "letter")),
      briefing.entries.map((each) => line(each, "number")),
    ),
    h("p.faint", 'North is up. Positions are inches east, then north, and the grid is 6".'),
  ];
}
