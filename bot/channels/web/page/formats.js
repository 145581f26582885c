// Figures and dates as people read them.

const WORDS = navigator.language.startsWith("en") ? navigator.language : "en-GB";

export const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 1 : 0 });
export const exact = (value) => value.toLocaleString("en", { maximumSignificantDigits: 6 });
export const money = (value, currency = "USD") => value.toLocaleString("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
export const duration = (minutes) => (minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60 || ""}`.trim());
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);
export const day = (date, parts = { day: "numeric", month: "short" }) => new Date(`${date}T12:00`).toLocaleDateString(WORDS, parts);
export const weekday = (date) => day(date, { weekday: "long" });

/** The local time with its offset, which tells Ladle when "today" ends. */
export function now() {
  const offset = -new Date().getTimezoneOffset() * 60000;
  const clock = (milliseconds) => new Date(milliseconds).toISOString();
  return clock(Date.now() + offset).slice(0, 19) + (offset < 0 ? "-" : "+") + clock(Math.abs(offset)).slice(11, 16);
}
