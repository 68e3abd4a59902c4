// What the page itself tells the player, which may be before the game has started or after it has
// stopped. As in the game, each is a whole sentence with named values, for xgettext to find.

/** @type {Map<string, string>} */
let translations = new Map();

/**
 * @param {string} english
 * @param {Record<string, string>} values
 */
export function tr(english, values = {}) {
  return (translations.get(english) ?? english).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/**
 * @param {string} catalogue as tools/browser/make-site leaves it, with no comments or wrapped lines
 * @returns {Map<string, string>}
 */
export function translationsIn(catalogue) {
  const pairs = [...catalogue.matchAll(/\n\nmsgid (".+")\nmsgstr (".+")$/gm)];
  return new Map(pairs.map((pair) => [JSON.parse(pair[1] ?? ""), JSON.parse(pair[2] ?? "")]));
}

/**
 * Speaks a language from now on, and in each element that is marked `data-tr`.
 * @param {string} code
 * @param {Map<string, string>} words
 */
export function learn(code, words = new Map()) {
  translations = words;
  document.documentElement.lang = code.replace("_", "-");
  document.getElementById("typing")?.setAttribute("aria-label", tr("Text"));
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tr]"))) {
    element.textContent = tr((element.dataset.tr ||= element.textContent ?? ""));
  }
}
