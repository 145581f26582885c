// Starting up, and going from one chat to another.

import { setUpComposer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { ask, field } from "./dialogs.js";
import { byId, h, icon, refill } from "./dom.js";
import { listed } from "./formats.js";
import { found, invite, join } from "./groups.js";
import { showConversation } from "./log.js";
import { embedded, recall, remember } from "./memory.js";
import { Outbox } from "./outbox.js";
import { bringUpChat, isChatHidden, showTabs } from "./panels.js";
import { Refusal, openSession, pause } from "./server.js";

const TOAST_MILLISECONDS = 6000;

let chat = null;
let toastTimer = 0;

const outbox = new Outbox({
  onProgress: (letter, progress) => letter.message.room === chat.room && chat.progress(letter, progress),
  onReply: (letter, reply) => (letter.message.room === chat.room ? chat.answer(letter, reply) : reply.error && toast(reply.text)),
});

/** A code is taken out of the address at once, so that it stays out of the browser's history. */
async function route() {
  const asked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const invitation = asked.join ?? asked.enter;
  if (invitation) history.replaceState(null, "", location.pathname);
  if (!chat) await getIn(invitation);
  if (chat?.room !== (asked.room ?? null)) open(asked.room ?? null);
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
  chat.addEventListener("groups", ({ detail }) => showGroups(detail));
  chat.addEventListener("connection", ({ detail }) => showConnection(detail));
  chat.addEventListener("reply", ({ detail }) => announce(detail));
  chat.addEventListener("shut", ({ detail }) => (detail ? location.replace(location.pathname) : (location.hash = "")));
  byId("invite").hidden = !room;
  byId("text").placeholder = room ? "Propose a meal, or vote" : "What do you feel like?";
  showConversation(chat);
  showTabs(chat);
  outbox.flush();
  if (matchMedia("(pointer: fine)").matches) byId("text").focus();
}

function showGroups(groups) {
  const here = groups.find(({ room }) => room === chat.room);
  const link = ({ room, title }) =>
    h("li", h("a", { href: room ? `#room=${room}` : "#", "aria-current": room === chat.room && "page", "data-key": `${room}` }, icon(room ? "group" : "profile"), h("span", title)));
  refill(byId("chat-list"), [{ room: null, title: "Just me" }, ...groups].map(link));
  byId("title").textContent = here?.title ?? (byId("menu").offsetWidth ? "Ladle" : "Just me");
  byId("subtitle").textContent = here ? listed(here.members) : "Your private chat";
  document.title = here ? `${here.title} · Ladle` : "Ladle";
}

function showConnection(isUp) {
  byId("offline").textContent = isUp ? "" : "Reconnecting… What you send is kept until then.";
}

/** A reply's text is complete by itself, so that is what a screen reader says. */
function announce({ own, speaker, text, reply }) {
  refill(byId("announcer"), !own && h("p", `${speaker}: ${text}`), h("p", reply.text));
  const needsReading = reply.urgent || reply.code || reply.export || reply.files || reply.buttons?.some(({ tap }) => tap.answers);
  if (own && needsReading) bringUpChat();
  if (isChatHidden()) toast(own ? reply.text.split("\n\n")[0] : `${speaker}: ${text}`);
}

function toast(text) {
  Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST_MILLISECONDS);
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
  Object.assign(byId("close"), { hidden: false, onclick: close });
  addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog, :popover-open") && close());
}

for (const node of document.querySelectorAll("[data-icon]")) node.prepend(icon(node.dataset.icon));
byId("found").onclick = found;
byId("invite").onclick = () => invite(chat.room);
byId("chats").addEventListener("click", ({ target }) => target.closest("a, button") && byId("chats").togglePopover(false));
setUpTheme();
if (embedded) setUpClosing();
const ready = route();
setUpComposer((text, files) => ready.then(() => chat.say(text, files)));
addEventListener("hashchange", () => ready.then(route));
