// What the page itself tells the player, which may be before the game has started or after it has
// stopped. As in the game, each is a whole sentence with named values, for xgettext to find.

/**
 * @param {string} english
 * @param {Record<string, string>} values
 */
export function tr(english, values = {}) {
  return english.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}
