// Messages on their way, in order. Each is kept until it is answered, and keeps its id, so that it acts only once.

import { now } from "./formats.js";
import { newId, recall, remember } from "./memory.js";
import { Refusal, deliver, openSession, pause } from "./server.js";
import { isPhoto } from "./views/leftovers.js";

const LOST_FILES = { text: "The page was closed before the file arrived. Please attach it again.", error: "refused" };

export class Outbox {
  /** Each is { message, label, names }: what is sent, what is shown meanwhile, and the names of its files. */
  letters = recall("outbox") ?? [];
  /** By a message's id, the replies that hold a code or a photo, which the server does not keep. */
  unstored = new Map();
  #files = new Map();
  #busy = false;

  constructor({ onProgress, onReply }) {
    Object.assign(this, { onProgress, onReply });
  }

  send(fields, label, files = []) {
    const names = files.map((file) => (isPhoto(file) ? "photo" : file.name));
    const letter = { message: { text: "", id: newId(), at: now(), ...fields }, label, names };
    this.#files.set(letter, files);
    this.letters.push(letter);
    remember("outbox", [...(recall("outbox") ?? []), letter]);
    this.flush();
    return letter;
  }

  /** They are never stored, so a reload loses them. */
  filesOf = (letter) => this.#files.get(letter);

  async flush() {
    if (this.#busy) return;
    this.#busy = true;
    while (this.letters.length) {
      const letter = this.letters[0];
      const reply = await this.#answer(letter);
      if (reply.code || reply.photo) this.unstored.set(letter.message.id, reply);
      this.letters.shift();
      this.#files.delete(letter);
      remember("outbox", (recall("outbox") ?? []).filter((each) => each.message.id !== letter.message.id));
      queueMicrotask(() => this.onReply(letter, reply));
    }
    this.#busy = false;
  }

  async #answer(letter) {
    const files = this.filesOf(letter) ?? [];
    if (files.length < letter.names.length) return LOST_FILES;
    for (let failures = 0; ; failures++) {
      try {
        return await deliver(letter.message, files, (progress) => this.onProgress(letter, progress));
      } catch (error) {
        const status = error instanceof Refusal ? error.status : 0;
        if (status === 401) await openSession().catch(() => {});
        else if (status && status !== 429 && status !== 503) return error.reply;
        else if (!(await areReadable(files))) return LOST_FILES;
        this.onProgress(letter, status === 429 ? "That was a lot at once. Sending shortly…" : "Waiting for the connection…");
        await pause(failures);
      }
    }
  }
}

/** A file that has since been moved fails just as a lost connection does, but would never get through. */
const areReadable = (files) => Promise.all(files.map((file) => file.slice(0, 1).arrayBuffer())).catch(() => false);
