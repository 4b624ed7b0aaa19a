// Runs ./dev with stand-ins for the installers on PATH, to check the routes that CI itself does not take.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { findProgram } from "../support/programs";

const DEV = fileURLToPath(new URL("../../dev", import.meta.url));

const RUSTUP = { rustup: "", cargo: "", trunk: "" };
const LINTERS = { shfmt: "", shellcheck: "", actionlint: "" };
const BINARYEN = { "wasm-opt": "echo wasm-opt version 121 '(version_121)'" };

/** Runs `./dev`, with only the shell's basics and `standIns` on PATH, and lists the calls to those. */
function dev(command: string, standIns: Record<string, string>, env = {}) {
  const bin = test.info().outputPath("bin");
  const log = join(bin, "calls");
  mkdirSync(bin);
  writeFileSync(log, "");
  for (const name of ["bash", "cat", "dirname", "sed"]) symlinkSync(findProgram(name, [name]), join(bin, name));
  for (const [name, script] of Object.entries(standIns)) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $*" >> "${log}"\n${script}`, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync(DEV, [command], { env: { PATH: bin, HOME: bin, ...env }, encoding: "utf8" });
  return { status, stderr, calls: readFileSync(log, "utf8") };
}

test("without micromamba, it installs the pinned tools by rustup and cargo, and needs no Node", () => {
  const { status, calls } = dev("build", { ...RUSTUP, ...BINARYEN });
  expect(status).toBe(0);
  expect(calls).toMatch(/^rustup toolchain install 1\.\d+\.\d+ .*--target wasm32-unknown-unknown$/m);
  expect(calls).toMatch(/^cargo install trunk@0\.\d+\.\d+ /m);
  expect(calls).toMatch(/^cargo install --path crates\/bindgen /m);
  expect(calls).toMatch(/trunk build --release --locked --features split\n$/);
});

test("it leaves Trunk online on the rustup route, and gives it a NO_COLOR that it accepts", () => {
  const trunk = 'echo "[$TRUNK_OFFLINE] $NO_COLOR" >&2';
  expect(dev("serve", { rustup: "", cargo: "", trunk }, { NO_COLOR: "1" }).stderr).toContain("[] true");
});

test("it builds Trunk without the code that GCC 16 rejects, and keeps those flags from the site's build", () => {
  const show = 'echo "$1 $2:$CFLAGS" >&2';
  const { stderr } = dev("build", { rustup: "", cargo: show, trunk: show, ...BINARYEN }, { CFLAGS: "-O1" });
  expect(stderr).toMatch(/^install trunk@[\d.]+:-O1 -DLIBDEFLATE_\w+_AVX512VNNI -DLIBDEFLATE_\w+_VPCLMULQDQ$/m);
  expect(stderr).toMatch(/^build --release:-O1$/m);
});

test("an old Binaryen is passed over for the pinned one", () => {
  const uname = '[ "$1" = -m ] && echo arm64 || echo Darwin';
  const standIns = { ...RUSTUP, "wasm-opt": "echo wasm-opt version 108", uname, curl: "", tar: "", mkdir: "" };
  const { status, calls } = dev("build", standIns);
  expect(status).toBe(0);
  expect(calls).toMatch(/^curl .*\/version_1\d\d\/binaryen-version_1\d\d-arm64-macos\.tar\.gz$/m);
});

test("a missing linter stops the tests, and is named", () => {
  const { status, stderr } = dev("test", { ...RUSTUP, npm: "", cmp: "", chromium: "", shfmt: "", actionlint: "" });
  expect(status).toBe(1);
  expect(stderr).toContain("The tests need shellcheck");
});

test("with neither, it says what to install", () => {
  const { status, stderr } = dev("serve", {});
  expect(status).toBe(1);
  expect(stderr).toMatch(/Install micromamba .* or rustup/);
});

test("where it cannot install Chromium, it says how", () => {
  const standIns = { ...RUSTUP, ...BINARYEN, ...LINTERS, npm: "", cmp: "", pkill: "", id: "echo 1000" };
  const { status, stderr } = dev("test", standIns);
  expect(status).toBe(1);
  expect(stderr).toContain("Install Chromium or Chrome");
});
