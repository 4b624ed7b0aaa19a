import type { Page } from "@playwright/test";
import { record, timeJob } from "../support/bench";
import { open, reference, test } from "../support/fixtures";
import { placementLink, searchLink, TOO_MANY_PLACEMENTS, type Placement, type Search } from "../support/workbench";

const [table, workbench] = ["table.json", "workbench.json"].map((name) => JSON.parse(reference(name)));
const placements: Placement[] = [...table.placements, ...workbench.placements];
const searches: Search[] = workbench.searches;

/** Has the worker note the WebAssembly memory that it is given, which only ever grows. */
async function watchWorkerMemory(page: Page): Promise<() => Promise<number>> {
  const spy = `for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const result = await real(...args);
      self.watchedMemory = (result.instance ?? result).exports.memory;
      return result;
    };
  }`;
  await page.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: spy + (await response.text()) });
  });
  return () => page.workers().at(-1)!.evaluate<number>("self.watchedMemory.buffer.byteLength / 1e6");
}

test("the solver", async ({ page }) => {
  const megabytes = await watchWorkerMemory(page);
  await open(page, "#/table?deck=52");
  const solve = (link: string) => timeJob(page, "solve", () => open(page, link));
  for (const [count, atMost] of [
    [2, 100],
    [3, 100],
    [4, 1000],
    [5, 10_000],
  ]) {
    const times: number[] = [];
    for (const placement of placements.filter((it) => it.cards === 52 && it.from.length === count)) {
      times.push(await solve(placementLink(placement)));
    }
    const what = `Solver: ${count} cards of 52, slowest of ${times.length}`;
    record({ what, value: Math.max(...times), unit: "ms", atMost });
  }
  record({ what: "Solver: worker's memory after those", value: await megabytes(), unit: "MB", atMost: 100 });
  const refusal = await solve(TOO_MANY_PLACEMENTS);
  record({ what: "Solver: refusing 5 cards of 416 with cuts", value: refusal, unit: "ms", atMost: 10_000 });
  record({ what: "Solver: worker's memory at its limit", value: await megabytes(), unit: "MB", atMost: 500 });
});

test("from one order to another", async ({ page }) => {
  const megabytes = await watchWorkerMemory(page);
  await open(page, "#/table?deck=52");
  const search = (link: string) => timeJob(page, "join-orders", () => open(page, link));
  for (const [fewest, atMost] of [
    [4, 1000],
    [5, 10_000],
    [8, 10_000],
  ]) {
    const times: number[] = [];
    for (const each of searches.filter((it) => it.fewest === fewest)) times.push(await search(searchLink(each)));
    const what = `Orders: a route of ${fewest} moves, slowest of ${times.length}`;
    record({ what, value: Math.max(...times), unit: "ms", atMost });
  }
  for (const [name, moves] of [
    ["the usual kinds", "faro,off-centre,cut,run,reverse"],
    ["every kind", "faro,reverse-faro,off-centre,cut,run,reverse"],
    ["faros and cuts", "faro,cut"],
    ["faros and runs", "faro,reverse-faro,run"],
  ]) {
    const value = await search(searchLink({ from: "mnemonica", to: "aronson", moves: moves.split(",") }));
    const depth = await page.locator("[data-depth]").getAttribute("data-depth");
    record({ what: `Orders: no route within ${depth} moves of ${name}`, value, unit: "ms", atMost: 10_000 });
  }
  record({ what: "Orders: worker's memory after those", value: await megabytes(), unit: "MB", atMost: 200 });
});
