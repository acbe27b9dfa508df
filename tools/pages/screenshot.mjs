#!/usr/bin/env node
// Takes a picture of a report.

import { parseArgs } from "node:util";
import { withPage } from "./browser.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dark: { type: "boolean", default: false },
    width: { type: "string", default: "1360" },
    height: { type: "string", default: "860" },
    view: { type: "string", default: "" },
  },
});
if (positionals.length !== 2) {
  console.error("usage: screenshot.mjs PAGE.html OUT.png [--dark] [--width N] [--height N] [--view 'only=failed']");
  process.exit(2);
}
const [file, path] = positionals;
const viewport = { width: Number(values.width), height: Number(values.height) };
await withPage(file, { viewport, colorScheme: values.dark ? "dark" : "light" }, async (page, open) => {
  await open(`#${values.view}`);
  await page.screenshot({ path });
});
