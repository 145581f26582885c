// The conversation on the screen. An exchange is drawn again only when something about it has changed.

import { button, byId, h, list, refill } from "./dom.js";
import { drawReply, liveViews } from "./reply.js";
import { preview } from "./views/leftovers.js";
import { welcome } from "./views/welcome.js";

const LONG_TEXT = 300; // characters, past which a bubble scrolls

const log = byId("log");
const scroller = byId("scroller");

const isAtEnd = () => (log.lastElementChild?.offsetTop ?? 0) < scroller.scrollTop + scroller.clientHeight;

/** From its top, since a reply is often taller than the screen. */
export function showLatest(behavior = "instant") {
  scroller.scrollTo({ top: (log.lastElementChild?.offsetTop ?? 0) - 12, behavior });
}

byId("newer").onclick = () => (showLatest(), scroller.focus({ preventScroll: true }));
scroller.addEventListener("scroll", () => (byId("newer").hidden ||= isAtEnd()));

export function showConversation(chat) {
  const drawn = new WeakMap();
  const greeting = !chat.room && welcome(chat);
  let wasLoaded = false;

  function draw() {
    const wasAtEnd = isAtEnd();
    const hadFocus = log.contains(document.activeElement);
    const last = chat.exchanges.at(-1);
    const lastWas = drawn.get(last ?? chat)?.looks;
    const answered = chat.exchanges.filter((each) => each.reply && !each.reply.error);
    const offering = [answered.at(-1), answered.findLast((each) => each.own)];
    const hosts = new Map(answered.flatMap((each) => liveViews(each.reply).map((view) => [view, each])));
    const nodes = chat.exchanges.map((each) => {
      const hosted = [...hosts.keys()].filter((view) => hosts.get(view) === each);
      return node(each, { hosted, offers: offering.includes(each) && Boolean(last.reply) });
    });
    arrange(nodes.length || !chat.isLoaded ? nodes : [greeting].filter(Boolean));
    byId("earlier").hidden = !chat.hasEarlier;
    if (hadFocus && !log.contains(document.activeElement)) scroller.focus({ preventScroll: true });
    if (last && drawn.get(last).looks !== lastWas) {
      if (!wasLoaded || wasAtEnd || last.own) showLatest(wasLoaded ? "auto" : "instant");
      else byId("newer").hidden = false;
    }
    wasLoaded = chat.isLoaded;
  }

  function node(exchange, part) {
    const shown = drawn.get(exchange) ?? { node: h("article.exchange"), said: h("div.said"), answer: h("div.answer") };
    const looks = [exchange.text, exchange.speaker, exchange.progress, Boolean(exchange.reply)].join();
    if (!drawn.has(exchange)) shown.node.append(shown.said, shown.answer);
    if (shown.looks !== looks) refill(shown.said, said(exchange));
    if (!exchange.reply) refill(shown.answer, waiting(exchange));
    else if (shown.reply !== exchange.reply || shown.hosted !== `${part.hosted}`) {
      refill(shown.answer, drawReply(exchange.reply, chat, part.hosted), exchange.unsent && again(exchange));
    }
    shown.node.classList.toggle("aside", Boolean(chat.room) && isPuzzled(exchange.reply));
    shown.node.classList.toggle("own", exchange.own);
    shown.node.classList.toggle("offers", part.offers);
    drawn.set(exchange, Object.assign(shown, { looks, reply: exchange.reply, hosted: `${part.hosted}` }));
    return shown.node;
  }

  function again({ unsent }) {
    return button(".chip", () => Object.assign(byId("text"), { value: unsent }).focus(), "Put my message back in the box");
  }

  chat.addEventListener("change", draw);
  byId("earlier").onclick = () => loadEarlier(chat);
  byId("newer").hidden = true;
  draw();
}

/** If it fails, the button stays, to be pressed again. */
async function loadEarlier(chat) {
  const first = log.firstElementChild;
  await chat.loadEarlier().catch(() => {});
  if (!first.isConnected) return;
  scroller.scrollTo({ top: first.offsetTop - scroller.clientHeight / 2, behavior: "instant" });
  scroller.focus({ preventScroll: true });
}

/** Members talk to each other too. That Ladle has nothing else to say to it concerns only whoever wrote. */
const isPuzzled = (reply) => reply?.understood === false && !reply.error && !reply.text.includes("\n");

function said({ own, speaker, text, files = [], attached }) {
  const names = (attached ?? files.map((name) => ({ name, type: "" }))).map(preview);
  return [h(own ? "h2.unseen" : "h2.speaker", own ? "You" : speaker), (text || files.length > 0) && h("div.bubble", { tabindex: text.length > LONG_TEXT && 0 }, text, list(".names", names))];
}

function waiting({ progress }) {
  return h("p.waiting", h("span.dots", { "aria-hidden": "true" }, h("i"), h("i"), h("i")), h(progress ? "span" : "span.unseen", progress ?? "Ladle is thinking"));
}

/** Moving a node would take the keyboard off it, so those that are in place stay. */
function arrange(nodes) {
  for (const child of [...log.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, place) => log.children[place] === node || log.insertBefore(node, log.children[place] ?? null));
}
