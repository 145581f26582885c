import { button, h, icon, list } from "../dom.js";
import { capitalised } from "../formats.js";

const KINDS = {
  allergy: "Allergies and intolerances",
  diet: "Diets",
  dislike: "Dislikes",
  like: "Likes",
  limit: "Limits",
  condition: "Conditions",
  medicine: "Medicines",
  body: "Body",
  result: "Results",
  other: "Other",
};

export function facts({ facts = [] }, chat) {
  if (!facts.length) return h("p.card.faint", "Nothing yet. Tell me in the chat, or add something here.");

  function fact({ key, text, kind, who }) {
    const label = `Forget ${text}${who ? ` for ${who}` : ""}`;
    return h(`span.fact.${kind}`, capitalised(text), button(".plain", () => chat.tap({ kind: "forget", fact: key }, label), { "aria-label": label, title: label }, icon("close")));
  }

  const ofKind = (theirs, kind) => list(".chips", theirs.filter((each) => each.kind === kind).map(fact));
  const section = (title, chips) => chips && h("div", h("h5", title), chips);
  const person = ([who, theirs]) => h("div.card.person", h("h4", capitalised(who ?? "you")), Object.entries(KINDS).map(([kind, title]) => section(title, ofKind(theirs, kind))));
  return [...Map.groupBy(facts, ({ who }) => who)].map(person);
}
