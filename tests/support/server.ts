// Serves a built site on loopback, compressed and under a sub-path, as a static host would.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";

export const DIST: string = fileURLToPath(new URL("../../dist", import.meta.url));

const BASE = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface Site {
  url: string;
  /** The path of each request so far. */
  asked: string[];
  close(): Promise<void>;
}

export async function serve(root: string = DIST, { compress = false } = {}): Promise<Site> {
  const packed = new Map<string, Buffer>();
  const asked: string[] = [];
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    asked.push(path);
    const file = join(root, path.slice(BASE.length) || "index.html");
    const body = path.startsWith(BASE) && (await readFile(file).catch(() => undefined));
    if (!body) return void response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    if (!compress) return void response.end(body);
    if (!packed.has(file)) packed.set(file, brotliCompressSync(body));
    response.setHeader("Content-Encoding", "br").end(packed.get(file));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    asked,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}

/** A port on loopback, for a program that the test starts. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
