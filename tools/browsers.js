// Finds a browser for the tests, installing one if it must.

import { join } from "node:path";
import { CACHE } from "./setup.js";
import { attempt, fail, isExecutable, onPath, output, say } from "./run.js";

/** @param {string} name a Debian package, and the program in it */
function fromDebian(name) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return undefined;
  say(`Installing Debian's ${name}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt(
    "apt-get",
    ["install", "-y", "-qq", "--no-install-recommends", name, "fonts-dejavu-core"],
    { env },
  );
  return onPath(name);
}

async function chromiumFromPlaywright() {
  const path = (await import("playwright-core")).chromium.executablePath();
  if (!isExecutable(path)) {
    say("Downloading Playwright's Chromium");
    attempt(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"], {
      timeout: 600_000,
    });
  }
  return isExecutable(path) ? path : undefined;
}

/** Playwright's Firefox is patched for its own protocol, so this gets Mozilla's. */
function firefoxFromMozilla() {
  say("Getting Firefox from Mozilla");
  const install = [
    "install",
    "firefox@stable",
    "--path",
    join(CACHE, "browsers"),
    "--format",
    "{{path}}",
  ];
  const path = output("npm", ["exec", "--", "browsers", ...install], { timeout: 600_000 })
    ?.split("\n")
    .pop();
  return path && isExecutable(path) ? path : undefined;
}

/** The headless shell opens a page for under half of the work that the whole browser does. */
export async function findChromium() {
  return (
    process.env.CHROMIUM ??
    onPath("chromium-headless-shell", "chrome-headless-shell") ??
    fromDebian("chromium-headless-shell") ??
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome") ??
    (await chromiumFromPlaywright()) ??
    fail("The tests need Chromium or Chrome. Put one on PATH, or set CHROMIUM to its path.")
  );
}

export function findFirefox() {
  return (
    process.env.FIREFOX ??
    onPath("firefox", "firefox-esr") ??
    ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(isExecutable) ??
    fromDebian("firefox-esr") ??
    firefoxFromMozilla() ??
    fail("The tests need Firefox. Put it on PATH, or set FIREFOX to its path.")
  );
}

/** Playwright turns off the browser's own background traffic. */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: await findChromium(), args: ["--disable-quic"] });
}
