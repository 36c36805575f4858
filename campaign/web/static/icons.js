// Small pictures: the tabs' line drawings, and the faces of a die.

import { svg } from "./dom.js";

const LINES = {
  table: "M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 1 0 .01 0",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  charts: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  more: "M4 7h16M4 12h16M4 17h16",
  jobs: "M6 21V4h13l-3 4 3 4H6",
  team: "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
  camp: "M2 20h20L12 4zM8.5 20l3.5-6 3.5 6",
  rumours: "M4 5h16v11h-9l-4 4v-4H4z",
};
// Each face's pips, numbered across a grid of three by three.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

const picture = (kind, ...parts) =>
  svg("svg", { class: kind, viewBox: "0 0 24 24", "aria-hidden": "true" }, parts);

export const icon = (name) => picture("icon", svg("path", { d: LINES[name] }));

export function pips(face) {
  const pip = (n) => svg("circle", { cx: 5 + 7 * (n % 3), cy: 5 + 7 * Math.floor(n / 3), r: 2.5 });
  return picture("pips", [...PIPS[face - 1]].map(Number).map(pip));
}
