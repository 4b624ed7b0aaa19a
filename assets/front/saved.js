// What the front page lists of the saved work (docs/saved-data.md). It only reads: the app reports what is damaged.

/** @typedef {{ href: string, name: string, detail: string, isDeal?: boolean }} Way */
/** @typedef {[deck: string, name: string, progress: number[][][]]} Stack */

/** @param {string} key @param {(data: any, version: number) => Way[]} list @returns {Way[]} */
function read(key, list) {
  try {
    const { version, data } = JSON.parse(localStorage.getItem(`dovetail.${key}`) ?? "");
    return list(data, version);
  } catch {
    return [];
  }
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number | null} cards */
const deckOf = (cards) => (cards === null ? "Uncounted cards" : counted(cards, "card"));

/** @param {{ id: number, name: string | null, cards: number | null, what: string, status: string, finished: boolean }[]} places */
const deals = (places) =>
  places
    .filter(({ finished }) => !finished)
    .toReversed()
    .map(({ id, name, cards, what, status }) => ({
      href: `#/deal/now?id=${id}`,
      name: name ?? `${deckOf(cards)}, ${what}`,
      detail: status,
      isDeal: true,
    }));

/** The deal of an earlier release, which Soft Shuffle has not yet taken in.
 * @param {{ kind?: unknown, target: unknown[], calls: unknown[], passes_done: number }} deal */
function arrival({ kind, target, calls, passes_done }) {
  const name = deckOf(kind === "uncounted" ? null : target.length);
  const detail = `Pass ${passes_done + 1} of ${calls.length}`;
  return passes_done < calls.length ? [{ href: "#/deal/now", name, detail, isDeal: true }] : [];
}

/** @param {{ link: string }} work */
function table({ link }) {
  const query = link.split("?")[1];
  const steps = new URLSearchParams(query).get("steps")?.split(",") ?? [];
  return steps.length > 0
    ? [{ href: `#/table?${query}`, name: "The Table", detail: counted(steps.length, "step") }]
    : [];
}

/** Version 1 counted no days, and each card that it asked about is due.
 * @param {[string, [number, number[][]]]} stack @returns {Stack} */
function dated([deck, [, questions]]) {
  const cards = [...new Set(questions.map(([key]) => key >> 2))].map((card) => [card, 0]);
  return [deck, "Your stack", [[], [], cards]];
}

/** The trainer works out each card's day, in local days since 1970. @param {any[]} stacks @param {number} version */
function reviews(stacks, version) {
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  return /** @type {Stack[]} */ (version === 1 ? stacks.map(dated) : stacks).flatMap(([deck, name, [, , cards]]) => {
    const due = cards.filter(([, day]) => day <= today).length;
    const href = `#/table/trainer?${new URLSearchParams({ deck, ask: "due" })}`;
    return due > 0 ? { href, name, detail: `${counted(due, "card")} due today` } : [];
  });
}

export const unfinishedWork = () => [
  ...read("deal", arrival),
  ...read("deal-places", deals),
  ...read("trainer", reviews),
  ...read("table", table),
];

/** The latest first. */
export const savedDecks = () =>
  read("decks", (/** @type {any[]} */ decks, version) =>
    decks
      .map((deck) => (version === 1 ? { name: deck[0], cards: deck[1] } : deck))
      .map(({ name, cards }) => ({ href: `#/deal?deck=${encodeURIComponent(name)}`, name, detail: deckOf(cards) }))
      .toReversed(),
  );
