import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { chromiumPath } from "../backends/chromium-install.ts";

/** Nothing but loopback resolves, so neither Chromium nor a page can reach another machine by name. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** Headless Chromium. The first call on a machine that has none fetches it, so give its hook `BROWSER_TIMEOUT`. */
export async function launchBrowser() {
  return chromium.launch({ executablePath: await chromiumPath(), args: FLAGS });
}

export const BROWSER_TIMEOUT = 600_000;

/** A page with cookies of its own, closed when the test ends. `faults` gathers uncaught errors and console errors. */
export async function pageFor(test: { onTestFinished(task: () => Promise<void>): void }, browser: Browser) {
  const context = await browser.newContext();
  test.onTestFinished(() => context.close());
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  return { page, faults };
}

/** Where a page has sent requests. */
export function originsAskedBy(page: Page) {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  return origins;
}

/** What axe-core finds wrong with a page as it stands. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
