// <script src="https://ladle.example.org/widget.js" async></script> puts Ladle in a corner of any page.
// The chat runs in a frame, where the page's styles cannot reach it, nor its scripts read what people tell it.

(() => {
  const script = document.currentScript;
  const side = script.dataset.side === "left" ? "left" : "right";
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :host { all: initial !important; }
    :host::before, :host::after { content: none !important; }
    button, iframe { position: fixed; z-index: 2147483000; ${side}: 20px; border: 0; }
    button { bottom: 20px; padding: 15px 22px; border-radius: 28px; background: #b8431f; color: #fff; cursor: pointer;
      font: 600 16px/1.2 system-ui, sans-serif; box-shadow: 0 6px 20px #0004; }
    button:hover { background: #9c3515; }
    button:focus-visible { outline: 3px solid #fff; box-shadow: 0 0 0 6px #b8431f; }
    iframe { bottom: 20px; width: 420px; height: min(720px, 100dvh - 40px); border-radius: 20px;
      background: Canvas; box-shadow: 0 12px 48px #0005; }
    @media (max-width: 520px), (max-height: 520px) { iframe { inset: 0; width: 100%; height: 100%; border-radius: 0; } }
    @media print { button, iframe { display: none; } }
  `);
  const host = document.createElement("ladle-widget");
  const root = Object.assign(host.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet] });
  const launcher = Object.assign(document.createElement("button"), { type: "button", textContent: script.dataset.label ?? "What shall I eat?" });
  const frame = Object.assign(document.createElement("iframe"), { title: "Ladle", src: new URL("widget", script.src), allow: "clipboard-write" });

  // The chat has its own way to close, but a frame that is refused or cannot be reached has none.
  const closer = Object.assign(document.createElement("button"), { type: "button", textContent: "Close", hidden: true });
  let isReady = false;

  /** Nothing more is fetched, and nobody is given an identity, until it is first opened. */
  function show(isOpen) {
    if (!frame.isConnected) root.append(frame, closer);
    [frame.hidden, launcher.hidden] = [!isOpen, isOpen];
    closer.hidden = !isOpen || isReady;
    (isOpen ? frame : launcher).focus();
  }

  launcher.onclick = () => show(true);
  closer.onclick = () => (show(false), frame.remove());
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data === "ladle:ready") isReady = closer.hidden = true;
    if (data === "ladle:close") show(false);
  });
  root.append(launcher);
  const add = () => document.body.append(host);
  document.body ? add() : addEventListener("DOMContentLoaded", add);
})();
