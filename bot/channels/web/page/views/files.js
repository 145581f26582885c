// What people take away with them: files and codes.

import { button, h, icon } from "../dom.js";

export function downloads(reply) {
  const exported = reply.export && { name: "ladle.json", media_type: "application/json", content: JSON.stringify(reply.export, null, 2) };
  const files = [exported, ...(reply.files ?? [])].filter(Boolean);
  return files.length > 0 && h("div.chips", files.map(download));
}

export function code(text) {
  const shown = h("code", text);
  async function copy({ target }) {
    getSelection().selectAllChildren(shown);
    await navigator.clipboard?.writeText(text).then(() => (target.textContent = "Copied"));
  }
  return h("div.code", shown, button(".chip", copy, "Copy"));
}

function download({ name, media_type, content }) {
  const address = () => URL.createObjectURL(new Blob([content], { type: `${media_type};charset=utf-8` }));
  const save = () => h("a", { href: address(), download: name }).click();
  return [button(".chip", save, icon("file"), name), media_type === "text/html" && button(".chip", () => openPage(address()), "Open it to print")];
}

/** The new tab inherits this page's policy, which runs no script of the file's own and drops its style. That is put back. */
function openPage(href) {
  const tab = window.open(href);
  tab?.addEventListener("load", () => {
    const sheet = new tab.CSSStyleSheet();
    sheet.replaceSync([...tab.document.querySelectorAll("style")].map((style) => style.textContent).join("\n"));
    tab.document.adoptedStyleSheets = [sheet];
  });
}
