#!/bin/sh
# Trunk's post-build hook: splits the page's WebAssembly, gives the code its version, and completes the service worker.
set -eu

# With the feature `split`, the page imports loaders that only the splitter can write.
if grep -q __wasm_split "$TRUNK_STAGING_DIR/app/shuffle-ui.js"; then
  linked=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/shuffle-ui.wasm
  unset RUSTC_BOOTSTRAP CARGO_BUILD_RUSTFLAGS CARGO_PROFILE_RELEASE_RUSTFLAGS CARGO_PROFILE_WORKER_RUSTFLAGS
  cargo run --quiet --locked --package splitter -- "$linked" "$TRUNK_STAGING_DIR/app"
fi

exec sh "$(dirname "$0")/version-site.sh"
