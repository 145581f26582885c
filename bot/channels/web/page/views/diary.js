// A day of the diary, and advice from it.

import { button, h, icon } from "../dom.js";
import { capitalised, day, figure, weekday } from "../formats.js";

const PARTS = ["breakfast", "lunch", "snack", "dinner", "other", "exercise"];
const ANSWERS = { follow: "I'll do that", consider: "Maybe", ignore: "Not for me" };

export function diary({ diary }, chat) {
  function line({ id, text, energy_kcal }) {
    const label = `Remove ${text}`;
    const remove = button(".plain", () => chat.tap({ kind: "unlog", entry: id }, label), { "aria-label": label, title: label }, icon("close"));
    return h("li.row", h("span", capitalised(text)), energy_kcal != null && h("span.faint", `${figure(energy_kcal)} kcal`), remove);
  }

  const parts = Map.groupBy(diary.entries, ({ kind, meal }) => (kind === "exercise" ? kind : (meal ?? "other")));
  return h(
    "div.card.diary",
    h("h4", diary.who && `${capitalised(diary.who)}: `, `${weekday(diary.date)}, ${day(diary.date)}`),
    h("dl.totals", Object.entries(diary.totals).map(([key, value]) => total(key, value, diary))),
    PARTS.filter((part) => parts.has(part)).map((part) => h("div", h("h5", part), h("ul.entries", parts.get(part).map(line)))),
  );
}

function total(key, value, { targets, missing_nutrients }) {
  const [unit, ...name] = key.split("_").reverse();
  const { min, max } = targets[key] ?? {};
  const target = min ?? max;
  const aim = target != null && h("span.faint", min == null ? `Limit ${figure(max)}` : `Aim for ${[...new Set([min, max ?? min].map(figure))].join(" to ")}`);
  const bar = target != null && h("span.bar.accent", { "--share": Math.min(1, value / target) });
  return h("div", h("dt", capitalised(name.reverse().join(" "))), h("dd", missing_nutrients.includes(key) && "at least ", h("strong", figure(value)), ` ${unit}`, bar, aim));
}

export function logging(chat) {
  const what = h("input", { required: true, maxlength: 400, "aria-label": "What you had", placeholder: "two eggs and toast for breakfast" });
  function onsubmit(event) {
    event.preventDefault();
    chat.say(`Log: ${what.value}`);
    what.value = "";
  }
  return h("form.card", { onsubmit }, h("h3", "Add to it"), h("div.adding", what, h("button.solid", "Log")));
}

export function advice({ advice }, chat) {
  function card({ key, title, evidence }, place) {
    const choice = ([value, words]) =>
      button(".chip", () => chat.tap({ kind: "answer", advice: key, answer: value }, `${words}: ${title}`), { "aria-label": `${words}: ${title}` }, words);
    return h("li.card", h("h4", h("span.place", `${place + 1}. `), title), h("p", evidence), h("div.chips", Object.entries(ANSWERS).map(choice)));
  }
  return h("ol.repairs", advice.map(card));
}
