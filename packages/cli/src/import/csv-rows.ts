import { finished } from "node:stream/promises";
import { OperatorError } from "@eddy/contracts";
import { CsvError, Parser } from "csv-parse";
import { csvDialect, findLayout } from "./layout.ts";
import type { ReadListener, ReadOptions } from "./options.ts";
import type { Row } from "./row.ts";
import { countLineBreaks } from "./text.ts";

/** Bounds what an unclosed quote can swallow. */
const LONGEST_ROW = 1 << 20;

const FILLER = /^[\p{Pd}\p{Sc}%=]*$/u;
const TOTAL = /^((grand |sub-?)?totals?|sum):?$/i;

/** A spreadsheet's footer: the word, and otherwise only sums. */
function looksLikeTotal({ cells }: Row): boolean {
  const [label, ...sums] = cells.filter(Boolean).map(String);
  return TOTAL.test(label) && sums.every((cell) => !/\p{L}/u.test(cell));
}

/** Hands rows over as they are parsed, which spares each one a trip through the stream's queue. */
class CollectingParser extends Parser {
  onCells: (cells: string[]) => void = () => {};

  override push(cells: string[] | null): boolean {
    if (cells === null) return super.push(null);
    this.onCells(cells);
    return true;
  }
}

export async function* readCsvRows(
  head: string,
  rest: AsyncIterable<string>,
  options: ReadOptions,
  listener: ReadListener,
): AsyncGenerator<Row[]> {
  const { separator, columns, skippedLines } = findLayout(head, options);
  if (skippedLines > 1) listener.note?.(`the header is on line ${skippedLines}; the lines above it are skipped`);
  const pointMayGroup = separator === ";";
  const rows: Row[] = [];
  // The parser is several times slower on rows that are not as wide as its first, so it starts at the header.
  const unparsedLines = Math.max(0, skippedLines - 1);
  let nextLine = unparsedLines + 1;

  const parser = new CollectingParser({ ...csvDialect(separator, options), max_record_size: LONGEST_ROW });
  parser.onCells = (cells): void => {
    const line = nextLine++;
    for (const cell of cells) if (cell.includes("\n")) nextLine += countLineBreaks(cell);
    const used = cells.findLastIndex(Boolean) + 1;
    // Files joined end to end repeat their header.
    if (line <= skippedLines || used === 0 || columns.every((name, index) => name === cells[index])) return;
    if (used > columns.length) listener.reject(line, `has more than ${columns.length} cells; is a separator unquoted?`);
    else if (cells.length < columns.length) listener.reject(line, `has fewer than ${columns.length} cells`);
    else if (used > 1 && cells.every((cell) => FILLER.test(cell))) listener.reject(line, "holds only dashes or units");
    else rows.push({ line, format: "csv", columns, cells, pointMayGroup });
  };
  const done = finished(parser.resume());
  // A failure is met at the `await` below, which may come later than Node's check for unhandled rejections.
  done.catch(() => {});
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => parser.write(text, (error) => (error ? reject(error) : resolve())));

  try {
    await write(head.replace(new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n?|\\n|$)){${unparsedLines}}`), ""));
    for await (const text of rest) {
      // The latest row stays behind, since it may be the footer.
      yield rows.splice(0, rows.length - 1);
      await write(text);
    }
    parser.end();
    await done;
    const last = rows.at(-1);
    if (last && looksLikeTotal(last)) {
      listener.reject(last.line, "looks like a row of totals; remove it, or if it is a record, move it up");
      rows.pop();
    }
    yield rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new OperatorError(
      `line ${nextLine}: a quoted cell does not end properly; mend it, or add --literal-quotes if quotes are plain text in this file`,
    );
  }
}
