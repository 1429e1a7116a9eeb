import { LIMITS, OperatorError } from "@eddy/contracts";
import type { ReadListener } from "./options.ts";
import type { Row } from "./row.ts";

function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The lines of a text, as many at a time as have arrived whole. */
export async function* linesOf(head: string, rest: AsyncIterable<string>): AsyncGenerator<string[]> {
  let count = 0;
  let unread = head;
  for await (const text of rest) {
    const lines = unread.split("\n");
    unread = lines.pop() + text;
    count += lines.length;
    yield lines;
    if (unread.length > LIMITS.bodyBytes) throw new OperatorError(`line ${count + 1}: is too long to be one record`);
  }
  yield unread.split("\n");
}

export async function* readJsonRows(batches: AsyncIterable<string[]>, listener: ReadListener): AsyncGenerator<Row[]> {
  let line = 0;
  for await (const lines of batches) {
    const rows: Row[] = [];
    for (const text of lines) {
      line++;
      if (text.trim() === "") continue;
      const object = parseObject(text.trim());
      if (object) rows.push({ line, format: "json", columns: Object.keys(object), cells: Object.values(object) });
      else listener.reject(line, "is not a JSON object on one line");
    }
    yield rows;
  }
}
