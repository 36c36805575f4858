// Pieces that several screens share.

import { chip, counted, h } from "./dom.js";
import { now } from "./umpire.js";

const ONE = { supplies: "supply", people: "person" };

export const loading = (found, text = "One moment…") =>
  h(found?.error ? "p.bad" : "p.loading", found?.error ?? text);

export function campLine() {
  const camp = now.state.camp;
  const gauge = (what) => h(`p.${what}`, h("b", String(camp[what])), what);
  return (
    camp &&
    (camp.fallen
      ? h("p.bad", "The camp has fallen. The next job founds another.")
      : h("div.gauges", ["supplies", "people", "threat"].map(gauge)))
  );
}

// It stays in view down a list of things to buy.
export function purse() {
  const held = counted(now.state.camp.supplies, "supply", "supplies");
  return h("p.purse.loud", `The camp has ${held}.`);
}

export function change(amounts) {
  const parts = Object.entries(amounts).filter(([, amount]) => amount);
  const part = ([what, amount]) =>
    chip(
      `${amount > 0 ? "+" : "−"}${Math.abs(amount)} ${(Math.abs(amount) === 1 && ONE[what]) || what}`,
      amount > 0 === (what === "threat") ? "bad" : "good",
    );
  return parts.length ? parts.map(part) : chip("nothing");
}
