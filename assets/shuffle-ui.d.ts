/** The script that wasm-bindgen writes for the page. */
export default function init(options: { module_or_path: Promise<Response> }): Promise<WebAssembly.Exports>;
