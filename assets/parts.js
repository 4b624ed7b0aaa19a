// Fetches the parts of the page's WebAssembly. In a split build, crates/splitter adds an export here for each part.

/** The files that each part needs. Parts share some. @type {Map<string, string[]>} */
const parts = new Map();
/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Map<string, Promise<WebAssembly.Instance>>} */
const instances = new Map();

/** Hands over the main module's memory and table, which every part shares. @type {(main: WebAssembly.Exports) => void} */
export let connect;
/** @type {Promise<WebAssembly.Exports>} */
const connected = new Promise((resolve) => (connect = resolve));

/**
 * Does a file's work once, or again if it failed.
 * @template T
 * @param {Map<string, Promise<T>>} results
 * @param {(file: string) => Promise<T>} work
 * @returns {(file: string) => Promise<T>}
 */
const once = (results, work) => (file) => {
  const result = results.get(file) ?? work(file);
  results.set(file, result);
  result.catch(() => results.delete(file));
  return result;
};

const compile = once(modules, async (file) =>
  WebAssembly.compile(await (await fetch(new URL(file, import.meta.url))).arrayBuffer()),
);
const instantiate = once(instances, async (file) =>
  WebAssembly.instantiate(await compile(file), { main: await connected }),
);

/** @param {string[]} names */
const fetchParts = (names) => Promise.allSettled(names.flatMap((name) => parts.get(name) ?? []).map(compile));

export const fetchEveryPart = () => fetchParts([...parts.keys()]);

/** @param {string} address Such as `#/mixing/lab?cards=60`, which needs `mixing` and `mixing_lab`.
 * The front page needs nothing, and fetches the screen that is likeliest to be wanted. */
export function fetchPartsOf(address) {
  const [screen = "deal", view] =
    address
      .toLowerCase()
      .split(/[?&]/)[0]
      .match(/[\w-]+/g) ?? [];
  return fetchParts([screen, `${screen}_${view?.replaceAll("-", "_")}`]);
}

/**
 * The function by which Rust asks for a part. It answers through a callback in the shared table.
 * @param {string} name
 * @param {string[]} files
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function part(name, files) {
  parts.set(name, files);
  return async (callback, data) => {
    const outcomes = await Promise.allSettled(files.map(instantiate));
    const table = /** @type {WebAssembly.Table} */ ((await connected)["__indirect_function_table"]);
    table.get(callback)(
      data,
      outcomes.every(({ status }) => status === "fulfilled"),
    );
  };
}
