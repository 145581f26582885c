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

/** Some browsers deny a frame storage and allow it a cookie for each site, and others the reverse. So it is kept in both. */
export const widgetSecret = {
  get: () => recall("secret") ?? document.cookie.match(/ladle_widget=([\w-]+)/)?.[1] ?? "none",
  set(secret) {
    remember("secret", secret);
    document.cookie = `ladle_widget=${secret}; Path=${location.pathname}; Max-Age=34560000; Secure; SameSite=None; Partitioned`;
  },
};

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
