import { button, expect, expectAccessible, open, test } from "../support/fixtures";
import { everyView, openAfresh } from "../support/views";

test("the bar leads to each screen and back to where it was left, and so does Back", async ({ page }) => {
  await open(page, "#/table?deck=8&steps=out");
  const bar = page.getByRole("navigation", { name: "Screens" });
  for (const name of ["Soft Shuffle", "Mixing", "Patterns", "Table"]) {
    await bar.getByRole("link", { name }).click();
    await expect(page).toHaveTitle(`${name} · Dovetail`);
    await expect(bar.locator("[aria-current=page]")).toHaveText(name);
    await expect(page.locator("#screen:focus-within")).toBeAttached();
  }
  await expect(page.locator('[data-position="2"]')).toHaveAttribute("data-card", "5");
  await page.goBack();
  await expect(page).toHaveTitle("Patterns · Dovetail");
});

test("a link to no screen is named, over a working Table, until a good link is opened", async ({ page }) => {
  await open(page, "#/<b>tabel");
  await expect(page.getByRole("alert")).toContainText("“<b>tabel”");
  await expect(page.locator("[data-card]")).toHaveCount(52);
  await open(page, "#/mixing");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("something useful shows while the app loads, and if it cannot", async ({ page, errors }) => {
  let cutOff!: () => void;
  const waiting = new Promise<void>((resolve) => (cutOff = resolve));
  await page.route("**/*.wasm", (route) => waiting.then(() => route.abort()));
  await page.goto("./#/table", { waitUntil: "commit" });
  await expect(page.getByText("Seven riffles mix 52 cards")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  cutOff();
  await expect(page.getByRole("alert")).toContainText("could not run");
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(page.locator("[data-card]")).toHaveCount(52);
  errors.length = 0;
});

test("a worker that cannot load is reported", async ({ page, context, errors }) => {
  await context.route("**/shuffle-worker_bg.wasm", (route) => route.abort());
  await open(page, "#/mixing");
  await expect(page.getByRole("alert")).toContainText("A calculation could not run");
  errors.length = 0;
});

test("no view asks anything of another origin or path, and the policy forbids it", async ({ page, context, site }) => {
  const asked: string[] = [];
  context.on("request", (request) => asked.push(request.url()));
  for (const view of await everyView(page)) await openAfresh(page, view);
  expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([]);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    "content",
    /^default-src 'none'/,
  );
});

test("the About pages are accessible, and credit the sources", async ({ page }) => {
  for (const view of ["", "/data", "/credits"]) {
    await openAfresh(page, `#/about${view}`);
    await expectAccessible(page);
  }
  for (const name of ["Wallace", "softshuffle.co.uk", "Treleaven", "Bayer", "Tamariz", "The Perfect Shuffle"]) {
    await expect(page.locator("#screen")).toContainText(name);
  }
});
