// What an element's saved games are called. See "Saved games" in docs/embedding.md.

// These say how a visitor came, not which page this is.
const TRACKING = [
  /^(utm|mtm|pk|mc|gad|hsa|vero|oly)_|^_+(ga|gl|hs)|clid$|clkid$|braid$/i,
  /^(ref|ref_src|si|igsh|igshid|mibextid|srsltid|mkt_tok|ck_subscriber_id|_kx|epik|trk)$/i,
];

// The address of a frame reaches the app's server, which need not learn the page's.
const digest = (text) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt()) >>> 0, 0).toString(36);

const toolOf = (element) => element.getAttribute("tool")?.trim().toLowerCase() || "keeper";

function pageQuery() {
  const pairs = [...new URLSearchParams(location.search)];
  const telling = pairs.filter(([key]) => !TRACKING.some((pattern) => pattern.test(key)));
  return new URLSearchParams(telling.sort());
}

/** What tells an element from the others on its page: `name` now, and `formerly` in version 1. */
export function placeOnPage(element) {
  const all = [...document.querySelectorAll(element.localName)];
  const index = all.indexOf(element);
  const twinsAbove = all
    .slice(0, Math.max(index, 0))
    .filter((other) => other.id === element.id && toolOf(other) === toolOf(element));
  const name = `${twinsAbove.length}.${element.id}`;
  if (element.id) return { name, formerly: twinsAbove.length ? [] : [element.id] };

  // Version 1 counted every tool, and others may have been pasted above this one since.
  const formerly = [index];
  const twin = all.indexOf(twinsAbove.at(-1));
  for (let earlier = index - 1; earlier > twin; earlier--) formerly.push(earlier);
  return { name, formerly };
}

/** The pairs for a frame's address that name its games. Version 1 left the page's query out. */
export function namesOfGames({ name, formerly }) {
  const page = location.host + location.pathname;
  const own = `${digest(`${page}?${pageQuery()}`)}.${name}`;
  const former = formerly.map((place) => `${digest(page)}-${place}`);
  // Version 1's frame outlives an update in the offline cache, and reads only `id`.
  return [["own", own], ...former.map((was) => ["was", was]), ["id", former[0] ?? own]];
}
