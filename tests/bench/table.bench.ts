import { longestTask, median, record, throttle, timeToPaint } from "../support/bench";
import { button, open, test } from "../support/fixtures";
import { atRest, carry, middle, stack } from "../support/table";

const THOUSAND_STEPS = Array.from({ length: 1000 }, (_, at) => ["out", "in", "cut7"][at % 3]).join(",");
const packs = (count: number): string => stack("bicycle").replaceAll(" ", "").repeat(count);

for (const [name, query, atMost] of [
  ["52 cards", "deck=mnemonica", 100],
  ["52 cards after 1,000 steps", `deck=mnemonica&steps=${THOUSAND_STEPS}`, 100],
  ["two packs", `deck=${packs(2)}`, 100],
  ["416 cards", "deck=416", 100],
  ["eight packs", `deck=${packs(8)}`, 100],
] as const) {
  test(`a faro of ${name}`, async ({ page }) => {
    await open(page, `#/table?${query}`);
    await throttle(page, 4);
    const press = (label: string) => async () => {
      await button(page, label).hover();
      await page.mouse.down();
      await atRest(page);
      return timeToPaint(page, "click", () => page.mouse.up());
    };
    record({ what: `Faro to paint, ${name}, CPU ÷ 4`, value: await median(5, press("In faro")), unit: "ms", atMost });
    record({ what: `Undo to paint, ${name}, CPU ÷ 4`, value: await median(5, press("Undo")), unit: "ms", atMost });
  });
}

test("the animation and a drag", async ({ page }) => {
  await open(page, "#/table?deck=mnemonica");
  await throttle(page, 4);
  await button(page, "In faro").hover();
  const longest = await median(5, () =>
    longestTask(page, async () => {
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(1500);
    }),
  );
  record({ what: "Longest task of a faro and its animation, CPU ÷ 4", value: longest, unit: "ms", atMost: 50 });

  const [near, far] = [await middle(page, 10), await middle(page, 40)];
  await carry(page, 5, near);
  const move = await median(7, (run) =>
    timeToPaint(page, "pointermove", () => page.mouse.move(far.x - 40 * run, far.y)),
  );
  record({ what: "Drag to paint, CPU ÷ 4", value: move, unit: "ms", atMost: 100 });
  await page.mouse.up();
  const drop = await median(5, async () => {
    await carry(page, 5, far);
    await atRest(page);
    return timeToPaint(page, "pointerup", () => page.mouse.up());
  });
  record({ what: "Drop to paint, CPU ÷ 4", value: drop, unit: "ms", atMost: 100 });
});
