const log = document.getElementById("log");
const suggestions = document.getElementById("suggestions");
const input = document.getElementById("text");

function post(path, body = {}) {
  return fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

// Everything goes in as text, never as markup.
function element(tag, textContent, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent }, properties);
}

function show(className, text) {
  const bubble = log.appendChild(element("p", text, { className }));
  log.scrollTop = bubble.offsetTop - 60;
  return bubble;
}

function showReply(reply) {
  suggestions.replaceChildren(...(reply.suggestions ?? []).map((text) => element("button", text, { type: "button" })));
  const bubble = show(reply.urgent ? "ladle urgent" : "ladle", reply.text);
  if (reply.export) {
    const file = new Blob([JSON.stringify(reply.export, null, 2)], { type: "application/json" });
    bubble.append(element("a", "Download ladle.json", { href: URL.createObjectURL(file), download: "ladle.json" }));
  }
}

// The local time with its offset, which tells Ladle when "today" ends.
function now() {
  const offset = -new Date().getTimezoneOffset();
  const clock = (milliseconds) => new Date(milliseconds).toISOString();
  return clock(Date.now() + offset * 60000).slice(0, 19) + (offset < 0 ? "-" : "+") + clock(Math.abs(offset) * 60000).slice(11, 16);
}

// A message that got no answer keeps its id, so that sending it again cannot act twice.
let unanswered = null;

async function deliver(text) {
  if (unanswered?.text !== text) unanswered = { text, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
  const message = { ...unanswered, at: now() };
  try {
    let response = await post("web/messages", message);
    if (response.status === 401) {
      await post("web/session");
      response = await post("web/messages", message);
    }
    const reply = await response.json();
    unanswered = null;
    if (reply.error) input.value ||= text;
    showReply(reply);
  } catch {
    input.value ||= text;
    showReply({ text: "I couldn't reach the server. Your message is in the box, to send again." });
  }
}

let queue = post("web/session")
  .then((response) => response.json())
  .then(({ history }) => history.forEach(({ text, reply }) => (show("person", text), showReply(reply))))
  .catch(() => showReply({ text: "I couldn't reach the server." }));

function send(text) {
  if (text.trim()) queue = queue.then(() => (show("person", text), deliver(text)));
}

document.getElementById("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send(input.value);
  input.value = "";
});

suggestions.addEventListener("click", ({ target }) => target.matches("button") && send(target.textContent));
