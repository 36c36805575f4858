// Building the page. Every string becomes a text node, so a player's words are never markup.

const SVG = "http://www.w3.org/2000/svg";
export const SETTLING_MS = 300;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...shown(children));
  return element;
}

export const shown = (children) =>
  [children].flat(Infinity).filter((child) => child !== false && child != null && child !== "");

// h("p.quiet", {title: "x"}, "text"). The attributes may be left out.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  const element = filled(document.createElement(tag), attributes, rest);
  element.classList.add(...classes.filter(Boolean));
  return element;
}

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

// When each button on show first appeared. One that has just changed ignores the end of a double tap.
let since = new Map();
let before = new Map();

export function beginDrawing() {
  [before, since] = [since, new Map()];
}

// `identity` tells apart two buttons that look alike.
export function button(label, action, { kind = "", identity = "", name, pressed, disabled } = {}) {
  const element = h(`button.${kind}`, { type: "button", "aria-label": name, disabled }, label);
  if (pressed !== undefined) element.setAttribute("aria-pressed", String(pressed));
  const key = `${identity}:${name ?? element.textContent}`;
  const appeared = before.get(key) ?? performance.now();
  since.set(key, appeared);
  element.dataset.key = name ?? element.textContent;
  element.addEventListener("click", () => performance.now() - appeared >= SETTLING_MS && action());
  return element;
}

export const link = (label, hash, kind = "") => h(`a.button.${kind}`, { href: `#${hash}` }, label);
export const row = (...children) => h("div.row", children);
export const section = (title, ...children) => h("section", h("h2", title), children);
export const chip = (text, kind = "") => h(`span.chip.${kind}`, text);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
export const upTo = (low, high) => Array.from({ length: high - low + 1 }, (_, n) => low + n);
export const roll = ({ dice, needs }) =>
  counted(dice, "die", "dice") + (needs ? `, ${needs}${needs === 6 ? "" : "+"}` : "");

export function stepper(label, value, change, { name = label, identity = "", most = Infinity } = {}) {
  const step = (by, sign, word) =>
    button(sign, () => change(value + by), {
      kind: "step",
      name: `${word}: ${name}`,
      identity,
      disabled: value + by < 0 || (by > 0 && value >= most),
    });
  return h(
    `div.stepper.${value ? "some" : ""}`,
    h("span.label", label),
    step(-1, "−", "Fewer"),
    h("b", String(value)),
    step(1, "+", "More"),
  );
}

// What he has typed and not yet sent, by its field's label. It outlasts a redraw and a refusal.
export const typed = new Map();

// `submit` gives the reply. Its redraw finds the field empty, unless what was typed is refused.
export function field(label, submit, verb, value = "") {
  const oninput = () => typed.set(label, input.value);
  const how = { type: "text", autocomplete: "off", enterkeyhint: "done", "data-key": label, oninput };
  const input = h("input", { ...how, value: typed.get(label) ?? value });
  const onsubmit = (event) => {
    event.preventDefault();
    submit(input.value, { spends: label });
  };
  return h("form.field", { onsubmit }, h("label", h("span", label), input), h("button.main", verb));
}
