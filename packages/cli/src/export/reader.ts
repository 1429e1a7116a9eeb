import { EXPORT_MARK, EXPORT_VERSION, instantSchema, LIMITS, OperatorError } from "@eddy/contracts";

const HEADER = new RegExp(`^\\{[^\\n]*?"record"\\s*:\\s*"${EXPORT_MARK}"`);

/** Consecutive lines between the header and the end. */
export interface Stretch {
  exportedAt: string;
  firstLine: number;
  lines: string[];
}

export function isExport(head: string): boolean {
  return HEADER.test(head);
}

export async function* rejoin(head: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield head;
  yield* rest;
}

export function parseLine(text: string, line: number): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new OperatorError(`line ${line}: is not JSON, so the export is damaged`);
  }
}

function readHeader(text: string): string {
  const { version, exportedAt } = parseLine(text, 1);
  if (version !== EXPORT_VERSION) {
    throw new OperatorError(
      `is an export of version ${JSON.stringify(version)}, and this Eddy reads version ${EXPORT_VERSION}`,
    );
  }
  if (!instantSchema.safeParse(exportedAt).success) throw new OperatorError("line 1: exportedAt must be a time");
  return exportedAt as string;
}

function checkEnd(text: string, held: number): void {
  if (!/"record"\s*:\s*"end".*\}$/.test(text)) throw new OperatorError("the export is cut short, as it has no end");
  const { records } = parseLine(text, held + 2);
  if (records !== held) throw new OperatorError(`the export holds ${held} records, but its end counts ${records}`);
}

/** The lines of the records, after a blank one in the header's place. They are checked as by `readExport`. */
export async function* recordsOf(text: AsyncIterable<string>): AsyncGenerator<string[]> {
  yield [""];
  for await (const { lines } of readExport(text)) yield lines;
}

/** Gives the lines of records as text. It throws at the start for an unknown version, and last if any are missing. */
export async function* readExport(text: AsyncIterable<string>): AsyncGenerator<Stretch> {
  let exportedAt: string | undefined;
  let records = 0;
  /** The last line so far, which may be unfinished, or be the end. */
  let last = "";
  for await (const chunk of text) {
    const all = last + chunk;
    const cut = all.trimEnd().lastIndexOf("\n");
    last = all.slice(cut + 1);
    if (last.length > LIMITS.bodyBytes) throw new OperatorError("has a line that is too long to be one record");
    if (cut < 0) continue;
    const lines = all.slice(0, cut).split("\n");
    exportedAt ??= readHeader(lines.shift() as string);
    yield { exportedAt, firstLine: records + 2, lines };
    records += lines.length;
  }
  checkEnd(last.trimEnd(), records);
}
