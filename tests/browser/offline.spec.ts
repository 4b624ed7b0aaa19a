import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { button, download, expect, expectAccessible, test as base } from "../support/fixtures";
import { DIST, serve, type Site } from "../support/server";
import { everyView, openAfresh } from "../support/views";

/** Each test has a host of its own, which it may stop or publish to. */
const test = base.extend<{ host: Site }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve(publish("old"));
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: "allow",
});

/**
 * Replaces all that the test's host has with a build that puts its `name` on the page's body. Its main module and its
 * parts link by a name of their own, so they fail beside those of any other, as two real builds' would.
 */
function publish(name: "old" | "new"): string {
  const root = base.info().outputPath("site");
  const app = join(root, "app");
  rmSync(root, { recursive: true, force: true });
  cpSync(DIST, root, { recursive: true });
  const built = readdirSync(root).find((file) => file.startsWith("app-"))!;
  renameSync(join(root, built), app);
  rewrite(join(root, "index.html"), built, "app");
  for (const file of readdirSync(app)) rewrite(join(app, file), "_split_shared0", `_split_0of_${name}`);
  appendFileSync(join(app, "failure.js"), `\ndocument.body.dataset.release = "${name}";`);
  cpSync(join(DIST, "../assets/service-worker.js"), join(root, "service-worker.js"));
  const env = { ...process.env, TRUNK_STAGING_DIR: root, TRUNK_PROFILE: "release" };
  execFileSync(join(DIST, "../scripts/version-site.sh"), { env });
  return root;
}

function rewrite(file: string, from: string, to: string): void {
  writeFileSync(file, readFileSync(file, "latin1").replaceAll(from, to), "latin1");
}

const countCaches = (page: Page): Promise<number> => page.evaluate(async () => (await caches.keys()).length);
const lookForUpdate = (page: Page): Promise<void> =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

async function visitOnce(page: Page, link: string): Promise<void> {
  await page.goto(`./${link}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit every view works with the server gone, the worker included", async ({ page, host }) => {
  await visitOnce(page, "");
  await host.close();
  const views = await everyView(page);
  expect(views.length).toBeGreaterThan(10);
  for (const view of views) await openAfresh(page, view);
  await openAfresh(page, "index.html?from=home#/mixing?cards=1000");
  expect(String(await download(page, "Download CSV"))).toContain("\n1000,15,");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("it can be installed, with icons of the sizes that it claims and a social card", async ({ page, context }) => {
  await visitOnce(page, "");
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  const { icons } = await (await page.request.get("manifest.webmanifest")).json();
  const card = { src: await page.locator('[property="og:image"]').getAttribute("content"), sizes: "1200x630" };
  for (const { src, sizes } of [...icons, card]) {
    const { width, height } = PNG.sync.read(await (await page.request.get(src)).body());
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("a new version is offered, never forced, and leaves a deal alone", async ({ page, context }) => {
  await visitOnce(page, "#/deal?cards=52");
  await expect(button(page, "Update now")).toBeHidden();
  await button(page, "Start").click();
  await button(page, "Next").click();

  publish("new");
  const other = await context.newPage();
  await other.goto("./#/about");
  await lookForUpdate(other);
  await button(other, "Later").click();
  await other.reload();
  await expect(button(other, "Update now")).toBeVisible();
  await expect(other.locator("body")).toHaveAttribute("data-release", "old");
  await expectAccessible(other);
  await button(other, "Update now").click();
  await expect(other.locator("body")).toHaveAttribute("data-release", "new");

  await expect(button(page, "Update now")).toBeHidden();
  await button(page, "Next").click();
  await expect(page.locator("[data-dealt]")).toHaveAttribute("data-dealt", "2");

  // The old tab opens a screen that it has not loaded, with its own worker. The host no longer has either.
  await page.evaluate(() => (location.hash = "#/mixing?cards=1000"));
  expect(String(await download(page, "Download CSV"))).toContain("\n1000,15,");
  await expect(page.locator("body")).toHaveAttribute("data-release", "old");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await countCaches(page)).toBe(2);

  await page.close();
  await openAfresh(other, "#/deal/now");
  await expect(other.locator("[data-dealt]")).toHaveAttribute("data-dealt", "2");
  await expect.poll(() => countCaches(other)).toBe(1);
});

test("a browser with the service worker of 38acadf comes across, and its open tab keeps its files", async ({
  page,
  context,
}) => {
  const root = test.info().outputPath("site");
  const released = readFileSync(new URL("../fixtures/released/38acadf/service-worker.js.txt", import.meta.url), "utf8");
  rmSync(root, { recursive: true });
  mkdirSync(root);
  writeFileSync(join(root, "service-worker.js"), released.replace("@FILES@", "./index.html ./worker.js"));
  writeFileSync(join(root, "worker.js"), "// Its own.");
  const register = '<script>navigator.serviceWorker.register("service-worker.js")</script>';
  writeFileSync(join(root, "index.html"), `<link rel="icon" href="data:,">${register}`);
  await visitOnce(page, "");

  publish("new");
  await lookForUpdate(page);
  // This is what its Update now does.
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
    registration.waiting.postMessage("take over");
    await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
  });
  const other = await context.newPage();
  await openAfresh(other, "#/deal");
  await expect(other.locator("body")).toHaveAttribute("data-release", "new");
  expect(await page.evaluate(async () => (await fetch("worker.js")).text())).toBe("// Its own.");
});
