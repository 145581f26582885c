import { button, h, icon } from "../dom.js";
import { capitalised, day, duration, figure, money, now, weekday } from "../formats.js";
import { notes } from "./meals.js";
import { picture } from "./pictures.js";
import { peek } from "./recipe.js";

const SLOTS = ["breakfast", "lunch", "snack", "dinner"];
const QUARTERS = ["", "¼", "½", "¾"];

const portion = (servings) => (servings * 4) % 1 ? figure(servings) : `${Math.floor(servings) || ""}${QUARTERS[(servings * 4) % 4]}`;

export function week({ plan, currency }, chat) {
  const slots = SLOTS.filter((slot) => plan.days.some(({ meals, notes }) => slot in notes || meals.some((meal) => meal.slot === slot)));

  function row({ date, meals, totals, cost, notes: gaps }) {
    const sums = [totals.energy_kcal > 0 && `${figure(totals.energy_kcal)} kcal`, cost > 0 && money(cost, currency)];
    const head = h("div.date", h("h4", weekday(date), " ", h("small", day(date))), sums.map((sum) => sum && h("span.faint", sum)));
    return h(date === now().slice(0, 10) ? "li.today" : "li", head, slots.map((slot) => cell(date, slot, meals.filter((meal) => meal.slot === slot), gaps[slot], chat)));
  }

  return h("ol.week", { "--slots": slots.length }, plan.days.map(row));
}

function cell(date, slot, dishes, note, chat) {
  const main = dishes.find(({ role }) => role === "main") ?? dishes[0];
  if (!main) return h("div.sitting.vacant", h("p.slot", slot), h("p.faint", capitalised(note ?? "nothing planned")));
  const when = `${slot} on ${weekday(date)}`;
  const open = (dish, classes) => button(classes, () => peek(dish, chat, Math.max(1, Math.round(dish.serves))), { "data-key": `${dish.id} ${date} ${slot}` }, dish.title);
  const tool = (name, label, tap, more) =>
    button(".plain", () => chat.tap({ kind: name, date, slot, ...tap }, label), { "aria-label": label, title: label, "data-key": `${name} ${date} ${slot}`, ...more }, icon(name));
  const details = [
    main.leftovers_of ? `Left from ${weekday(main.leftovers_of)}` : main.minutes != null && duration(main.minutes),
    main.servings !== 1 && `${portion(main.servings)}\u00a0${main.servings > 1 ? "servings" : "serving"}`,
    main.cook && `${main.cook} cooks`,
  ];
  return h(
    main.pinned ? "div.sitting.pinned" : "div.sitting",
    h("p.slot", picture(main), capitalised(slot)),
    open(main, ".dish"),
    dishes.filter((dish) => dish !== main).map((dish) => open(dish, ".dish.side")),
    dishes.map(notes),
    h("div.row", h("span.faint", details.filter(Boolean).join(" · ")), h("span.tools", tool("swap", `Swap ${when}`), tool("pin", `${main.pinned ? "Unpin" : "Pin"} ${when}`, { pinned: !main.pinned }))),
  );
}
