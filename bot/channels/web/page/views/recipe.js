import { causeOf, dialog } from "../dialogs.js";
import { button, h, icon, refill } from "../dom.js";
import { exact } from "../formats.js";
import { allergens, bars, figures, notes, stars } from "./meals.js";
import { picture } from "./pictures.js";
import { prose } from "./prose.js";

const MOST_SERVINGS = 100;

/** The server does the scaling, since it knows that half of 1/8 tsp is a pinch. */
export function recipe({ meals: [meal], currency }, chat) {
  const [serves, lines, problem] = [h("output"), h("ul.lines"), h("p.problem", { role: "alert" })];
  const boxes = [];
  let wanted = Math.round(meal.serves);
  chat.servings.delete(meal.id);

  function show(scaled) {
    serves.textContent = `Serves ${exact(scaled.serves ?? 0)}`;
    const heading = ({ section }, place) => section && section !== scaled.ingredients[place - 1]?.section && h("strong", section);
    const box = (place) => (boxes[place] ??= h("input", { type: "checkbox" }));
    refill(lines, scaled.ingredients.map((line, place) => h("li", heading(line, place), h("label", box(place), h("span", line.text)))));
  }

  async function scale(step) {
    const servings = (wanted = Math.min(MOST_SERVINGS, Math.max(1, wanted + step)));
    const reply = await chat.glance({ kind: "peek", recipe: meal.id, servings }).catch((error) => ({ text: causeOf(error) }));
    if (servings !== wanted) return;
    problem.textContent = reply.meals?.length ? "" : reply.text;
    if (!reply.meals?.length) return;
    show(reply.meals[0]);
    chat.servings.set(meal.id, servings);
  }

  const stepper = (step, label, name) => button(".plain", () => scale(step), { "aria-label": label }, icon(name));
  show(meal);
  return h(
    "div.card.recipe",
    h("div.head", picture(meal), h("div", h("h4", meal.title), figures(meal, currency))),
    meal.about && h("p.about", meal.about),
    notes(meal),
    allergens(meal),
    h(
      "div.halves",
      h("div", h("div.row", h("h5", "Ingredients"), meal.serves != null && h("div.stepper", stepper(-1, "Fewer servings", "minus"), serves, stepper(1, "More servings", "plus"))), problem, lines),
      h("div", meal.steps.length > 0 && [h("div.row", h("h5", "Method")), h("ol.steps", meal.steps.map((step) => h("li", step)))]),
    ),
    h("div.halves.closing", h("div", h("h5", "In a serving"), bars(meal)), h("div", h("h5", "How was it?"), stars(meal, chat))),
  );
}

/** In a window, so that the chat stays where it is, and nobody else in a room is bothered. */
export async function peek(meal, chat, servings) {
  const content = h("div.stack", h("p.faint", "Loading…"));
  dialog(meal.title, content, { wide: true });
  const reply = await chat.glance({ kind: "peek", recipe: meal.id, servings }).catch((error) => ({ text: causeOf(error) }));
  const said = (reply.blocks ?? [reply]).filter(({ view }) => !view).map(({ text }) => prose(text));
  refill(content, h("h3.unseen", "Recipe"), reply.meals?.length > 0 && recipe(reply, chat), said);
}
