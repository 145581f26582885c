// The sections beside the chat, and the tabs that lead to them.

import { button, byId, h, icon, refill } from "./dom.js";
import { money } from "./formats.js";
import { leave } from "./groups.js";
import { showLatest } from "./log.js";
import { account } from "./views/account.js";
import { chart } from "./views/chart.js";
import { board } from "./views/decision.js";
import { diary, logging } from "./views/diary.js";
import { facts } from "./views/facts.js";
import { labs } from "./views/labs.js";
import { prose } from "./views/prose.js";
import { shoppingList } from "./views/shopping.js";
import { week } from "./views/week.js";

const LABELS = "I go by the listed ingredients, and brands differ, so check the labels.";

const summary = ({ plan, currency }) => `For ${plan.people}, about ${money(plan.cost, currency)} for the amounts used. ${LABELS}`;
const planIt = (chat) => (chat.room ? "Plan our week" : "Plan my week");

const PANELS = {
  decision: {
    tab: "Board",
    title: "Where we stand",
    draw: (reply, chat) => (reply.decision ? board(reply, chat) : empty("decision", reply, chat, "What shall we have for dinner?")),
    below: (chat) => button(".link", () => leave(chat), "Leave this group"),
  },
  plan: {
    tab: "Week",
    title: "The week",
    draw: (reply, chat) => (reply.plan ? [h("p.faint", summary(reply)), week(reply, chat), saying(chat, "Print the plan", "Add the plan to my calendar")] : empty("plan", reply, chat, planIt(chat))),
  },
  shopping: {
    tab: "List",
    title: "Shopping list",
    draw: (reply, chat) => (reply.shopping ? [h("p.faint", reply.blocks?.[0].text), shoppingList(reply, chat), h("p.faint", LABELS), saying(chat, "Shopping list for the plan")] : empty("shopping", reply, chat, planIt(chat))),
  },
  diary: {
    tab: "Diary",
    title: "Your diary",
    draw: (reply, chat) => [reply.diary ? diary(reply, chat) : prose(reply.text), reply.charts?.map(chart)],
    below: (chat) => [logging(chat), saying(chat, "What does my diary suggest?", "Show my week")],
  },
  health: {
    tab: "Health",
    title: "Your health",
    draw: (reply, chat) =>
      reply.labs || reply.charts
        ? [reply.urgent && h("div.urgent", prose(reply.text.split("\n\n")[0])), reply.labs && labs(reply), reply.charts?.map(chart), saying(chat, "Which foods should I eat?", "My daily targets")]
        : empty("health", reply, chat, "I'd like to enter lab results"),
  },
  profile: { tab: "You", title: "What Ladle knows", draw: facts, below: account },
};

const saying = (chat, ...texts) => h("div.chips", texts.map((text) => button(".chip", () => (chat.say(text), bringUpChat()), text)));
const empty = (picture, reply, chat, text) => h("div.empty", icon(picture), prose(reply.text), saying(chat, text));
/** Drawn as usual, it would pass for an empty plan or a profile with no allergies. */
const failed = (name, chat) => h("div.empty", icon(name), h("p", "This could not be loaded."), button(".chip", () => chat.live.retry(name), "Try again"));

let shown = {};

function goTo(tab) {
  location.hash = new URLSearchParams(Object.entries({ room: shown.chat.room, tab: tab !== "chat" && tab }).filter(([, value]) => value));
}

export const isChatHidden = () => !byId("chat").offsetWidth;
export const bringUpChat = () => isChatHidden() && goTo("chat");

/** Which one is open is in the address, so that Back and a reload do what they should. */
export function showPanel(chat, asked) {
  const names = chat.room ? ["decision", "plan", "shopping"] : ["plan", "shopping", "diary", "health", "profile"];
  const chosen = names.includes(asked) ? asked : "chat";
  if (shown.chat === chat && shown.chosen === chosen) return;
  const panel = PANELS[chosen];
  const tab = (name) => button(".tab", () => goTo(name), { "aria-current": name === chosen && "page", "data-key": name }, icon(name), PANELS[name]?.tab ?? "Chat");
  shown = { chat, chosen };
  document.body.dataset.tab = chosen;
  refill(byId("tabs"), ["chat", ...names].map(tab));
  refill(byId("panel"), panel && [h("h2", { id: "panel-title" }, panel.title), chat.live.show(chosen, (reply) => (reply.error ? failed(chosen, chat) : panel.draw(reply, chat))), panel.below?.(chat)]);
  showLatest();
  if (document.activeElement === document.body) byId(panel ? "panel" : "scroller").focus({ preventScroll: true });
}
