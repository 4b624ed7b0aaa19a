// The benchmark's instruments. A figure is recorded and printed; it never fails a test.
import { readFileSync } from "node:fs";
import { test as base, type BrowserContextOptions, type Page } from "@playwright/test";
import { LAPTOP } from "./fixtures";
import { DIST, serve } from "./server";

export interface Figure {
  what: string;
  value: number;
  /** The same figure for the build that this one is measured beside. */
  beside?: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** The most that it may be, as a share of 38acadf's figure. */
  share?: number;
}

/** The built sites to measure: this one, and any that `./dev bench --beside` names. */
export const BUILDS: string[] = process.env.BESIDE ? [DIST, process.env.BESIDE] : [DIST];

type Measure = (page: Page, run: number) => Promise<number>;

/** A page of each build. They take turns, since a shared machine's speed changes from minute to minute. */
export class Pages {
  constructor(private pages: Page[]) {}

  async each(act: (page: Page) => Promise<unknown>): Promise<void> {
    for (const page of this.pages) await act(page);
  }

  /** Records the median of so many `runs` on each page, after one that warms up. */
  async measure(figure: Omit<Figure, "value">, runs: number, measure: Measure): Promise<void> {
    const [value, beside] = await inTurns(this.pages, runs, measure);
    record({ ...figure, value, beside });
  }

  /** The same, with the processor slowed four times. An idle page is not slowed, since that keeps a core busy. */
  measureSlowed(figure: Omit<Figure, "value">, runs: number, measure: Measure): Promise<void> {
    return this.measure(figure, runs, async (page, run) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const value = await measure(page, run);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      return value;
    });
  }
}

export const test = base.extend<{ device: BrowserContextOptions; pages: Pages }>({
  device: [LAPTOP, { option: true }],
  async pages({ browser, device }, use) {
    const sites = await Promise.all(BUILDS.map((root) => serve(root)));
    const pages = await Promise.all(sites.map(({ url }) => browser.newPage({ ...device, baseURL: url })));
    await use(new Pages(pages));
    await Promise.all([...pages, ...sites].map((opened) => opened.close()));
  },
});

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
  base.info().annotations.push({ type: "figure", description: JSON.stringify(figure) });
}

/** For each subject, the median of several runs, after one that warms up. */
export async function inTurns<T>(
  subjects: T[],
  runs: number,
  measure: (subject: T, run: number) => Promise<number>,
): Promise<number[]> {
  const values: number[][] = subjects.map(() => []);
  for (let run = 0; run <= runs; run++) {
    for (const [at, subject] of subjects.entries()) values[at].push(await measure(subject, run));
  }
  return values.map((each) => each.slice(1).sort((a, b) => a - b)[Math.floor(runs / 2)]);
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
export async function timeBaseline(page: Page, name: string, ...args: unknown[]): Promise<number> {
  const file = "baseline.mjs";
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

/** Milliseconds from the first `event` that `act` causes to the end of the first frame that holds `selector`. */
export async function timeToPaint(
  page: Page,
  event: string,
  act: () => Promise<unknown>,
  selector = "body",
): Promise<number> {
  const watch = await page.evaluateHandle(
    ([type, wanted]) => {
      const painted = new Promise<number>((done) => {
        const afterFrame = (cause: Event): number =>
          requestAnimationFrame(() => {
            if (!document.querySelector(wanted)) return afterFrame(cause);
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => done(performance.now() - cause.timeStamp);
            port2.postMessage(null);
          });
        addEventListener(type, afterFrame, { capture: true, once: true });
      });
      return { painted };
    },
    [event, selector],
  );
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
