// Finding room on the map for each label, so that none covers another.

const STEPS = [0, 1, -1, 2, -2, 3, -3];
const NEAREST_FIRST = STEPS.flatMap((across) => STEPS.map((down) => [across, down])).sort(
  (one, other) => Math.hypot(...one) - Math.hypot(...other),
);

// `bounds` is the left, top, right and bottom of the drawing.
export function lettering([left, top, right, bottom]) {
  const taken = [];
  const clashes = ([x, y], wide, high) =>
    taken.some((box) => Math.abs(box.x - x) < (box.wide + wide) / 2 && Math.abs(box.y - y) < (box.high + high) / 2);
  const keep = ([x, y], wide, high) => {
    taken.push({ x, y, wide, high });
    return [x, y];
  };
  // The nearest free spot to the one that is wanted.
  const room = ([x, y], text, size) => {
    const [wide, high] = [0.8 * size * text.length, 1.2 * size];
    const within = (value, low, most, span) => Math.min(Math.max(value, low + span / 2), most - span / 2);
    const spots = NEAREST_FIRST.map(([across, down]) => [
      within(x + across * size, left, right, wide),
      within(y + down * size, top, bottom, high),
    ]);
    return keep(spots.find((spot) => !clashes(spot, wide, high)) ?? spots[0], wide, high);
  };
  return { keep, room };
}
