// Uses the site at random, from a seed.
import type { Page } from "@playwright/test";
import { open } from "./fixtures";

const KEYS =
  "Tab Tab Shift+Tab Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown PageDown PageUp Home End Backspace Delete c i o r s m + - 0 7".split(
    " ",
  );
export const JUNK: string[] = "|0|1|2|3|-3|2.5|53|417|10001|4294967295|1e99|abc|%|%FF|é♠|<img>|,,|:|x|&|/|AS AS".split(
  "|",
);
const CONTROLS = ":is(button, summary, a[href^='#'], input:not([type=file]), select, textarea, canvas, [data-card])";

export class Monkey {
  constructor(
    public page: Page,
    private links: string[],
    private state: number,
  ) {}

  /** A whole number below `limit`, from the Park-Miller generator. */
  below(limit: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % limit;
  }

  pick<T>(things: readonly T[]): T {
    return things[this.below(things.length)];
  }

  /** Scrolls to a random control, and gives a point on it. */
  aim(): Promise<[number, number]> {
    return this.page.evaluate(
      ([selector, choice]) => {
        const root = document.querySelector("dialog[open]") ?? document.querySelector("#screen")!;
        const all = [...root.querySelectorAll(selector)].filter((control) => control.checkVisibility());
        // Cards would otherwise outnumber everything else.
        const some = all.filter((control) => choice % 4 === 0 || !control.matches("[data-card]"));
        const control = some[(choice >> 2) % some.length] ?? root;
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return [x + Math.min(width / 2, 12 + (choice % 200)), y + height / 2] as [number, number];
      },
      [CONTROLS, this.below(1 << 20)] as const,
    );
  }

  async click(): Promise<void> {
    await this.page.mouse.click(...(await this.aim()));
    if (await this.page.locator(":focus:is(input[type=text], textarea)").count()) {
      await this.page.keyboard.press("ControlOrMeta+a");
      await this.page.keyboard.insertText(this.pick(JUNK));
    }
  }

  /** The second tap lands on whatever the first has put there. */
  async doubleTap(): Promise<void> {
    const spot = await this.aim();
    await this.page.mouse.click(...spot);
    await this.page.mouse.click(...spot);
  }

  async drag(): Promise<void> {
    const { mouse } = this.page;
    const [x, y] = await this.aim();
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + this.below(600) - 300, y + this.below(200) - 100, { steps: 3 });
    if (this.below(4) === 0) await this.press();
    await mouse.up();
  }

  press(): Promise<void> {
    return this.page.keyboard.press(this.pick(KEYS));
  }

  /** Opens the present link or a known one, with one word of it replaced. */
  async mangle(): Promise<void> {
    const words = this.pick([new URL(this.page.url()).hash, ...this.links]).split(/\b/);
    words[2 + this.below(Math.max(1, words.length - 2))] = this.pick(JUNK);
    await this.page.evaluate((link) => (location.hash = link), words.join(""));
  }

  act(): Promise<unknown> {
    const roll = this.below(20);
    if (roll < 8) return this.click();
    if (roll < 11) return this.doubleTap();
    if (roll < 15) return this.press();
    if (roll < 17) return this.drag();
    return roll < 19 ? this.mangle() : open(this.page, this.pick(this.links));
  }
}
