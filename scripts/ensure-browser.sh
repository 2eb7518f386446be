#!/bin/sh
# Make sure that the tests have a Chromium. The argument is the project's Python.
python=$1
found() { "$python" -m scripts.chromium >/dev/null 2>&1; }

found && exit 0
if [ -n "${LOVEGRAPH_CHROMIUM:-}" ]; then
  echo "LOVEGRAPH_CHROMIUM is $LOVEGRAPH_CHROMIUM, which is not a program. Correct or unset it." >&2
  exit 1
fi
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    chromium fonts-dejavu-core >/dev/null
  found && exit 0
fi
"$python" -m playwright install chromium && found && exit 0

cat >&2 <<'TEXT'
The tests need Chromium, and none could be found or fetched. Install Chromium or
Chrome and put it on PATH, or set LOVEGRAPH_CHROMIUM to the program's full path.
TEXT
exit 1
