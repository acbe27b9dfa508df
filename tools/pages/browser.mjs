// Opens a report in headless Chromium. HIPSPEC_TEST_CHECKERS names the folder that .ci/install-report-checkers filled.

import { execSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export function checker(name) {
  const folder = process.env.HIPSPEC_TEST_CHECKERS;
  if (!folder) throw new Error("run .ci/install-report-checkers DIR, and name DIR in HIPSPEC_TEST_CHECKERS");
  return createRequire(resolve(folder, "index.js"))(name);
}

/**
 * Calls `use(page, open)`, where `open(fragment)` loads `file`. `options` are Playwright's, for a new page.
 * It fails if the page throws, logs an error, opens a dialog or asks for any other file.
 */
export async function withPage(file, options, use) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  const browser = await checker("playwright-core").chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ offline: true, ...options });
    const address = pathToFileURL(file).href;
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("dialog", (dialog) => problems.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => request.url().startsWith(address) || problems.push(`it asked for ${request.url()}`));
    await use(page, (fragment = "") => page.goto(address + fragment));
    if (problems.length > 0) throw new Error(problems.join("\n"));
  } finally {
    await browser.close();
  }
}
