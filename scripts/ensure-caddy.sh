#!/bin/sh
# Make sure that Caddy is on PATH, or in the folder given. Debian's package is only unpacked:
# installing it would start a web server, now and at every boot.
folder=$1
if command -v caddy >/dev/null || [ -x "$folder/caddy" ]; then exit 0; fi
if command -v apt-get >/dev/null; then
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  if [ "$(id -u)" = 0 ]; then apt-get update -qq; fi
  (cd "$scratch" && apt-get download -qq caddy) &&
    dpkg-deb --extract "$scratch"/caddy_*.deb "$scratch/files" &&
    cp "$scratch/files/usr/bin/caddy" "$folder/caddy" && exit 0
fi
echo "These checks need caddy. Install it, and put it on PATH." >&2
exit 1
