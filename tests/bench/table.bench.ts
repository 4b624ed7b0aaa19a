import type { Page } from "@playwright/test";
import { longestTask, test, timeJob, timeToPaint } from "../support/bench";
import { button, open, reference } from "../support/fixtures";
import { atRest, carry, middle, stack } from "../support/table";
import { placementLink, type Placement } from "../support/workbench";

const EIGHT_PACKS = stack("bicycle").replaceAll(" ", "").repeat(8);

const press = (label: string) => async (page: Page) => {
  await button(page, label).hover();
  await page.mouse.down();
  const time = await timeToPaint(page, "click", () => page.mouse.up());
  await atRest(page);
  return time;
};

for (const [cards, deck] of [
  [52, "mnemonica"],
  [416, EIGHT_PACKS],
] as const) {
  test(`moving ${cards} cards`, async ({ pages }) => {
    const halved = (act: string) => ({ what: `${act}, ${cards} cards, slowed`, unit: "ms", share: 0.5 });
    await pages.each((page) => open(page, `#/table?deck=${deck}`).then(() => atRest(page)));
    await pages.measureSlowed(halved("Faro"), 7, press("In faro"));
    await pages.measureSlowed(halved("Undo"), 7, press("Undo"));
    await pages.measureSlowed(halved("Drop"), 5, async (page) => {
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
  await pages.measureSlowed(figure, 5, (page) =>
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
