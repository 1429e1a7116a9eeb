import { expect, test } from "vitest";
import { isExport, readExport } from "./reader.ts";

const HEADER = '{"record":"eddy-export","version":1,"exportedAt":"2027-01-02T08:00:00.000Z"}';
const RECORDS = ['{"record":"user","userId":"a\u2028b"}', '{"record":"user","userId":"\\"record\\":\\"end\\""}'];
const WHOLE = [HEADER, ...RECORDS, '{"record":"end","records":2}'].join("\n");

async function read(text: string, size = 7) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const found = [];
  for await (const { firstLine, lines } of readExport(chunks())) found.push(...lines.map((l, k) => [firstLine + k, l]));
  return found;
}

test("records keep their line numbers, however the text is cut", async () => {
  for (let size = 1; size < WHOLE.length + 2; size++) {
    expect(await read(`${WHOLE}\n`, size)).toEqual(RECORDS.map((record, k) => [k + 2, record]));
  }
});

test("an export that is cut anywhere, or lacks a line, is refused", async () => {
  for (let end = 0; end < WHOLE.length; end++) await expect(read(WHOLE.slice(0, end))).rejects.toThrow("cut short");
  await expect(read(WHOLE.replace(`${RECORDS[0]}\n`, ""))).rejects.toThrow("holds 1 records, but its end counts 2");
});

test("another version is known for an export, and refused", async () => {
  const later = WHOLE.replace('"version":1', '"version":2');
  expect([later, RECORDS[0], "userId,itemId"].map(isExport)).toEqual([true, false, false]);
  await expect(read(later)).rejects.toThrow("version 2, and this Eddy reads version 1");
});
