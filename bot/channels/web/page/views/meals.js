// Meal cards, and the parts that a recipe and the board share with them.

import { button, h, icon, list } from "../dom.js";
import { capitalised, duration, figure, money } from "../formats.js";
import { picture } from "./pictures.js";

/** An adult's reference intakes for a day, as on European labels; fibre is the UK's figure. */
const BARS = [
  ["Protein", "protein_g", 50],
  ["Carbs", "carbohydrate_g", 260],
  ["Fat", "fat_g", 70],
  ["Fibre", "fibre_g", 30],
  ["Sodium", "sodium_mg", 2400],
];
const CRITIQUES = ["Quicker", "Cheaper", "Lighter"];
const LIGHTS = { green: "low", amber: "medium", red: "high" };

export function figures(meal, currency) {
  const energy = meal.nutrients.energy_kcal;
  return list(".figures", [
    meal.minutes != null && [icon("clock"), duration(meal.minutes)],
    meal.cost != null && [icon("cost"), money(meal.cost, currency), h("span.unseen", " a serving")],
    energy != null && [icon("energy"), `${figure(energy)} kcal`],
  ].filter(Boolean));
}

export function bars({ nutrients, lights }) {
  function bar([name, key, reference]) {
    const value = nutrients[key];
    const said = value == null ? "" : `, ${Math.round((100 * value) / reference)}% of a day${lights[key] ? `, ${LIGHTS[lights[key]]} for its weight` : ""}`;
    const amount = value == null ? "unknown" : `${figure(value)} ${key.split("_").at(-1)}`;
    const fill = h(`span.bar${lights[key] ? `.${lights[key]}` : ""}`, { "--share": Math.min(1, (value ?? 0) / reference) });
    return h("div", { title: `${name}: ${amount}${said}` }, h("dt", name), h("dd", fill, amount, h("span.unseen", said)));
  }
  return h("dl.bars", BARS.map(bar));
}

export const allergens = (meal) => meal.allergens.length > 0 && h("p.allergens", "Contains ", meal.allergens.map((name) => [h("span.tag", name), " "]));
export const notes = (meal) => list(".notes", meal.notes ?? []);

export function reasons({ reason, why }) {
  return [reason && h("p.reason", reason), why.length > 0 && h("details.why", h("summary", "Why this one"), list(".reasons", why))];
}


/** One stop for the keyboard, with the arrows between the stars. */
export function stars(meal, chat) {
  function show(count) {
    nodes.forEach((node, place) => {
      node.classList.toggle("lit", place < count);
      Object.assign(node, { ariaPressed: place + 1 === count, tabIndex: place + 1 === (count || 1) ? 0 : -1 });
    });
  }
  const words = (count) => `${count} ${count > 1 ? "stars" : "star"}`;
  const rate = (count) => (show(count), chat.tap({ kind: "rate", recipe: meal.id, stars: count }, `${words(count)} for ${meal.title}`));
  const nodes = [1, 2, 3, 4, 5].map((count) => button(".star", () => rate(count), { "aria-label": words(count), title: words(count) }, icon("star")));
  function onkeydown({ key, target }) {
    ({ ArrowLeft: target.previousSibling, ArrowRight: target.nextSibling })[key]?.focus();
  }
  show(Math.round(chat.starsFor(meal.id)));
  return h("div.stars", { role: "toolbar", "aria-label": `Rate ${meal.title}`, onkeydown }, nodes);
}

function critiques(meal, chat) {
  const label = (text) => `${text} than ${meal.title}`;
  const critique = (text) => button("", () => chat.tap({ kind: "say", text, recipe: meal.id }, label(text)), { "aria-label": label(text) }, text);
  return h("div.critiques", CRITIQUES.map(critique));
}

export function cards({ meals, currency }, chat) {
  const open = (meal) => chat.tap({ kind: "open", recipe: meal.id }, `Show me ${meal.title}`);
  const card = (meal, place) =>
    h(
      "li.card.meal",
      h("div.head", picture(meal), h("h4", h("span.place", `${place + 1}. `), meal.title)),
      figures(meal, currency),
      meal.about && h("p.about", meal.about),
      notes(meal),
      reasons(meal),
      h("div.foot", allergens(meal), bars(meal), h("div.row", button(".solid", () => open(meal), { "aria-label": `Recipe for ${meal.title}` }, "Recipe"), stars(meal, chat)), critiques(meal, chat)),
    );
  return h("ol.cards", meals.map(card));
}

export function repairs({ repairs, buttons }, chat) {
  const taps = buttons.filter(({ view }) => view === "repairs");
  const way = ({ text, count, example }, place) =>
    h("li", button(".card.repair", () => chat.tap(taps[place].tap, capitalised(text)), h("span", capitalised(text), example && h("small.faint", `Such as ${example}`)), h("span.tag", `${count} ${count === 1 ? "meal" : "meals"}`)));
  return h("ol.repairs", repairs.map(way));
}
