// A finger. A tool's click waits until the page is ready for it; these touches wait for nothing.
import type { CDPSession, Locator, Page } from "@playwright/test";

export interface Spot {
  x: number;
  y: number;
}

/** How long a finger rests on the glass, in milliseconds. */
const CONTACT = 40;

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export async function middleOf(target: Locator): Promise<Spot> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export class Finger {
  private constructor(private session: CDPSession) {}

  static async at(page: Page): Promise<Finger> {
    return new Finger(await page.context().newCDPSession(page));
  }

  /** A finger on a page whose processor is slowed four times. */
  static async on(page: Page): Promise<Finger> {
    const finger = await Finger.at(page);
    await finger.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return finger;
  }

  /**
   * Taps each spot in turn, with `gap` milliseconds from a lift to the next press. The events carry their own times,
   * as a phone's do, so a test that is held up still makes the same taps.
   */
  async tap(spots: Spot[], gap = 0, contact = CONTACT): Promise<void> {
    const sent: Promise<unknown>[] = [];
    let time = Date.now();
    const send = async (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Spot[], after: number) => {
      time += after;
      await pause(time - Date.now());
      sent.push(this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 }));
    };
    for (const [at, spot] of spots.entries()) {
      await send("touchStart", [spot], at === 0 ? 0 : gap);
      await send("touchEnd", [], contact);
    }
    await Promise.all(sent);
  }

  /** One tap that is well clear of the one before it. */
  async tapAlone(target: Locator, times = 1, gap = 100): Promise<void> {
    await pause(450);
    await this.tap(Array<Spot>(times).fill(await middleOf(target)), gap);
  }

  async drag(from: Spot, to: Spot, steps = 8): Promise<void> {
    await this.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (let step = 1; step <= steps; step++) {
      const between = (start: number, end: number): number => start + ((end - start) * step) / steps;
      const touchPoints = [{ x: between(from.x, to.x), y: between(from.y, to.y) }];
      await this.session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
