import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "./support/programs";

export default defineConfig({
  outputDir: "results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_FLAGS },
  },
  projects: [
    // Its one long file starts first.
    { name: "engines", testDir: "engines" },
    { name: "chromium", testDir: "browser" },
    { name: "size", testDir: "size" },
    { name: "tooling", testDir: "tooling" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts", timeout: 600_000 },
  ],
});
