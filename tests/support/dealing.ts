// A simulated player, who has a real deck and knows only what the Soft Shuffle screen shows.
import type { Locator, Page } from "@playwright/test";
import { button, expect, open, PHONE } from "./fixtures";

/** A phone that is cheap to paint, since a deal is hundreds of pictures. */
export const PLAIN_PHONE = { ...PHONE, deviceScaleFactor: 1, contextOptions: { reducedMotion: "reduce" as const } };

/** What the screen asks for: a card to each of some piles, a gather, or nothing more. `B2*` is all the rest to B2. */
export type Instruction = string[] | "gather" | { lying: string } | "done";

/** A deck and its piles, each listed from the top. Cards are numbered from 0 in their starting order. */
export class Cards {
  hand: number[];
  piles = new Map<string, number[]>();
  gathers = 0;

  constructor(count: number) {
    this.hand = Array.from({ length: count }, (_, card) => card);
  }

  pile(label: string): number[] {
    if (!/^([A-J](10|[1-9])|[NESW])$/.test(label)) throw new Error(`“${label}” is not a pile`);
    if (!this.piles.has(label)) this.piles.set(label, []);
    return this.piles.get(label)!;
  }

  deal(label: string): void {
    if (this.hand.length === 0) throw new Error("A call came with no card in the hand");
    this.pile(label).unshift(this.hand.shift()!);
  }

  /** Puts the first pile on the second, both on the third, and so on, row by row. One pile may be left `lying`. */
  gather(lying?: string): void {
    if (this.hand.length > 0) throw new Error("A gather came with cards still in the hand");
    const labels = [...this.piles.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    this.hand = labels.filter((label) => label !== lying).flatMap((label) => this.pile(label).splice(0));
    for (const label of labels) if (label !== lying) this.piles.delete(label);
    this.gathers++;
  }

  follow(instruction: Instruction): void {
    if (instruction === "gather") this.gather();
    else if (typeof instruction === "object" && "lying" in instruction) this.gather(instruction.lying);
    else if (instruction !== "done") {
      for (const call of instruction) {
        do this.deal(call.replace("*", ""));
        while (call.endsWith("*") && this.hand.length > 0);
      }
    }
  }
}

/** Reads the screen. It runs in the page and uses nothing outside itself, so any driver can send it there. */
export function readScreen(): Instruction {
  const scene = document.querySelector<HTMLElement>(".deal-scene")!;
  const tiles = scene.querySelectorAll(".lit b, .deal-page > :not(.past) b, .deal-picker b");
  const calls = [...tiles].map((tile) => tile.textContent);
  const aside = scene.querySelector<HTMLElement>(".lit i")?.innerText ?? "";
  if (aside === "all the rest") return [`${calls[0]}*`];
  if (aside.endsWith(" cards")) return Array(parseInt(aside)).fill(calls[0]);
  if (calls.length > 0) return calls;
  const lying = /Leave the rest lying on (\w+)/.exec(scene.innerText)?.[1];
  if (lying) return { lying };
  return scene.querySelector("h2")!.innerText === "Gather" ? "gather" : "done";
}

export const look = (page: Page): Promise<Instruction> => page.evaluate(readScreen);

/** Opens a set-up, such as `cards=52`, and presses Start. */
export async function start(page: Page, query: string): Promise<void> {
  await open(page, `#/deal?${query}`);
  await button(page, "Start").click();
  await expectDealt(page, 0);
  await expect(button(page, "Next")).toBeFocused();
}

export async function expectDealt(page: Page, dealt: number): Promise<void> {
  await expect(page.locator("[data-dealt]")).toHaveAttribute("data-dealt", String(dealt));
}

/** Presses one of the buttons behind More. */
export async function more(page: Page, name: string): Promise<void> {
  await button(page, "More").click();
  await button(page, name).click();
}

/** Answers a question about the place, if one stands, as a player who has dealt none of the calls in it. */
export async function dealtNone(page: Page): Promise<void> {
  const none = page.getByRole("button", { name: /^(Not yet|None of them)$/ });
  if (await none.isVisible()) await none.click();
}

/** Answers the question about the place by counting piles. */
export async function answerByCounting(page: Page, cards: Cards): Promise<void> {
  const question = await page.getByRole("group", { name: "Question" }).innerText();
  const isDown = (text: string): boolean => {
    const [, pile, count] = /(\w+) holds (\d+)/.exec(text)!;
    return cards.pile(pile).length >= Number(count);
  };
  if (question.startsWith("Did you")) return button(page, isDown(question) ? "I dealt it" : "Not yet").click();
  const calls = await page.locator(".deal-picker button").evaluateAll((all) => all.map((call) => call.ariaLabel!));
  await button(page, calls.filter(isDown).at(-1) ?? "None of them").click();
}

/** Changes the way of dealing, with any of its settings, between two cards. */
export async function choose(page: Page, mode: string, ...settings: string[]): Promise<void> {
  await more(page, mode);
  for (const setting of settings) await button(page, setting).click();
  await button(page, "Carry on").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await dealtNone(page);
}

/** Tells Check my piles that so many cards are down, without dealing them one by one. */
export async function skipTo(page: Page, dealt: number): Promise<void> {
  await more(page, "Check my piles");
  await page.getByLabel("Cards dealt in this pass").fill(String(dealt));
  await button(page, "Carry on from here").click();
}

/** Does what the screen says and then `advance`s, until the deal is done or for so many `steps`. */
export async function play(
  page: Page,
  cards: Cards,
  steps = Infinity,
  advance: () => Promise<unknown> = () => page.keyboard.press("Space"),
): Promise<void> {
  let seen: Seen = await page.evaluate(`(${readAfter})(null, ${readScreen})`);
  for (let step = 0; step < steps && seen.instruction !== "done"; step++) {
    cards.follow(seen.instruction);
    await advance();
    seen = await page.evaluate(`(${readAfter})(${JSON.stringify(seen.status)}, ${readScreen})`);
  }
}

interface Seen {
  status: string;
  instruction: Instruction;
}

/** In the page: waits, with no timer, until the status is other than `before`, and then reads the screen. */
async function readAfter(before: string | null, read: () => Instruction): Promise<Seen> {
  const line = document.querySelector(".deal-status")!;
  while (line.textContent === before) {
    await new Promise((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()));
      observer.observe(line, { subtree: true, characterData: true, childList: true });
    });
  }
  await new Promise((next) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = next;
    port2.postMessage(null);
  });
  while (document.querySelector(".deal-scene .loading-part")) await new Promise(requestAnimationFrame);
  return { status: line.textContent!, instruction: read() };
}

/** The order that was drawn for the deal last used. Like `readScreen`, it runs in the page. */
export function readDrawnOrder(): number[] {
  const [places, { plans }] = ["places", "plans"].map((key) => JSON.parse(localStorage[`dovetail.deal-${key}`]).data);
  return plans.find((plan: { revision: number }) => plan.revision === places.at(-1).revision).deal.target;
}

/** The player never sees it: it is only for judging the result. */
export const drawnOrder = (page: Page): Promise<number[]> => page.evaluate(readDrawnOrder);

export const whichDeck = (page: Page): Locator => page.getByRole("combobox", { name: "Which deck?" });

/** Opens the set-up's fold, which then stays open in this tab. */
export const unfold = (page: Page): Promise<void> => page.getByText(/mat and more$/i).click();

/** Saves the set-up as one of My decks. */
export async function saveDeck(page: Page, name: string): Promise<void> {
  await page.getByRole("link", { name: "My decks" }).click();
  await page.getByRole("textbox", { name: "Deck name" }).fill(name);
  await button(page, "Save this deck").click();
}

/** The entries of the set-up's list of deals. */
export const waitingDeals = (within: Page | Locator): Locator =>
  within.getByRole("list", { name: "Waiting deals" }).getByRole("listitem");

/** Plays to the end, and checks that the deck is in the order that was drawn. */
export async function finish(page: Page, cards: Cards): Promise<void> {
  await play(page, cards);
  expect(cards.hand).toEqual(await drawnOrder(page));
}

export async function finishByPages(page: Page, cards: Cards): Promise<void> {
  await choose(page, "Pages", "4 rows");
  await finish(page, cards);
}

/** Starts a deal in a way of dealing, with the clock stopped. */
export async function startStopped(page: Page, query: string, mode: string, ...settings: string[]): Promise<void> {
  await page.clock.install();
  await start(page, query);
  await choose(page, mode, ...settings);
  await expect(page.locator("[data-settling]")).toHaveCount(0);
  await page.clock.pauseAt(Date.now() + 600_000);
}

/** Each pass's calls, from “All instructions”, which is left open. */
export async function readSheet(page: Page): Promise<string[][]> {
  await button(page, "All instructions").click();
  await page.locator('[data-pass="1"]').waitFor();
  return page
    .locator("[data-pass]")
    .evaluateAll((passes) =>
      passes.map((pass) => [...pass.querySelectorAll("[data-call]")].map((call) => call.getAttribute("data-call")!)),
    );
}

/** Tells the page that it has gone out of sight, or come back. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
