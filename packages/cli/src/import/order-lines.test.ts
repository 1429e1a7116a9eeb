import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { runImport } from "./run.ts";

const folder = mkdtempSync(join(tmpdir(), "eddy-order-lines-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function itemsOf(header, ...files) {
  const paths = files.map((_, at) => join(folder, `${at}.csv`));
  for (const [at, rows] of files.entries()) writeFileSync(paths[at], [header, ...rows].join("\n"));
  const out = vi.spyOn(process.stdout, "write").mockImplementation(() => true);
  vi.spyOn(process.stderr, "write").mockImplementation(() => true);
  vi.spyOn(console, "error").mockImplementation(() => {});
  await runImport(paths, { kind: "items", dryRun: true, print: true });
  const lines = out.mock.calls.map(([text]) => text).join("");
  return lines.trim().split("\n").map(JSON.parse);
}

test("order lines give each item its commonest title, and nothing of a buyer", async () => {
  const items = await itemsOf(
    "InvoiceNo,StockCode,Description,CustomerID,Email",
    ["1,mug,,,", "2,mug,,,", "3,mug,,,", "4,mug,Mug,7,a@example.com", "4,pot,,7,a@example.com"],
    ["5,mug,Mug,8,b@example.com", "6,mug,damaged,,"],
  );
  expect(items).toEqual([{ itemId: "mug", title: "Mug" }, { itemId: "pot" }]);
});

test("a catalogue that names its sellers keeps its attributes", async () => {
  const items = await itemsOf("sku,title,user_id,created_at", ["mug,Mug,ali,2024-01-01"]);
  expect(items).toEqual([{ itemId: "mug", title: "Mug", attributes: { user_id: "ali", created_at: "2024-01-01" } }]);
});
