import type { Page } from "@playwright/test";
import { longestTask, test, timeJob, timeToPaint } from "../support/bench";
import { button, open, reference } from "../support/fixtures";
import { atRest, carry, middle, stack } from "../support/table";
import { placementLink, type Placement } from "../support/workbench";

const PACK = stack("bicycle").replaceAll(" ", "");

const press = (label: string) => async (page: Page) => {
  await button(page, label).hover();
  await page.mouse.down();
  const time = await timeToPaint(page, "click", () => page.mouse.up());
  await atRest(page);
  return time;
};

for (const [cards, query] of [
  ["52 cards", "deck=mnemonica"],
  ["104 cards", `deck=${PACK.repeat(2)}`],
  ["416 cards", `deck=${PACK.repeat(8)}`],
  ["52 cards after 1,000 steps", `deck=mnemonica&steps=${"out,in,cut9,in,".repeat(250)}`],
]) {
  test(`moving ${cards}`, async ({ pages }) => {
    const halved = (act: string) => ({ what: `${act}, ${cards}, slowed`, unit: "ms", share: 0.5 });
    await pages.each((page) => open(page, `#/table?${query}`).then(() => atRest(page)));
    await pages.measureSlowed(halved("Faro"), 9, press("In faro"));
    await pages.measureSlowed(halved("Undo"), 9, press("Undo"));
    await pages.measureSlowed(halved("Drop"), 9, async (page) => {
      await carry(page, 5, await middle(page, 40));
      await atRest(page);
      const time = await timeToPaint(page, "pointerup", () => page.mouse.up());
      await atRest(page);
      return time;
    });
  });
}

test("a faro's animation", async ({ pages }) => {
  await pages.each((page) => open(page, "#/table?deck=mnemonica").then(() => button(page, "In faro").hover()));
  const figure = { what: "Longest task of a faro's animation, slowed", unit: "ms", atMost: 50 };
  await pages.measureSlowed(figure, 9, (page) =>
    longestTask(page, async () => {
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(1500);
    }),
  );
});

test("the solver", async ({ pages }) => {
  const all: Placement[] = JSON.parse(reference("workbench.json")).placements;
  const placements = all.filter(({ cards, from }) => cards === 52 && from.length === 5);
  await pages.each((page) => open(page, "#/table?deck=52"));
  await pages.measure({ what: "Placing five cards of 52", unit: "ms", atMost: 10_000 }, 3, (page, run) =>
    timeJob(page, "solve", () => open(page, placementLink(placements[run % placements.length]))),
  );
});
