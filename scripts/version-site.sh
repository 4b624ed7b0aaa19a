#!/bin/sh
# Puts a checksum of the built site in the path of all its code, and lists its files for the service worker.
set -eu
cd "$TRUNK_STAGING_DIR"

# edit FILE SED-SCRIPT
edit() {
  sed "$2" "$1" >"$1.new"
  mv "$1.new" "$1"
}

list() { find . -type f ! -name service-worker.js ! -name social-card.png | LC_ALL=C sort; }

if [ "$TRUNK_PROFILE" != release ]; then
  # While developing, nothing is cached, and the policy would block Trunk's inline reloader.
  echo 'self.skipWaiting();' >service-worker.js
  edit index.html 's/Content-Security-Policy/x-policy-off/'
  exit
fi

# Link previews need the social card's whole address.
if [ -n "${SITE_URL:-}" ]; then
  edit index.html "s|social-card\.png|${SITE_URL%/}/&|"
fi

version=$( (list && echo service-worker.js) | xargs cat | cksum | tr " " -)
mv app "app-$version"
edit index.html "s|\./app/|./app-$version/|g"
edit service-worker.js "s|@VERSION@|$version|; s|@FILES@|$(printf %s "$(list)" | tr '\n' ' ')|"
