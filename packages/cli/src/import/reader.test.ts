import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { ORIGIN_ROWS } from "./derived-ids.ts";
import { readRecords } from "./reader.ts";

const folder = mkdtempSync(join(tmpdir(), "eddy-reader-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content, options = {}, name = "sample.csv") {
  const path = join(folder, name);
  writeFileSync(path, content);
  const result = { records: [], rejected: [], notes: [] };
  const listener = { reject: (...why) => result.rejected.push(why), note: (note) => result.notes.push(note) };
  for await (const entries of readRecords(path, { kind: "events", deriveIds: true, ...options }, listener)) {
    result.records.push(...entries.map(({ record }) => record));
  }
  result.rejected.sort(([a], [b]) => a - b);
  return result;
}

test("an export reads as a file of any one kind, if it is whole", async () => {
  const event = { userId: "ali", itemId: "mug", type: "view" };
  const text = [
    { record: "eddy-export", version: 1, exportedAt: "2027-01-02T08:00:00.000Z" },
    { record: "item", itemId: "mug", title: "Mug" },
    { record: "deleted-item", itemId: "pot" },
    { record: "event", ...event, receivedAt: "2024-01-01T00:00:00.000Z", identity: "f00" },
    { record: "end", records: 3 },
  ]
    .map((line) => JSON.stringify(line))
    .join("\n");
  const events = await read(text);
  expect(events.rejected).toEqual([]);
  expect(events.records).toEqual([{ ...event, timestamp: Date.UTC(2024, 0), id: "f00" }]);
  expect((await read(text, { kind: "items" })).records).toEqual([{ itemId: "mug", title: "Mug" }]);
  expect((await read(text.replace('"view"', "7"))).rejected).toEqual([[4, expect.stringContaining("type")]]);
  await expect(read(text.slice(0, text.lastIndexOf("\n")))).rejects.toThrow("cut short");
  await expect(read(text.replace('"version":1', '"version":2'))).rejects.toThrow("version 2");
});

describe("events", () => {
  const rating = { userId: "007", itemId: "31", type: "rating", value: 4.5, timestamp: 964982703000 };

  test("common header names are recognized, and the mapping is told", async () => {
    const { records, notes } = await read("USER_ID,movieId,Rating,timestamp,note\n007,31,4.5,964982703,x\n");
    expect(records).toEqual([rating]);
    expect(notes).toEqual([
      "userId=USER_ID, itemId=movieId, value=Rating, timestamp=timestamp; default type: rating; ignored: note",
    ]);
  });

  test.each(["\t", "::", " "])("a file with no header, split by %j, needs its columns named", async (separator) => {
    const text = ["007", "31", "4.5", "964982703"].join(separator);
    await expect(read(text)).rejects.toThrow("--columns");
    expect((await read(text, { columns: ["userId", "itemId", "rating", "timestamp"] })).records).toEqual([rating]);
  });

  test("a given mapping beats the known names", async () => {
    const options = { map: { userId: "cookie", id: "" }, type: "View" };
    const { records } = await read("id,user,Cookie,item,date,time\n9,a,b,c,2011-03-04,8:30\n", options);
    expect(records).toEqual([{ userId: "b", itemId: "c", type: "view", timestamp: Date.UTC(2011, 2, 4, 8, 30) }]);
    await expect(read("user,item\n", { map: { value: "n" } })).rejects.toThrow('no column "n"');
  });

  test("order lines load with the flags that the messages ask for", async () => {
    const text = "InvoiceNo,StockCode,Quantity,CustomerID\nC1,mug,-2,42.0\n2,jug,3,\n";
    await expect(read(text)).rejects.toThrow("--type");
    await expect(read(text, { type: "purchase" })).rejects.toThrow(/line 2: the id "42.0".*--decimal-ids/);
    const options = { type: "purchase", decimalIds: "strip" };
    expect((await read(text, options)).rejected).toEqual([
      [2, expect.stringContaining("--refunds")],
      [3, expect.stringContaining("--user-fallback")],
    ]);
    expect((await read(text, { ...options, refunds: true, userFallback: "InvoiceNo" })).records).toEqual([
      { id: "C1", userId: "42", itemId: "mug", type: "refund", value: 2 },
      { id: "2", userId: "guest:2", itemId: "jug", type: "purchase", value: 3 },
    ]);
  });

  test("bad rows are told by line, past titles, blank rows and cells of several lines", async () => {
    const text = 'Report\r\nuser,item,rating\r\n\r\na,"two\r\nlines",1\r\nb,x,good\r\nc,x\r\nd,x,4,5\r\ne,x,2\r\n';
    const { records, rejected } = await read(text);
    expect(records.map(({ userId }) => userId)).toEqual(["a", "e"]);
    expect(rejected).toEqual([
      [6, "value: must be a number"],
      [7, "has fewer than 3 cells"],
      [8, expect.stringContaining("more than 3 cells")],
    ]);
  });

  test("an unclosed quote names the line on which it opens", async () => {
    const text = 'user,item,rating\na,x,1\nb,"y,2\nc,z,3\n';
    await expect(read(text)).rejects.toThrow(/line 3: .*--literal-quotes/);
    expect((await read(text, { literalQuotes: true })).records[1].itemId).toBe('"y');
  });

  test("text in another encoding is refused until the encoding is named", async () => {
    const bytes = Buffer.from("user,item,rating\na,Kniv,1\na,T\xf8rst \x80,2\n", "latin1");
    await expect(read(bytes)).rejects.toThrow(/line 3: .*--encoding/);
    expect((await read(bytes, { encoding: "windows-1252" })).records[1].itemId).toBe("Tørst €");
  });

  describe("rows with no id or time", () => {
    const ids = async (rows) => (await read(`user,item,rating\n${rows}`)).records.map(({ id }) => id);
    const opening = "a,x,5\n".repeat(ORIGIN_ROWS);

    test("get distinct ids, which neither added rows nor mended values shift", async () => {
      const plain = await ids(`${opening}a,x,3\n`);
      expect(new Set(plain).size).toBe(ORIGIN_ROWS + 1);
      expect((await ids(`${opening}b,y,1\na,x,3\n`)).toSpliced(ORIGIN_ROWS, 1)).toEqual(plain);
      expect((await ids(`b,y,1\n${opening}`)).slice(1)).toEqual(await ids(`b,y,oops\n${opening}`));
    });

    test("keep their ids if the file is saved with its accents decomposed", async () => {
      const rows = "zoé,x,5\nb,y,1\n";
      expect(await ids(rows.normalize("NFD"))).toEqual(await ids(rows.normalize("NFC")));
    });

    test.each([1, 40_000])("share none with a file that starts alike, with notes of %i characters", async (length) => {
      const idsOf = async (last) => {
        const rows = ["a", "b", "c", last].map((user) => `${user},x,5,${"n".repeat(length)}\n`);
        return (await read(`user,item,rating,note\n${rows.join("")}`)).records.map(({ id }) => id);
      };
      expect(await idsOf("d")).not.toContain((await idsOf("e"))[0]);
    });
  });

  test.each(["-,-,-,-", "-,-,-,", "---,---,$,", "-,(code),-,"])(
    "the row %s under the header is reported",
    async (row) => {
      const options = { type: "purchase", userFallback: "InvoiceNo" };
      const { records, rejected } = await read(`InvoiceNo,StockCode,Quantity,CustomerID\n${row}\n1,-,2,a\n`, options);
      expect(records).toMatchObject([{ userId: "a", itemId: "-" }]);
      expect(rejected).toEqual([[2, expect.any(String)]]);
    },
  );

  test("a spreadsheet's serial date is named as such", async () => {
    const { rejected } = await read("user,item,rating,date\na,x,1,40513.35\n");
    expect(rejected).toEqual([[2, expect.stringContaining("format the column as a date")]]);
  });

  test("JSON lines keep their ids exactly, and may be of custom types", async () => {
    const text = '{"user_id":"1.0","itemId":7,"type":"Share","timestamp":5}\n\n{oops\n{"userId":"a","type":"view"}';
    const { records, rejected } = await read(text);
    expect(records).toEqual([{ userId: "1.0", itemId: "7", type: "share", timestamp: 5000 }]);
    expect(rejected).toEqual([
      [3, "is not a JSON object on one line"],
      [4, "itemId: is required"],
    ]);
  });

  test.each([
    ["long.csv.gz", "user,item,rating\n", (n) => `${n},Tørst,1\n`],
    ["long.jsonl.gz", "", (n) => `{"user":${n},"item":"Tørst","rating":1}\n`],
  ])("%s loses nothing between chunks", async (name, header, toLine) => {
    const numbers = [...Array(20_000).keys()];
    const bytes = gzipSync(header + numbers.map(toLine).join(""));
    const { records } = await read(bytes, {}, name);
    expect(records.map(({ userId, itemId }) => userId + itemId)).toEqual(numbers.map((n) => `${n}Tørst`));
    await expect(read(bytes.subarray(0, -20), {}, name)).rejects.toThrow("cannot be read");
  });

  test("a messy copy reads the same as a clean one", async () => {
    const id = fc.constantFrom("007", "Tørst", "a,b;c", 'say "hi"', " padded ", "two\nlines", "null");
    const rows = fc.array(
      fc.tuple(
        id,
        id,
        fc.integer({ min: 1, max: 10 }).map((n) => String(n / 2)),
      ),
    );
    const mess = fc.record({
      separator: fc.constantFrom(",", ";", "\t", "|"),
      newline: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
      start: fc.constantFrom("", "\uFEFF", "Ratings by user, 2011\n\n"),
      header: fc.constantFrom(["userId", "itemId", "rating"], ["Customer ID", "SKU", "STARS"]),
      mark: fc.constantFrom(".", ","),
    });
    const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
    const property = fc.property(rows, mess, async (rows, { separator, newline, start, header, mark }) => {
      const clean = await read(["user,item,rating", ...rows.map((row) => row.map(quote).join(","))].join("\n"));
      const lines = rows.map(([user, item, value]) => [user, item, value.replace(".", mark)].map(quote));
      const messy = await read(start + [header, ...lines].map((cells) => cells.join(separator)).join(newline));
      expect(clean.records.map(({ userId, itemId, value }) => [userId, itemId, String(value)])).toEqual(rows);
      expect(messy.records).toEqual(clean.records);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("items and users", () => {
  test("genres are split, and other columns become typed attributes", async () => {
    const text = "movieId;title;genres;price;zip;in stock;size\n1;1984;Drama|Sci-Fi;12,50;0150;no;NaN\n";
    expect((await read(text, { kind: "items" })).records).toEqual([
      {
        itemId: "1",
        title: "1984",
        categories: ["Drama", "Sci-Fi"],
        available: false,
        attributes: { price: 12.5, zip: "0150" },
      },
    ]);
  });

  test("a footer of totals is reported, while a product called Total is kept", async () => {
    const items = async (rows) => read(`id,title,price\n${rows}`, { kind: "items" });
    const { records, rejected } = await items("Total,,3\n7,Mug,4.5\nTotal,,7.5\n\n");
    expect(records.map(({ itemId }) => itemId)).toEqual(["Total", "7"]);
    expect(rejected).toEqual([[4, expect.stringContaining("totals")]]);
    expect((await items("Total,Toothpaste,3\n")).records).toHaveLength(1);
  });

  test("a record in Eddy's own form passes unchanged", async () => {
    const item = { itemId: "1", text: "t", tags: ["a|b"], attributes: { size: "12" }, groupId: "g", available: true };
    expect((await read(JSON.stringify(item), { kind: "items" })).records).toEqual([item]);
  });

  test("users take their attributes from the other columns", async () => {
    const { records } = await read("id,age,member,spend\n7,31,TRUE,#DIV/0!\n", { kind: "users" });
    expect(records).toEqual([{ userId: "7", attributes: { age: 31, member: true } }]);
  });
});
