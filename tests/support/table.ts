// Reads and handles the cards on the Table as a user would.
import type { Locator, Page } from "@playwright/test";
import { expect, reference } from "./fixtures";

export interface Point {
  x: number;
  y: number;
}

export const STACKS: { id: string; name: string; credit: string; cards: string }[] = JSON.parse(
  reference("stacks.json"),
);

export const stack = (id: string): string => STACKS.find((entry) => entry.id === id)!.cards;

export const cardAt = (page: Page, position: number): Locator => page.locator(`[data-position="${position}"]`);

export const card = (page: Page, code: string): Locator => page.locator(`[data-card="${code}"]`);

/** The cards' codes, top first, with spaces between them. */
export const order = (page: Page): Promise<string> =>
  page.locator("[data-card]").evaluateAll((cards) =>
    cards
      .sort((a, b) => Number(a.dataset.position) - Number(b.dataset.position))
      .map(({ dataset }) => dataset.card)
      .join(" "),
  );

export const expectOrder = (page: Page, cards: string): Promise<void> => expect.poll(() => order(page)).toBe(cards);

/** Waits until no card is travelling. They set off over several frames. */
export async function atRest(page: Page): Promise<void> {
  await page.evaluate(async () => {
    do {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      await new Promise(requestAnimationFrame);
    } while (document.getAnimations().length > 0 || document.querySelector(".travelling"));
  });
}

/** The middle of the part of a card that shows, once the cards have come to rest. */
export async function middle(page: Page, position: number): Promise<Point> {
  await atRest(page);
  const box = (await cardAt(page, position).boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function hover(page: Page, position: number): Promise<void> {
  const { x, y } = await middle(page, position);
  await page.mouse.move(x, y);
}

/** Picks up a card with the mouse and carries it to a point, without letting go. */
export async function carry(page: Page, from: number, to: Point): Promise<void> {
  await hover(page, from);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
}

/** A finger that is down. Each event is dated so many milliseconds after the touch. */
export interface Finger {
  move(to: Point, after: number): Promise<unknown>;
  lift(after: number): Promise<void>;
}

export async function touch(page: Page, at: Point): Promise<Finger> {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[], after: number) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after / 1000 });
  await send("touchStart", [at], 0);
  return {
    move: (to, after) => send("touchMove", [to], after),
    lift: (after) => send("touchEnd", [], after).then(() => session.detach()),
  };
}

/** Moves a finger along a line, after resting it for `hold` milliseconds of the events' own time. */
export async function swipe(page: Page, from: Point, to: Point, hold = 0): Promise<void> {
  const finger = await touch(page, from);
  for (let step = 1; step <= 8; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 };
    await finger.move(point, hold + 16 * step);
  }
  await finger.lift(hold + 400);
}

/**
 * A stand-in for a finger on an iPhone, as Safari is documented: the page scrolls unless the first `touchmove`, here
 * of one pixel, is prevented by a listener that is not passive and was there before the touch.
 */
export const iPhoneSwipe = (page: Page, from: Point, to: Point, hold: number): Promise<"scrolled" | "dragged"> =>
  page.evaluate(
    async ([start, end, rest]) => {
      const target = document.elementFromPoint(start.x, start.y)!;
      const common = { bubbles: true, cancelable: true };
      const point = (type: string, { x, y }: Point) => {
        const finger = { pointerId: 9, pointerType: "touch", isPrimary: true, clientX: x, clientY: y };
        target.dispatchEvent(new PointerEvent(type, { ...common, ...finger }));
      };
      const { addEventListener: listen } = EventTarget.prototype;
      EventTarget.prototype.addEventListener = function (type, ...others) {
        if (type !== "touchmove") listen.call(this, type, ...others);
      };
      point("pointerdown", start);
      if (rest > 0) await new Promise((done) => setTimeout(done, rest));
      point("pointermove", { x: start.x, y: start.y - 1 });
      const scrolls = target.dispatchEvent(new TouchEvent("touchmove", common));
      EventTarget.prototype.addEventListener = listen;
      for (const type of scrolls ? ["pointercancel"] : ["pointermove", "pointerup"]) point(type, end);
      return scrolls ? "scrolled" : "dragged";
    },
    [from, to, hold] as const,
  );

export const unfold = (page: Page, title: string): Promise<void> => page.locator("summary", { hasText: title }).click();

const GROUPS: Record<string, string[]> = {
  "This deck": ["Facts", "Who gets what", "Packets and jokers"],
  "More moves": ["More moves"],
  "Work it out": ["Find a route", "From this order to that", "Set up for an ending", "The way back", "It went wrong"],
  Save: ["Save and share"],
};

export const TOOLS: string[] = Object.values(GROUPS).flat();

/** Opens one of the tools, by way of its group. */
export async function openTool(page: Page, name: string): Promise<void> {
  const [group, tools] = Object.entries(GROUPS).find(([, names]) => names.includes(name))!;
  const entry = page.getByRole("navigation", { name: "Tools" }).getByRole("button", { name: group });
  if ((await entry.getAttribute("aria-pressed")) !== "true") await entry.click();
  if (tools.indexOf(name) > 0) await page.locator(".table-tool > header").getByRole("button", { name }).click();
  await expect(page.locator("#table-tool")).toHaveText(name);
  await expect(page.locator(".table-tool .loading-part")).toHaveCount(0);
}

/** The codes of the steps in the list, with commas between them. */
export const expectSteps = (page: Page, codes: string): Promise<void> =>
  expect
    .poll(() => page.locator("[data-step]").evaluateAll((all) => all.map(({ dataset }) => dataset.step).join()))
    .toBe(codes);
