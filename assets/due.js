// Counts the trainer's cards that are due, for the front page. The trainer works out the days.

/**
 * A stack in version 2 of `dovetail.trainer`: its deck as links write it, its name, and its progress. The third part
 * of that lists each card's index, and its due day in local days since 1 January 1970.
 * @typedef {[string, string, [unknown, unknown, number[][], ...unknown[]]]} Stack
 */

/**
 * The stacks that have cards due, each with the link to its review. Data of another form gives none.
 * @param {unknown} data
 * @param {Date} now
 * @returns {{ name: string, href: string, count: number }[]}
 */
export function cardsDue(data, now) {
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  /** @type {Stack[]} */
  const stacks = Array.isArray(data) ? data.filter((stack) => Array.isArray(stack?.[2]?.[2])) : [];
  return stacks
    .map(([deck, name, [, , cards]]) => ({
      name: String(name),
      href: `#/table/trainer?${new URLSearchParams({ deck, ask: "due" })}`,
      count: cards.filter((card) => card?.[1] <= today).length,
    }))
    .filter(({ count }) => count > 0);
}
