import { OperatorError } from "@eddy/contracts";
import type { RecordKind } from "../api-client.ts";
import { isExport, recordsOf, rejoin } from "../export/reader.ts";
import { rowsOfKind } from "../export/rows.ts";
import { readCsvRows } from "./csv-rows.ts";
import { ORIGIN_ROWS, originOf } from "./derived-ids.ts";
import { linesOf, readJsonRows } from "./json-rows.ts";
import { describeMapping, type Mapping, mapColumns } from "./mapping.ts";
import type { Entry, ReadListener, ReadOptions, RecordOf } from "./options.ts";
import { BUILDERS, type Builder } from "./records.ts";
import { Ambiguity, BadRow, type Row } from "./row.ts";
import { readText } from "./text.ts";

/** Characters read before the format is decided: enough for a title and a header. */
const HEAD_LENGTH = 1 << 15;
const REMEMBERED_MAPPINGS = 1000;

export function displayName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** The first batch holds all the rows that a file is known by, however the text is cut into chunks. */
async function* openWhole(batches: AsyncGenerator<Row[]>): AsyncGenerator<Row[]> {
  let opening: Row[] = [];
  while (opening.length < ORIGIN_ROWS) {
    const next = await batches.next();
    if (next.done) break;
    opening = opening.concat(next.value);
  }
  yield opening;
  yield* batches;
}

async function* readRows(path: string, options: ReadOptions, listener: ReadListener): AsyncGenerator<Row[]> {
  const text = readText(path, options.encoding, listener.progress);
  try {
    let head = "";
    while (head.length < HEAD_LENGTH) {
      const next = await text.next();
      if (next.done) break;
      head += next.value;
    }
    if (head.length < HEAD_LENGTH && head.trim() === "") return listener.note?.("is empty");
    if (isExport(head)) {
      if (listener.restore) return await listener.restore(rejoin(head, text));
      return yield* openWhole(rowsOfKind(readJsonRows(recordsOf(rejoin(head, text)), listener), options.kind));
    }
    if (/^\s*\[\s*[{\]]/.test(head)) {
      throw new OperatorError("is a JSON array; write one object a line, as jq -c '.[]' does");
    }
    const isJson = /\.(jsonl|ndjson)(\.gz)?$/i.test(path) || /^\s*\{\s*"/.test(head);
    yield* openWhole(isJson ? readJsonRows(linesOf(head, text), listener) : readCsvRows(head, text, options, listener));
  } finally {
    await text.return(undefined);
  }
}

/** Each JSON line has keys of its own, but a file has few different sets of them. */
function createMapper(options: ReadOptions, listener: ReadListener): (row: Row) => Mapping {
  const mappings = new Map<unknown, Mapping>();
  const described = new Set<string>();
  return ({ format, columns }) => {
    const key = format === "csv" ? columns : columns.join("\0");
    const known = mappings.get(key);
    if (known) return known;
    const mapping = mapColumns(columns, options);
    if (mapping.orderLines) listener.orderLines?.();
    if (mappings.size < REMEMBERED_MAPPINGS) mappings.set(key, mapping);
    const mapped = Object.values(mapping.fields).flatMap((index) => columns[index ?? -1] ?? []);
    if (mapped.some((name) => !described.has(name))) listener.note?.(describeMapping(columns, mapping, options.kind));
    for (const name of mapped) described.add(name);
    return mapping;
  };
}

/**
 * Streams the checked records of a CSV or JSON Lines file, in order, some thousands at a time. Rows that cannot be
 * used go to the listener; a fault that puts the whole file in doubt is an `OperatorError`. Events may be of any type.
 */
export function readRecords<Kind extends RecordKind>(
  path: string,
  options: ReadOptions<Kind>,
  listener: ReadListener,
): AsyncGenerator<Entry<RecordOf[Kind]>[]> {
  const mappingOf = createMapper(options, listener);
  let build: Builder<RecordOf[Kind]> | undefined;
  return readFile(path, options, listener, (row, batch) => {
    build ??= BUILDERS[options.kind](options, originOf(batch, mappingOf));
    return build(row, mappingOf(row));
  });
}

/** Like `readRecords`, for records of any shape. `build` may throw `BadRow` or `Ambiguity`. */
export async function* readFile<Value>(
  path: string,
  options: ReadOptions,
  listener: ReadListener,
  build: (row: Row, batch: readonly Row[]) => Value,
): AsyncGenerator<Entry<Value>[]> {
  try {
    for await (const rows of readRows(path, options, listener)) {
      const entries: Entry<Value>[] = [];
      for (const row of rows) {
        try {
          entries.push({ line: row.line, record: build(row, rows) });
        } catch (error) {
          if (error instanceof Ambiguity) throw new OperatorError(`line ${row.line}: ${error.message}`);
          if (!(error instanceof BadRow)) throw error;
          listener.reject(row.line, error.message);
        }
      }
      yield entries;
    }
  } catch (error) {
    throw error instanceof OperatorError ? new OperatorError(`${displayName(path)}: ${error.message}`) : error;
  }
}
