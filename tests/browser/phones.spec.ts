// Where phones' browsers differ from a laptop's, against stand-ins that behave as their documentation says.
import { chromium } from "@playwright/test";
import { button, download, expect, open, PHONE, PHONE_ON_ITS_SIDE, test } from "../support/fixtures";
import { serve } from "../support/server";
import { chooseBackup, released, store } from "../support/storage";
import { everyView, openAfresh } from "../support/views";

test.use(PHONE);

test("a double tap is told by its time, though every click says that it is the first", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 }));
  await store(page, { "dovetail.aside.1": "{broken" });
  const { x, y, width, height } = (await button(page, "Delete it").boundingBox())!;
  await page.evaluate(() => document.addEventListener("click", () => (document.body.dataset.clicks += "x")));
  await page.evaluate(() => (document.body.dataset.clicks = ""));
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(button(page, "Bring it back")).toBeVisible();
  await expect(page.locator("body")).toHaveAttribute("data-clicks", "x");
});

test("the browser is asked to keep its data when work is first saved, and not before", async ({ page }) => {
  await page.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = async () => Boolean((document.body.dataset.asked = "yes"));
  });
  await open(page, "#/deal?cards=52");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await button(page, "Start").tap();
  await expect(page.locator("body")).toHaveAttribute("data-asked");

  await openAfresh(page, "#/about/data");
  await chooseBackup(page, released("hands").backup);
  await button(page, "Restore").tap();
  await expect(page.locator("body")).toHaveAttribute("data-asked");
});

test("on the home screen a file is shared, a failure is shown, and the separate storage is explained", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const outcomes = ["", "AbortError", "NotAllowedError", "NotAllowedError"];
    Object.assign(navigator, {
      standalone: true,
      async share({ files }: { files: File[] }) {
        document.body.dataset.shared = `${files[0].name} ${outcomes.length}`;
        const refusal = outcomes.shift();
        if (refusal) throw new DOMException("", refusal);
      },
    });
  });
  await open(page, "#/about/data");
  await expect(page.getByText("storage of its own")).toBeVisible();
  for (const left of [4, 3, 2]) {
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(page, "Download a backup").tap();
    await expect(page.locator("body")).toHaveAttribute("data-shared", `dovetail-backup.json ${left}`);
  }
  // A refusal may only mean that the tap was too long ago, so the file is kept for another.
  await button(page, "Save it").tap();
  await expect(page.locator("body")).toHaveAttribute("data-shared", "dovetail-backup.json 1");
  await expect(page.getByRole("alert")).toContainText("did not take the file");
});

test("in a Mac's Dock a download stays a download", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: true, share: () => console.error("The file was shared") });
    Object.defineProperty(navigator, "maxTouchPoints", { value: 0 });
  });
  await open(page, "#/about/data");
  expect(JSON.parse(String(await download(page, "Download a backup")))).toHaveProperty("version");
});

test("the address keeps up with a slider, within older Safari's 100 writes in 30 seconds", async ({ page }) => {
  await page.addInitScript(() => {
    const times: number[] = [];
    for (const name of ["pushState", "replaceState"] as const) {
      const write = history[name].bind(history);
      history[name] = (...entry) => {
        times.push(Date.now());
        if (times.filter((time) => time > Date.now() - 30_000).length <= 100) return write(...entry);
        console.error("Too many writes");
        throw new DOMException("", "SecurityError");
      };
    }
  });
  await open(page, "#/patterns/squares?size=242");
  await page.getByRole("slider").first().focus();
  for (let press = 0; press < 130; press++) await page.keyboard.press("ArrowRight", { delay: 5 });
  await expect(page).toHaveURL(/steps=130/);
});

test.describe("on its side", () => {
  test.use(PHONE_ON_ITS_SIDE);

  test("no view puts a control or a heading under the notch", async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    const insets = { left: 47, right: 47, bottom: 21 };
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const covered = () =>
      page.locator(":is(a, button, input, select, summary, h1:not(.table-heading *), h2, canvas):visible").evaluateAll(
        (all, { left, right }) =>
          all
            .filter((one) => {
              const box = one.getBoundingClientRect();
              return box.width > 1 && (box.left < left - 1 || box.right > innerWidth - right + 1);
            })
            .map((one) => one.outerHTML.slice(0, 120)),
        insets,
      );
    for (const view of await everyView(page)) {
      await open(page, view);
      await expect.poll(covered, { message: view }).toEqual([]);
    }
    await open(page, "#/deal?cards=52");
    await button(page, "Start").tap();
    await button(page, "Next").waitFor();
    expect(await covered()).toEqual([]);
  });
});

test("it works offline after the whole browser restarts, and says so only once it does", async ({ launchOptions }) => {
  const host = await serve();
  const launch = (serviceWorkers: "allow" | "block") =>
    chromium.launchPersistentContext(test.info().outputPath("profile"), {
      ...launchOptions,
      ...PHONE,
      baseURL: host.url,
      serviceWorkers,
    });
  let browser = await launch("block");
  let page = await browser.newPage();
  await open(page, "#/about");
  await expect(page.getByText("works offline")).toHaveCount(0);
  await browser.close();

  browser = await launch("allow");
  page = await browser.newPage();
  await open(page, "#/about");
  await expect(page.getByText("works offline")).toBeVisible();
  await open(page, "#/deal?cards=52");
  await button(page, "Start").tap();
  await button(page, "Next").tap();
  await expect(page.locator("[data-dealt]")).toHaveAttribute("data-dealt", "1");
  await browser.close();
  await host.close();

  browser = await launch("allow");
  page = await browser.newPage();
  await open(page, "#/deal/now");
  await expect(page.locator("[data-dealt]")).toHaveAttribute("data-dealt", "1");
  await open(page, "#/mixing?cards=52");
  await expect(page.locator("#screen")).toContainText("0.334");
  await browser.close();
});
