// What outlasts a reload. A browser may forbid a frame to keep anything, and then it lasts only as long as the page.

export const embedded = location.pathname.endsWith("/widget");

const named = (name) => `ladle.${embedded ? "widget" : "page"}.${name}`;
const storage = (() => {
  try {
    return localStorage;
  } catch {
    return {};
  }
})();

export const recall = (name) => JSON.parse(storage[named(name)] ?? "null");
export const remember = (name, value) => (storage[named(name)] = JSON.stringify(value));
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
