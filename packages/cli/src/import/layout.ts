import { OperatorError } from "@eddy/contracts";
import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { findColumn, ID_FIELDS, mapColumns, simplify } from "./mapping.ts";
import type { ReadOptions } from "./options.ts";

const SEPARATORS = [",", "\t", ";", "::", "|", " "];
/** A title above the header is a few lines at most. Further down, a match would be data. */
const HEADER_LINES = 30;

export interface Layout {
  separator: string;
  columns: readonly string[];
  /** Lines before the first row of data, the header among them. */
  skippedLines: number;
}

export function csvDialect(separator: string, { literalQuotes }: ReadOptions): Options {
  return {
    delimiter: separator,
    // The `::` format has no quoting, and its titles may start with a quotation mark.
    quote: literalQuotes || separator === "::" ? false : '"',
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
  };
}

function split(line: string, separator: string, options: ReadOptions): string[] {
  try {
    return parse(line, csvDialect(separator, options))[0] ?? [];
  } catch {
    // Quotes that make no sense with this separator rule it out.
    return [];
  }
}

/** How many fields these names would fill, or 0 if they lack an id. */
function scoreHeader(columns: readonly string[], options: ReadOptions): number {
  const { fields } = mapColumns(columns, options);
  if (ID_FIELDS[options.kind].some((field) => fields[field] === undefined)) return 0;
  return Object.values(fields).filter((index) => index !== undefined).length;
}

function findHeader(lines: string[], separators: string[], options: ReadOptions): Layout | undefined {
  let best: Layout | undefined;
  let bestScore = 0;
  for (const [index, line] of lines.entries()) {
    for (const separator of separators) {
      const cells = split(line, separator, options);
      // Prose also splits at spaces, so such a header must consist of known names alone.
      const score = scoreHeader(cells, options);
      if (score <= bestScore || (separator === " " && !options.separator && score < cells.length)) continue;
      // `simplify` drops punctuation, so an unsplit "user;id" would pass for one column.
      if (cells.length === 1 && /[,;|\t]/.test(line.trim())) continue;
      bestScore = score;
      best = { separator, columns: cells.slice(0, cells.findLastIndex(Boolean) + 1), skippedLines: index + 1 };
    }
  }
  return best;
}

function checkColumns(columns: readonly string[], options: ReadOptions): void {
  const refuse = (problem: string): never => {
    throw new OperatorError(`${problem}. The columns are ${columns.join(", ")}`);
  };
  for (const name of [...Object.values(options.map ?? {}), options.userFallback]) {
    if (name && findColumn(columns, name) === undefined) refuse(`there is no column ${JSON.stringify(name)}`);
  }
  const { fields, defaultType } = mapColumns(columns, options);
  for (const field of ID_FIELDS[options.kind]) {
    if (fields[field] === undefined) refuse(`no column is known as ${field}; name it with --map ${field}=COLUMN`);
  }
  for (const [field, index] of Object.entries(fields)) {
    const name = columns[index ?? -1];
    if (name && columns.indexOf(name) !== columns.lastIndexOf(name)) {
      refuse(`two columns could be ${field}; give them different names with --columns`);
    }
  }
  if (options.kind === "events" && fields.type === undefined && !defaultType) {
    refuse("no column gives the type of event; add --type purchase (or view, rating...), or --map type=COLUMN");
  }
}

function explainMissingHeader(line: string, options: ReadOptions): OperatorError {
  const ids = ID_FIELDS[options.kind];
  const example = { events: "userId,itemId,rating,timestamp", items: "itemId,title,genres", users: "userId,age" };
  const mayBeCatalogue = options.kind === "events" && /title|name|genre|categor/.test(simplify(line));
  return new OperatorError(
    `found no header that names ${ids.join(" and ")}; the file starts with ${JSON.stringify(line.slice(0, 120))}. ` +
      `Use --map ${ids.map((field) => `${field}=COLUMN`).join(",")}, or if it has no header, --columns ${example[options.kind]}` +
      (mayBeCatalogue ? ". For a list of items or users, add --items or --users" : ""),
  );
}

/** Finds the separator and the columns from the first lines of a CSV file. */
export function findLayout(head: string, options: ReadOptions): Layout {
  const lines = head.split(/\r\n?|\n/, HEADER_LINES);
  const firstLine = lines.find((line) => line.trim() !== "") ?? "";
  const separators = options.separator ? [options.separator] : SEPARATORS;
  const { columns } = options;
  let layout: Layout | undefined;
  if (columns) {
    const fits = (line: string) => (separator: string) => split(line, separator, options).length === columns.length;
    const separator = lines.map((line) => separators.find(fits(line))).find(Boolean);
    if (!separator) {
      throw new OperatorError(
        `--columns names ${columns.length} columns, but the file starts with ${JSON.stringify(firstLine.slice(0, 120))}; name every column, or set --separator`,
      );
    }
    const hasHeader = scoreHeader(split(firstLine, separator, options), options) > 0;
    layout = { separator, columns, skippedLines: hasHeader ? lines.indexOf(firstLine) + 1 : 0 };
  } else layout = findHeader(lines, separators, options);
  if (!layout) throw explainMissingHeader(firstLine, options);
  checkColumns(layout.columns, options);
  return layout;
}
