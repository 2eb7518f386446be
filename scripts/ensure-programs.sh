#!/bin/sh
# Make sure that each program is there. An argument is PROGRAM=DEBIAN-PACKAGE.
for pair in "$@"; do
  program=${pair%=*} package=${pair#*=}
  command -v "$program" >/dev/null || command -v "$package" >/dev/null && continue
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$package" \
      >/dev/null && continue
  fi
  echo "These checks need $program. Install it, and put it on PATH." >&2
  exit 1
done
