// Finds the browsers.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that the environment variable `setting` names, or else the first of `names` on PATH. */
export function findProgram(setting: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[setting] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${setting} to the program.`);
  return found;
}

/** The headless shell has no windows to build, which saves a third of the tests' time. */
export const chromiumPath = (): string =>
  findProgram("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);

export const CHROMIUM_FLAGS: string[] = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
