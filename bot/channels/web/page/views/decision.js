import { button, h, icon, list } from "../dom.js";
import { capitalised, listed, weekday } from "../formats.js";
import { allergens, figures, notes, reasons } from "./meals.js";
import { picture } from "./pictures.js";
import { peek } from "./recipe.js";

const STANDS = { backers: "is for it", willing: "would eat it", against: "is against" };

export function board({ decision, meals, currency }, chat) {
  function candidate(standing, place) {
    const meal = meals.find(({ id }) => id === standing.id);
    const act = (stand, tap, label, ...content) =>
      button(stand ? ".chip" : ".link", () => chat.tap({ recipe: meal.id, ...tap }, label), { "aria-label": label, "aria-pressed": stand && `${standing[stand].includes(chat.ownName())}`, "data-key": label }, content);
    const people = Object.entries(STANDS).flatMap(([stand, words]) => standing[stand].map((name) => h(`span.tag.${stand}`, `${name} ${words}`)));
    return h(
      "li.candidate",
      h("div.head", picture(meal), h("h5", button(".dish", () => peek(meal, chat), !decision.closed && h("span.place", `${place + 1}. `), meal.title))),
      figures(meal, currency),
      standing.side && h("p", `With ${standing.side} on the side for ${listed(standing.side_for)}.`),
      notes(meal),
      reasons(meal),
      allergens(meal),
      h("div.votes", list(".reasons", standing.remarks), list(".chips", people), h("span.bar.green", { "--share": standing.backers.length / decision.counted.length || 0 })),
      !decision.closed &&
        h(
          "div.chips",
          act("backers", { kind: "vote" }, `Yes to ${meal.title}`, icon("tick"), "Yes"),
          act("against", { kind: "vote", stance: "objects" }, `No to ${meal.title}`, "No"),
          act(null, { kind: "settle" }, `Settle on ${meal.title}`, "Settle"),
        ),
    );
  }

  const note = (label, names) => names.length > 0 && h("p.faint", `${label}: ${listed(names)}`);
  return h(
    decision.closed ? "div.card.board.closed" : "div.card.board",
    h("div.row", h("h4", `${capitalised(decision.slot)} on ${weekday(decision.date)}`), h("span.tag", decision.closed ? "Agreed" : "Deciding")),
    h("ol", decision.candidates.map(candidate)),
    h("div", note("At the table", decision.counted), note("Out", decision.away), !decision.closed && note("Not heard from", decision.silent), note("Allergies unknown", decision.allergies_unknown)),
  );
}
