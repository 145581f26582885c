import { h } from "../dom.js";
import { capitalised, day, exact, figure } from "../formats.js";

const FLAGS = { low: "Low", normal: "In range", high: "High", unknown: "No range" };

export function labs({ labs }) {
  function row(lab) {
    const value = lab.value == null ? lab.finding : `${lab.bound ?? ""}${exact(lab.value)} ${lab.unit}`;
    const flag = h(`span.tag.${lab.flag}`, lab.critical ? `Critically ${lab.flag}` : FLAGS[lab.flag]);
    const notes = [usual(lab), day(lab.date, { dateStyle: "medium" }), lab.note].filter(Boolean).join(" · ");
    return h("li", h("div.row", h("strong", capitalised(lab.name), lab.who && ` (${lab.who})`), h("span", value, " ", flag)), scale(lab), h("p.faint", notes));
  }
  return h("ul.card.labs", labs.map(row));
}

export function foods({ foods }) {
  const gives = (keys) => keys.map((key) => [" ", h("span.tag", key.split("_").slice(0, -1).join(" "))]);
  return h("ul.card.labs", foods.map((food) => h("li", h("div.row", h("strong", capitalised(food.name)), h("span", gives(food.gives))), h("p.faint", `${food.portion} · ${figure(food.grams)} g`))));
}

export function usual({ low, high }) {
  if (low != null && low === high) return `Target ${exact(low)}`;
  if (low != null && high != null) return `Usual ${exact(low)} to ${exact(high)}`;
  return (low != null && `Usual from ${exact(low)}`) || (high != null && `Usual up to ${exact(high)}`);
}

/** The usual range takes the middle half, and what lies outside is squeezed, so that any value has a place. */
function scale({ value, low, high, flag }) {
  if (value == null || (low == null && high == null)) return null;
  const [from, to] = [low ?? 0, high ?? 2 * low];
  const [start, end] = [low == null ? 0 : 0.25, high == null ? 1 : 0.75];
  const squeezed = (beyond, edge) => 0.03 + (0.2 * beyond) / (beyond + (Math.abs(edge) || 1) / 2);
  const within = start + (end - start) * Math.min(1, Math.max(0, (value - from) / (to - from || 1)));
  const place = low != null && value < low ? start - squeezed(low - value, low) : high != null && value > high ? end + squeezed(value - high, high) : within;
  return h(`div.scale.${flag}`, { "aria-hidden": "true", "--start": start, "--end": end, "--place": place }, h("i"));
}
