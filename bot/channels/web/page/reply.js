// A reply: its paragraphs, with a view in place of those that one can stand in for, and then its buttons.

import { button, h } from "./dom.js";
import { found, invite } from "./groups.js";
import { chart } from "./views/chart.js";
import { board } from "./views/decision.js";
import { advice, diary } from "./views/diary.js";
import { facts } from "./views/facts.js";
import { code, downloads } from "./views/files.js";
import { foods, labs } from "./views/labs.js";
import { leftovers, marked } from "./views/leftovers.js";
import { cards, repairs } from "./views/meals.js";
import { prose } from "./views/prose.js";
import { recipe } from "./views/recipe.js";
import { shoppingList } from "./views/shopping.js";
import { week } from "./views/week.js";

const VIEWS = { meals: cards, recipe, repairs, foods, labs, diary, advice, leftovers, buttons: () => null };
/** These change after they are shown. So only the latest is drawn, as it now stands, and earlier ones fold away. */
const LIVE = {
  plan: { at: "plan", draw: week, earlier: "The plan as it was" },
  shopping: { at: "shopping", draw: shoppingList, earlier: "The list as it was" },
  decision: { at: "decision", draw: board, earlier: "The board as it was" },
  facts: { at: "profile", draw: facts, earlier: "What I knew then" },
};

const blocksOf = (reply) => reply.blocks ?? reply.text.split("\n\n").map((text) => ({ text }));
const isPart = (reply, view) => view === "plan" && reply.plan && !reply.plan.whole;

export const liveViews = (reply) => blocksOf(reply).flatMap(({ view }) => (view in LIVE && !isPart(reply, view) ? [view] : []));

/** `hosted` names the live views of which it has the latest. */
export function drawReply(reply, chat, hosted = []) {
  const blocks = blocksOf(reply);

  function draw({ text, view }, place) {
    if (!view) return text === reply.code ? code(text) : prose(text);
    if (blocks.findIndex((each) => each.view === view) < place) return null;
    if (view in VIEWS) return VIEWS[view](reply, chat);
    if (isPart(reply, view)) return week(reply, chat);
    const { at, draw, earlier } = LIVE[view];
    const folded = () => h("details.earlier", h("summary", earlier), blocks.filter((each) => each.view === view).map((each) => prose(each.text)));
    return hosted.includes(view) ? chat.live.show(at, (now) => (now[view] ? draw(now, chat) : folded())) : folded();
  }

  const views = blocks.map((each) => each.view).filter(Boolean);
  const chips = (reply.buttons ?? []).filter((each) => !views.includes(each.view));
  return h(
    `div.reply${reply.urgent ? ".urgent" : reply.error ? ".refused" : ""}`,
    h(chat.room ? "h3.speaker.ladle" : "h3.unseen", "Ladle"),
    blocks.map(draw),
    !views.includes("leftovers") && marked(reply),
    reply.charts?.map(chart),
    downloads(reply),
    h("div.chips.next", chips.map(({ label, tap }) => button(".chip", () => chat.tap(scaled(tap, chat), label), label)), onward(reply, chat)),
  );
}

const scaled = (tap, chat) => (tap.kind === "say" ? { ...tap, servings: chat.servings.get(tap.recipe) } : tap);

function onward({ points_to }, chat) {
  if (points_to === "private") return h("a.chip", { href: "#" }, "Chat in private");
  return points_to === "group" && button(".chip", () => (chat.room ? invite(chat) : found()), chat.room ? "Invite" : "New group");
}
