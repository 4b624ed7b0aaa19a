// The benchmark's instruments. A figure is recorded and printed; it never fails a test.
import { readFileSync } from "node:fs";
import { test, type Page } from "@playwright/test";

export interface Figure {
  what: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  dur?: number;
  args: { name?: string };
}

/** Adds a row to the benchmark's table. */
export function record(figure: Figure): void {
  test.info().annotations.push({ type: "figure", description: JSON.stringify(figure) });
}

/** The median of several runs, after one that warms up. */
export async function median(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let run = 0; run <= runs; run++) values.push(await measure(run));
  return values.slice(1).sort((a, b) => a - b)[Math.floor(runs / 2)];
}

export async function throttle(page: Page, rate: number): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/** Milliseconds from handing the worker's job `name`, which `start` causes, to having its result back. */
export async function timeJob(page: Page, name: string, start: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => performance.clearMeasures());
  await start();
  const measured = await page.waitForFunction(
    (job) => performance.getEntriesByName(job, "measure")[0]?.toJSON(),
    name,
    {
      polling: 100,
      timeout: 120_000,
    },
  );
  return (await measured.jsonValue()).duration;
}

/** Milliseconds that a function of `baseline.mjs` takes in the page. */
export const timeBaseline = (page: Page, name: string, ...args: unknown[]): Promise<number> =>
  timeBaselineIn(page, "baseline.mjs", name, ...args);

/** The same for another `file` of plain JavaScript beside the benchmarks. */
export async function timeBaselineIn(page: Page, file: string, name: string, ...args: unknown[]): Promise<number> {
  const body = readFileSync(new URL(`../bench/${file}`, import.meta.url), "utf8");
  await page.route(`**/${file}`, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  return page.evaluate(
    async ([path, job, values]) => {
      const baseline = await import(new URL(path, location.href).href);
      const start = performance.now();
      baseline[job](...values);
      return performance.now() - start;
    },
    [file, name, args] as const,
  );
}

/** Milliseconds from the first `event` that `act` causes to the end of the next frame. */
export async function timeToPaint(page: Page, event: string, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle((type) => {
    const painted = new Promise<number>((done) => {
      const afterFrame = ({ timeStamp }: Event) =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
      addEventListener(type, afterFrame, { capture: true, once: true });
    });
    return { painted };
  }, event);
  await act();
  return watch.evaluate(({ painted }) => painted);
}

/** The milliseconds of the longest task on the page's thread while `act` runs, from Chromium's own trace. */
export async function longestTask(page: Page, act: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const pages = events.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pages.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}
