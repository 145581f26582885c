// Talking to the server. The page is known by its cookie, and the widget by a secret that it holds.

import { embedded, widgetSecret } from "./memory.js";

/** The server has answered, and said no. Anything else that is thrown means that it could not be reached. */
export class Refusal extends Error {
  constructor(status, reply) {
    super(reply.text);
    Object.assign(this, { status, reply });
  }
}

async function request(path, body, headers = {}) {
  if (embedded) headers["X-Ladle-Secret"] = widgetSecret.get();
  const response = await fetch(`web/${path}`, { method: "POST", headers, body });
  if (response.ok) return response;
  throw new Refusal(response.status, await response.json().catch((error) => byProxy(response, error)));
}

/** A proxy answers in its own words. If Ladle is down behind it, that is a lost connection. */
function byProxy({ status }, error) {
  if (status >= 500) throw error;
  return { text: status === 413 ? "That is too large for this server." : `The server refused that (${status}).`, error: "refused" };
}

export const post = async (path, fields) => (await request(path, JSON.stringify(fields))).json();

let opening = null;

/** One at a time, since two would make two people. */
export function openSession(fields = {}) {
  opening ??= post("session", { widget: embedded, ...fields })
    .then((session) => embedded && widgetSecret.set(session.secret))
    .finally(() => (opening = null));
  return opening;
}

/** The answer comes in lines: any reports of progress, and then the reply. */
export async function deliver(message, files, report) {
  const body = new FormData();
  body.append("message", JSON.stringify(message));
  for (const file of files) body.append("file", file);
  const response = await request("messages", files.length ? body : body.get("message"), { Accept: "application/x-ndjson" });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    for (const line of lines.map((each) => JSON.parse(each))) {
      if (!line.progress) return line;
      report(line.progress);
    }
  }
  throw new Error("The answer was cut off.");
}

export function openFeed(room) {
  const address = new URL(`web/feed?room=${encodeURIComponent(room ?? "")}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address, embedded ? ["ladle", widgetSecret.get()] : []);
}

/** Longer after each failure, and no longer once the browser is online or in view again. */
export function pause(failures) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, Math.min(250 * 2 ** failures, 8000));
    for (const event of ["online", "focus"]) addEventListener(event, resolve, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}
