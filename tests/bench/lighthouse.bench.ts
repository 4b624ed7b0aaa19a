import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromium, test } from "@playwright/test";
import { BUILDS, inTurns, record } from "../support/bench";
import { CHROMIUM_FLAGS, chromiumPath, findProgram } from "../support/programs";
import { freePort, serve } from "../support/server";

const SCREENS = { Table: "#/table", "Soft Shuffle": "#/deal", Mixing: "#/mixing", Patterns: "#/patterns" };

interface Report {
  categories: Record<string, { score: number }>;
}

async function audit(url: string, port: number): Promise<Report> {
  const options = "--quiet --output=json --no-enable-error-reporting --only-categories=performance,accessibility";
  const { stdout } = await promisify(execFile)(
    findProgram("LIGHTHOUSE", ["lighthouse"]),
    [url, `--port=${port}`, ...options.split(" ")],
    { maxBuffer: 1 << 27 },
  );
  return JSON.parse(stdout);
}

test("Lighthouse on mobile, served compressed", async () => {
  const sites = await Promise.all(BUILDS.map((root) => serve(root, { compress: true })));
  // One browser serves every run, so that its own start-up is not timed. Lighthouse clears the caches each time.
  const port = await freePort();
  const args = [...CHROMIUM_FLAGS, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  let accessibility = 100;
  for (const [screen, link] of Object.entries(SCREENS)) {
    const [value, beside] = await inTurns(sites, 3, async (site) => {
      const { categories: found } = await audit(site.url + link, port);
      if (site === sites[0]) accessibility = Math.min(accessibility, 100 * found.accessibility.score);
      return 100 * found.performance.score;
    });
    record({ what: `Lighthouse performance, ${screen}`, value, beside, unit: "points", atLeast: 95 });
  }
  record({ what: "Lighthouse accessibility, lowest", value: accessibility, unit: "points", atLeast: 100 });
  await Promise.all([browser, ...sites].map((opened) => opened.close()));
});
