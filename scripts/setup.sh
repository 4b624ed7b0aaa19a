# shellcheck shell=bash
# Installs what ./dev needs. Tools go in one folder, outside the checkout, and are kept for next time.

tools="${DOVETAIL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dovetail}"
PATH="$PWD/tests/node_modules/.bin:$PATH"

# Trunk accepts only "true" or "false" here.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf 'dev: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
fail() {
  say "$@"
  exit 1
}

# The version of a package in environment.yml, which pins both routes.
pinned() { sed -n "s/^ *- $1=//p" environment.yml; }

need_toolchain() {
  if have micromamba; then
    toolchain_from_conda_forge
  elif have rustup; then
    toolchain_from_rustup
  else
    fail "Install micromamba (https://mamba.readthedocs.io) or rustup (https://rustup.rs), and run this again."
  fi
  need_bindgen cargo
}

# need_bindgen FOLDER
need_bindgen() {
  need_program "$1" wasm-bindgen "$(sed -n 's/^version = "\(.*\)"/\1/p' crates/bindgen/Cargo.toml)" --path crates/bindgen --debug
}

toolchain_from_conda_forge() {
  local prefix="$tools/env"
  if ! cmp -s environment.yml "$prefix/environment.yml"; then
    say "Installing the toolchain from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --file environment.yml
    cp environment.yml "$prefix/"
  fi
  # Unless its own folder is on PATH, Cargo looks there first, and would find the clippy of another toolchain.
  PATH="$prefix/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  # Where there is no C compiler to link with, this points Cargo at conda-forge's.
  # shellcheck source=/dev/null
  have cc || . "$prefix"/etc/conda/activate.d/rust*.sh
  # Offline, Trunk takes wasm-bindgen and wasm-opt from PATH. It then keeps Cargo offline too, so fetch first.
  export TRUNK_OFFLINE=true
  cargo fetch --locked --quiet
}

toolchain_from_rustup() {
  RUSTUP_TOOLCHAIN=$(pinned rust)
  export RUSTUP_TOOLCHAIN
  rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal \
    --component clippy,rustfmt,rust-src --target wasm32-unknown-unknown
  [ "$(trunk --version 2>/dev/null)" != "trunk $(pinned trunk)" ] || return 0
  # Trunk's lock file has a libdeflate whose AVX-512 code GCC 16 rejects (Trunk's issue 1080). These leave that code out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" need_program cargo trunk "$(pinned trunk)" "trunk@$(pinned trunk)"
}

# The conda-forge toolchain has it. An old wasm-opt breaks the build, so no other will do.
need_binaryen() {
  local version
  version=version_$(pinned binaryen)
  PATH="$tools/binaryen-$version/bin:$PATH"
  [[ $(wasm-opt --version 2>/dev/null) == "wasm-opt version $(pinned binaryen)"* ]] && return
  say "Installing Binaryen into $tools"
  mkdir -p "$tools"
  curl -fsSL "https://github.com/WebAssembly/binaryen/releases/download/$version/binaryen-$version-$(uname -m)-$(
    uname -s | sed 's/Linux/linux/; s/Darwin/macos/'
  ).tar.gz" | tar -xz -C "$tools"
}

# need_program FOLDER NAME VERSION WHAT-CARGO-INSTALLS…
need_program() {
  PATH="$tools/$1/bin:$PATH"
  if [ "$("$tools/$1/bin/$2" --version 2>/dev/null)" != "$2 $3" ]; then
    say "Installing $2 $3 into $tools/$1"
    cargo install "${@:4}" --locked --force --root "$tools/$1"
  fi
}

install_debian() {
  local as_root=(env)
  [ "$(id -u)" = 0 ] || as_root=(sudo -n env)
  have apt-get && say "Installing $*" && "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# need_debian WHAT-TO-DO-OTHERWISE PACKAGE…
need_debian() { install_debian "${@:2}" || fail "That needs apt-get and root. $1"; }

need_test_tools() {
  have npm || fail "The tests need Node.js 20.19 or later (https://nodejs.org). Building the site does not."
  if ! cmp -s tests/package-lock.json tests/node_modules/package-lock.json; then
    (cd tests && npm ci && cp package-lock.json node_modules/)
  fi
  # The headless shell is the quickest, and any Chromium will do.
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || install_debian chromium-headless-shell fonts-liberation ||
    have chromium || have chromium-browser || have google-chrome ||
    fail "Install Chromium or Chrome, and put it on PATH or set CHROMIUM to the program."
}

# The conda-forge toolchain has these.
need_linters() {
  local linter
  for linter in shfmt shellcheck actionlint; do
    have "$linter" || fail "The tests need $linter. Install it, or install micromamba, which brings it."
  done
}

need_other_browsers() {
  [ -n "${FIREFOX:-}" ] || have firefox-esr || have firefox ||
    need_debian "Install Firefox, and put it on PATH or set FIREFOX to the program." firefox-esr
  { have WebKitWebDriver && have xvfb-run && have xauth; } ||
    need_debian "Put WebKitGTK's WebKitWebDriver, xvfb-run and xauth on PATH." webkit2gtk-driver xvfb xauth
}

# Lighthouse stays out of the tests' lock file, because one of its dependencies breaks npm ci.
need_lighthouse() {
  export LIGHTHOUSE="$tools/lighthouse/node_modules/.bin/lighthouse"
  [ -x "$LIGHTHOUSE" ] || npm install --prefix "$tools/lighthouse" --no-package-lock lighthouse@12.8
}
