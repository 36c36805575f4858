// Where friends share a game: whose figures this device puts first.

import { button, h, row, section } from "./dom.js";
import { again, now } from "./umpire.js";

// A player's name is never this, since it cannot have a line break.
const HOSTILES = "\nhostiles";
const key = () => `player ${now.campaign}`;
const me = () => sessionStorage.getItem(key());

export const isMine = (figure) => (me() === HOSTILES ? figure.side === "hostile" : figure.player === me());
export const mineFirst = (figures) => [...figures.filter(isMine), ...figures.filter((each) => !isMine(each))];

export function whoAmI() {
  const { roster, game } = now.state;
  const players = new Set([...roster, ...(game?.figures ?? [])].map((each) => each.player).filter(Boolean));
  const choices = [...players, ...(game?.opposition === "player" ? [HOSTILES] : [])];
  const one = (name) => {
    const choose = () => {
      sessionStorage.setItem(key(), name === me() ? "\n" : name);
      again();
    };
    return button(name === HOSTILES ? "The hostiles" : name, choose, { pressed: name === me() });
  };
  return (
    choices.length > 0 &&
    section("Whose phone is this?", h("p.faint", "Their figures come first."), row(choices.map(one)))
  );
}
