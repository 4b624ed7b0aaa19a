// A field's text is taken before a pressed control acts, and never changes that control under the press.
import type { Locator } from "@playwright/test";
import { PHONE, button, expect, open, test } from "../support/fixtures";
import { field } from "../support/mixing";
import { touch } from "../support/table";

/** Longer than the pause after which a text is taken. */
const HOLD = 800;

async function centre(control: Locator): Promise<{ x: number; y: number }> {
  await control.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Types a number and presses a control at once, by raw events. */
async function typeAndPress(input: Locator, text: string, control: Locator, by: string): Promise<void> {
  const page = input.page();
  await input.selectText();
  // A view's first answer fills its heading, and so moves the control that is about to be measured.
  await expect(page.locator('[aria-busy="true"], .mixing-heading .lede:empty')).toHaveCount(0);
  const at = await centre(control);
  await page.keyboard.insertText(text);
  if (by === "touch") return (await touch(page, at)).lift(60);
  await page.mouse.click(at.x, at.y, { delay: HOLD });
}

for (const by of ["mouse", "touch"]) {
  test.describe(by, () => {
    test.use(by === "touch" ? PHONE : {});

    test("Run again, pressed straight after a new seed, makes a whole run", async ({ page }) => {
      await open(page, "#/mixing/guess?games=10000");
      const whole = page.getByText("200,000 of 200,000 games");
      await expect(whole).toBeVisible({ timeout: 30_000 });
      await typeAndPress(field(page, "Seed"), "7", button(page, "Run again"), by);
      await expect(page).toHaveURL(/seed=7/);
      await expect(whole).toBeVisible({ timeout: 30_000 });
    });

    test("a control that the text's message moves is still pressed", async ({ page }) => {
      await open(page, "#/mixing/clump");
      await typeAndPress(field(page, "Cards"), "20", button(page, "New seed"), by);
      await expect(page.getByRole("alert")).toContainText("cannot hold 24 lands");
      await expect(field(page, "Seed")).not.toHaveValue("1");
    });

    test("a link and a check box act with the new text", async ({ page }) => {
      await open(page, "#/mixing/guess?games=1000");
      await typeAndPress(field(page, "Riffles"), "3", page.getByLabel("Then a cut"), by);
      await expect(page).toHaveURL(/shuffles=3&cut=yes/);
      await open(page, "#/mixing/shelves");
      await typeAndPress(field(page, "Cards"), "20", page.getByRole("link", { name: "Find the bet in the lab" }), by);
      await expect(page).toHaveURL(/lab\?cards=20&/);
    });
  });
}

test("a route that the new text outdates is not played", async ({ page }) => {
  await open(page, "#/table?deck=52&place=1:6");
  await expect(page.locator("[data-route]")).toHaveAttribute("data-route", "in,out,in");
  await typeAndPress(page.locator(".workbench-place input").first(), "3", button(page, "Play this route"), "mouse");
  await expect(page.locator("[data-route]")).toHaveAttribute("data-route", "in,out");
  await expect(page).toHaveURL(/deck=52&place=1:3/);
});
