/** Defined by the scripts that wasm-bindgen writes for the page and the worker. */
declare function wasm_bindgen(options: { module_or_path: string | Promise<Response> }): Promise<unknown>;
