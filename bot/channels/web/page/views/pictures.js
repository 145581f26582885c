import { svg } from "../dom.js";

/** By the kind of dish alone, since a picture of a food might be taken to say that it is in there. The names are ids in dishes.svg. */
const KINDS = Object.entries({
  salad: /salad|slaw|tabbouleh|fattoush/,
  taco: /taco|tostada|quesadilla|enchilada|fajita|wrap|burrito|shawarma/,
  pizza: /pizza|flatbread/,
  sandwich: /burger|sandwich|toastie|panini|bagel|\bbuns?\b/,
  noodles: /noodle|ramen|\bpho\b|udon|soba|laksa|pad thai|mein/,
  bake: /\bpie\b|\btart|quiche|crumble|gratin|bake\b|lasagn|casserole|moussaka/,
  pasta: /pasta|spaghetti|penne|linguine|macaroni|tagliatelle|orzo|gnocchi|rigatoni|fusilli|orecchiette/,
  curry: /curry|\bdh?al\b|masala|korma|biryani|paneer|dalna|sabzi|khichdi|aloo|tikka|bhaji/,
  soup: /soup|stew|chowder|chilli\b|bissara|broth|borscht|harira|sambar|rasam|tagine|sopa|crema|goulash|hotpot|minestr/,
  pancakes: /pancake|waffle|chilla|socca|dosa|fritter|cr[eê]pe/,
  porridge: /porridge|oats|muesli|granola|yoghurt|congee/,
  eggs: /omelette|frittata|huevos|kuku sabzi|tortilla esp|shakshuka|\beggs\b/,
  cake: /\bcake\b|pudding|brownie|muffin/,
  skewer: /skewer|kebab|satay|kofta|souvlaki/,
  drink: /smoothie|shake\b|lassi|glass of/,
  pan: /paella|risotto|pilaf|stir-fr|jambalaya|braise|beans|rice|arroz|hash/,
  toast: /toast\b|bread\b/,
});

/** What comes before "with" says most. */
export function picture({ title }) {
  const kindOf = (words) => KINDS.find(([, pattern]) => pattern.test(words.toLowerCase()))?.[0];
  const kind = kindOf(title.split(" with ")[0]) ?? "plate";
  return svg("svg.picture", { viewBox: "0 0 48 48", "aria-hidden": "true" }, svg("use", { href: `page/dishes.svg#${kind}` }));
}
