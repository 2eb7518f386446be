"""Find and start the Chromium that tests, benchmarks and screenshots use."""

import os
import shutil
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium would ask its makers the time, as when it meets a certificate that it does not trust.
STAY_HERE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# Lets a script that is evaluated in a page name whatever the page's modules export.
EXPOSE = """async () => {
  const { imports } = JSON.parse(document.querySelector("[type=importmap]")?.textContent ?? "{}");
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const served = fetched.filter((name) => /assets.[0-9a-f]{12}.(?!vis|live).*js$/.test(name));
  const names = [...Object.keys(imports ?? {}), ...served];
  for (const module of await Promise.all(names.map((name) => import(name))))
    for (const key in module) Object.defineProperty(window, key, { get: () => module[key] });
}"""


def find(playwright: Playwright) -> str | None:
    """The configured browser; else one on PATH; else Playwright's own download."""
    configured = os.environ.get("LOVEGRAPH_CHROMIUM")
    candidates = [configured] if configured else [*PROGRAMS, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(playwright: Playwright) -> Browser:
    program = find(playwright)
    if program is None:
        raise RuntimeError("No Chromium found. Run `make test`, or set LOVEGRAPH_CHROMIUM.")
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu", STAY_HERE])


if __name__ == "__main__":
    with sync_playwright() as driver:
        sys.exit(0 if find(driver) else 1)
