import { h, list } from "../dom.js";
import { capitalised, listed } from "../formats.js";

/** A tick shows at once, and reaches the server when it can: shops have poor signal. */
export function shoppingList({ shopping }, chat) {
  const waiting = new Map(chat.tapped("tick").map(({ food, ticked }) => [food, ticked]));
  const [tally, progress] = [h("span"), h("span.bar.green")];
  const boxes = [];

  function count() {
    const got = boxes.filter((box) => box.checked).length;
    tally.textContent = `${got} of ${boxes.length} ticked off`;
    progress.style.setProperty("--share", got / boxes.length || 0);
  }

  function line({ food, text, ticked, recipes, aisle }) {
    const onchange = () => (chat.tap({ kind: "tick", food, ticked: box.checked }), count());
    const box = h("input", { type: "checkbox", checked: waiting.get(food) ?? ticked, "data-key": food, onchange });
    if (aisle) boxes.push(box); // the rest are not counted in the heading either
    return h("li", h("label", { title: recipes.length > 0 && `For ${listed(recipes)}` }, box, h("span", text)));
  }

  const aisle = (name, content) => content && h("div.aisle", h("h4", capitalised(name)), content);
  const aisles = [...Map.groupBy(shopping.items, (item) => item.aisle ?? "check that you have")];
  const node = h(
    "div.card.shopping",
    shopping.items.some((item) => item.aisle) && h("p.tally", tally, progress),
    h(
      "div.aisles",
      aisles.map(([name, items]) => aisle(name, h("ul.lines", items.map(line)))),
      aisle("also", list("", shopping.extras)),
      aisle("as the recipe has it", list("", shopping.unread)),
      aisle("at home already", shopping.at_home.length > 0 && h("p.faint", capitalised(listed(shopping.at_home)))),
    ),
  );
  count();
  return node;
}
