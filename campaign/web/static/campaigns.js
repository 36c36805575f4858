// Beginning a campaign, and choosing among them.

import { counted, field, h, section } from "./dom.js";
import { doing, screen, send } from "./umpire.js";

async function open(command, args, how) {
  if ((await send(command, args, how))?.ok) location.hash = "";
}

function saved() {
  const found = screen("campaigns")?.campaigns ?? [];
  const about = (each) =>
    each.problem ?? `${counted(each.games_played, "game")}${each.shares_name ? `, ${each.file}` : ""}`;
  const one = (each) =>
    doing(
      [h("b", each.name), h("small", about(each))],
      "use",
      { file: each.file },
      { kind: "chart", pressed: each.current },
    );
  return found.length > 0 && section("Your campaigns", h("div.choices", found.map(one)));
}

export const campaigns = () => [
  saved(),
  section(
    "A new campaign",
    field("Its name", (name, how) => open("new", { name }, how), "Begin"),
  ),
];

export const welcome = () => [
  h(
    "section.hero",
    h("img", { src: "icon.svg", alt: "", width: 96, height: 96 }),
    h("h2.large", "Suit up"),
    h("p.tale", "You move the miniatures and roll the dice. This runs the zombies and keeps the books."),
    field("Name your campaign", (name, how) => open("new", { name }, how), "Begin", "Reapers"),
  ),
  saved(),
];
