// Starting up, and going from one chat to another.

import { setUpComposer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { ask, field } from "./dialogs.js";
import { byId, h, icon, refill } from "./dom.js";
import { listed } from "./formats.js";
import { found, invite, join } from "./groups.js";
import { showConversation } from "./log.js";
import { announce, toast } from "./notices.js";
import { embedded, recall, remember } from "./memory.js";
import { Outbox } from "./outbox.js";
import { showPanel } from "./panels.js";
import { Refusal, openSession, pause } from "./server.js";

let chat = null;
let groups = [];

const outbox = new Outbox({
  onProgress: (letter, progress) => letter.message.room === chat.room && chat.progress(letter, progress),
  onReply: (letter, reply) => (letter.message.room === chat.room ? chat.answer(letter, reply) : letter.label && toast(`In your other chat: ${reply.text}`)),
});

/** A code is taken out of the address at once, so that it stays out of the browser's history. */
async function route() {
  const asked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const invitation = asked.join ?? asked.enter;
  if (invitation) history.replaceState(null, "", location.pathname);
  if (!chat) await getIn(invitation);
  if (chat?.room !== (asked.room ?? null)) open(asked.room ?? null);
  showPanel(chat, asked.tab);
  if (asked.join) join(asked.join);
}

async function getIn(invitation) {
  for (let failures = 0; ; failures++) {
    try {
      return await openSession({ invitation });
    } catch (error) {
      if (error instanceof Refusal && error.status === 403) return askForCode(error);
      showConnection(false);
      await pause(failures);
    }
  }
}

function askForCode(refusal) {
  const content = [h("p", refusal.message), field("Code", "code", { placeholder: "LADLE-…", maxlength: 60, spellcheck: "false" })];
  return new Promise((resolve) => ask("Welcome to Ladle", content, "Go in", (typed) => openSession(typed).then(resolve), { closes: false }));
}

function open(room) {
  chat?.close();
  chat = new Conversation(room, outbox);
  chat.addEventListener("groups", ({ detail }) => ((groups = detail), showGroups()));
  chat.addEventListener("connection", ({ detail }) => showConnection(detail));
  chat.addEventListener("reply", ({ detail }) => announce(detail, chat));
  chat.addEventListener("tap", ({ detail }) => announce({ own: true, text: detail }, chat));
  chat.addEventListener("shut", ({ detail }) => (detail ? location.replace(location.pathname) : (location.hash = "")));
  byId("invite").hidden = !room;
  showGroups();
  composer.turnTo(room);
  showConversation(chat);
  outbox.flush();
  if (matchMedia("(pointer: fine)").matches) byId("text").focus();
}

/** Whether a chat is private must show at once, and not only when the server has answered. */
function showGroups() {
  const here = chat.room && (groups.find(({ room }) => room === chat.room) ?? { title: "A group", members: [] });
  const link = ({ room, title }) =>
    h("li", h("a", { href: room ? `#room=${room}` : "#", "aria-current": room === chat.room && "page", "data-key": `${room}` }, icon(room ? "group" : "profile"), h("span", title)));
  refill(byId("chat-list"), [{ room: null, title: "Just me" }, ...groups].map(link));
  byId("title").textContent = here?.title ?? (byId("menu").offsetWidth ? "Ladle" : "Just me");
  byId("subtitle").textContent = here ? listed(here.members) : "Your private chat";
  byId("text").placeholder = here ? `To ${here.title}` : "What do you feel like?";
  document.title = here ? `${here.title} · Ladle` : "Ladle";
}

function showConnection(isUp) {
  byId("offline").textContent = isUp ? "" : "Reconnecting… What you send is kept until then.";
}

function setUpTheme() {
  const choice = byId("theme").querySelector("select");
  const apply = () => (document.documentElement.style.colorScheme = choice.value);
  choice.value = recall("theme") ?? choice.value;
  choice.onchange = () => remember("theme", apply());
  apply();
}

function setUpClosing() {
  const close = () => parent.postMessage("ladle:close", "*");
  parent.postMessage("ladle:ready", "*");
  addEventListener("focus", () => document.activeElement === document.body && byId("scroller").focus());
  Object.assign(byId("close"), { hidden: false, onclick: close });
  addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog, :popover-open") && close());
}

for (const node of document.querySelectorAll("[data-icon]")) node.prepend(icon(node.dataset.icon));
byId("found").onclick = found;
byId("invite").onclick = () => invite(chat);
byId("chats").addEventListener("click", ({ target }) => target.closest("a, button") && byId("chats").togglePopover(false));
setUpTheme();
if (embedded) setUpClosing();
const composer = setUpComposer((text, files) => chat.say(text, files));
const ready = route();
addEventListener("hashchange", () => ready.then(route));
