// The horde and what can be done about it: waves, blips, lures, things to work and hard choices.

import { chip, counted } from "./dom.js";
import { now, offered, offers } from "./umpire.js";

export function nasty({ name, type, count, lives, hurt }) {
  if (!name) return counted(count, type);
  return lives > 1 || hurt > 0 ? `${name}: ${counted(lives, "life", "lives")}` : name;
}

export function pressure({ wave, lure, work }) {
  const begun = work.filter(({ progress: [done] }) => done > 0);
  return [
    wave && chip(`wave of ${wave.count}${wave.entry ? " at" : ","} ${wave.where}`, "bad"),
    lure && chip(`lure: ${lure.where}, to turn ${lure.last_turn}`, "good"),
    begun.map(({ place, progress }) => chip(`${place} ${progress.join("/")}`, "good")),
  ];
}

export function revealButton() {
  const [offer] = offers({ command: "reveal" });
  return offer && offered(offer, "Reveal", { name: offer.text });
}

// What a hard choice is about: whatever was told last before its answers.
export function dilemma({ key }) {
  const { news } = now.snapshot;
  return key === "choice" && news.filter((event) => event.tone === "tale").pop()?.text;
}

// What each answer to a hard choice costs, as it was told just before the question.
export function prices({ key, options }) {
  const told = key === "choice" ? now.snapshot.news.filter((event) => event.kind === "choice_offered") : [];
  return told.slice(-options.length).map((event) => event.text);
}
