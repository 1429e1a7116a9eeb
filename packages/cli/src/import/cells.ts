import { createDateReader } from "./dates.ts";
import { parseNumber } from "./numbers.ts";
import type { ReadOptions } from "./options.ts";
import { Ambiguity, BadRow, type Row } from "./row.ts";

/** What a whole number turns into on its way through pandas or a spreadsheet. */
const DECIMAL_ID = /^(\d+)[.,]0+$/;
const ROUNDED_ID = /^\d[.,]\d+E\+\d+$/i;
/** Narrower than any number, so that postcodes, phone numbers and long codes stay text. */
const NUMERIC_ATTRIBUTE =
  /^[-−]?\p{Sc}?\s?(0|[1-9]\d{0,14})((\s\d{3})*[.,]\d+){0,2}(?:(?<=[.,]\d+)[eE][+-]\d\d?)?\s?\p{Sc}?$/u;
/** Narrower than `NOTHING`, since NA is a country and "none" is an answer. */
const NO_ATTRIBUTE = /^(NULL|NaN|#?N\/A|n\/a|\\N|#(DIV\/0|VALUE|REF|NUM)!|#NAME\?)$/;
const NOTHING = /^(null|nan|n\/a|#n\/a|na|none|\\N|-)$/i;
/** Days since 1900 or 1904: the file does not say which. */
const SERIAL_DATE = /^[2-5]\d{4}([.,]\d+)?$/;
const TRUE = /^(true|yes|y|1|in[ _]stock)$/i;
const FALSE = /^(false|no|n|0|out[ _]of[ _]stock)$/i;

type Column = number | undefined;

/** Reads cells as the types that fields have. What it cannot convert it passes on, for the schema to refuse. */
export class CellReader {
  readonly #options: ReadOptions;
  readonly #readDate: (text: string) => string | undefined;

  constructor(options: ReadOptions) {
    this.#options = options;
    this.#readDate = createDateReader(options.dateOrder);
  }

  raw(row: Row, column: Column): unknown {
    const cell = column === undefined ? undefined : row.cells[column];
    return cell === "" || cell === null || cell === this.#options.missing ? undefined : cell;
  }

  id(row: Row, column: Column): unknown {
    const cell = this.raw(row, column);
    const { decimalIds } = this.#options;
    if (typeof cell !== "string" || decimalIds === "keep") return cell;
    if (decimalIds === "strip") return this.#refuseRounded(cell).replace(DECIMAL_ID, "$1");
    if (row.format === "json") return cell;
    if (DECIMAL_ID.test(cell)) {
      throw new Ambiguity(
        `the id ${JSON.stringify(cell)} looks like a whole number saved as a decimal; ` +
          `add --decimal-ids strip to read it as ${cell.replace(DECIMAL_ID, "$1")}, or --decimal-ids keep`,
      );
    }
    return this.#refuseRounded(cell);
  }

  number(row: Row, column: Column): unknown {
    const cell = this.present(row, column);
    return typeof cell === "string" ? (parseNumber(cell, this.#options.decimal, row.pointMayGroup) ?? cell) : cell;
  }

  date(row: Row, column: Column, timeColumn: Column): unknown {
    const cell = this.present(row, column);
    if (typeof cell !== "string") return cell;
    const time = this.raw(row, timeColumn);
    const date = this.#readDate(time ? `${cell} ${time}` : cell);
    if (date) return date;
    if (SERIAL_DATE.test(cell)) {
      throw new BadRow(
        "timestamp: looks like a spreadsheet's count of days; format the column as a date and save it again",
      );
    }
    const order = this.#options.dateOrder;
    throw new BadRow(`timestamp: is not a date${order ? ` in ${order} order` : ""}, nor Unix seconds or milliseconds`);
  }

  boolean(row: Row, column: Column): unknown {
    const cell = this.present(row, column);
    if (TRUE.test(String(cell))) return true;
    return FALSE.test(String(cell)) ? false : cell;
  }

  list(row: Row, column: Column): unknown {
    const cell = this.raw(row, column);
    if (typeof cell !== "string") return cell;
    const labels = cell.startsWith('["') ? this.json(row, column) : cell;
    if (typeof labels !== "string") return labels;
    return labels.split("|").flatMap((label) => label.trim() || []);
  }

  json(row: Row, column: Column): unknown {
    const cell = this.raw(row, column);
    try {
      return typeof cell === "string" ? JSON.parse(cell) : cell;
    } catch {
      return cell;
    }
  }

  attribute(row: Row, column: Column): unknown {
    const cell = this.raw(row, column);
    if (row.format === "json" || typeof cell !== "string") return cell;
    if (NO_ATTRIBUTE.test(cell)) return undefined;
    if (/^(true|false)$/i.test(cell)) return TRUE.test(cell);
    return NUMERIC_ATTRIBUTE.test(cell) ? this.number(row, column) : cell;
  }

  /** "NULL" may be someone's id or a title, but it is never a number, a date or an order. */
  present(row: Row, column: Column): unknown {
    const cell = this.raw(row, column);
    return typeof cell === "string" && NOTHING.test(cell) ? undefined : cell;
  }

  #refuseRounded(id: string): string {
    if (!ROUNDED_ID.test(id)) return id;
    throw new BadRow(
      "an id like 1.23E+11 has lost digits in a spreadsheet; export it as text, or add --decimal-ids keep",
    );
  }
}
