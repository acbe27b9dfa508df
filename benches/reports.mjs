#!/usr/bin/env node
// Measures `hipspec report` on made-up runs, and how soon their pages can be used: reports.mjs HIPSPEC [CASES...]
// One case in a hundred fails, with evidence. It needs GNU time, and what tools/pages/browser.mjs needs.

import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withPage } from "../tools/pages/browser.mjs";

const [binary, ...sizes] = process.argv.slice(2);
if (!binary) {
  console.error("usage: reports.mjs HIPSPEC [CASES...]");
  process.exit(2);
}
const sample = readFileSync(new URL("../tests/fixtures/report/format-1.jsonl", import.meta.url), "utf8");
const [run, passed, , failed] = sample.trim().split("\n").map((line) => JSON.parse(line));

function save(folder, planned) {
  const file = openSync(join(folder, "results.jsonl"), "w");
  const write = (line) => writeSync(file, JSON.stringify(line) + "\n");
  const counts = { passed: 0, failed: 0 };
  write({ ...run, seed: 1, planned });
  for (let n = 0; n < planned; n++) {
    const like = n % 100 === 99 ? failed : passed;
    counts[like.outcome]++;
    write({ ...like, id: `hipFunction${n % 37}/valid/from=device,to=pinned,n=${n}`, devices: [n % 2], start: n * 5e-5, time: 1e-4 });
  }
  write({ type: "end", counts, time: planned * 5e-5 });
  closeSync(file);
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return ((performance.now() - start) / 1000).toFixed(3);
}

console.log("cases\treport s\tpeak MB\tpage MB\topen s\tsearch s");
for (const cases of sizes.length > 0 ? sizes.map(Number) : [30, 100_000, 1_000_000]) {
  const folder = mkdtempSync(join(tmpdir(), "hipspec-bench-"));
  try {
    save(folder, cases);
    let timed;
    const report = await seconds(() => (timed = spawnSync("time", ["-f", "%M", binary, "report", folder], { encoding: "utf8" })));
    if (timed.status !== 0) throw timed.error ?? new Error(timed.stderr);
    const file = join(folder, "index.html");
    await withPage(file, {}, async (page, open) => {
      const opened = await seconds(() => open().then(() => page.waitForSelector(".case")));
      const searched = await seconds(() => page.fill("#search", "n=29").then(() => page.waitForSelector("#clear")));
      const megabytes = [Number(timed.stderr) * 1024, statSync(file).size].map((bytes) => (bytes / 1e6).toFixed(1));
      console.log([cases, report, ...megabytes, opened, searched].join("\t"));
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
