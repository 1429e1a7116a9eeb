/** One CSV row or JSON line. CSV cells are all text, whereas JSON cells have types of their own. */
export interface Row {
  line: number;
  format: "csv" | "json";
  columns: readonly string[];
  cells: readonly unknown[];
  /** Set where the separator suggests a locale that writes one thousand as 1.000. */
  pointMayGroup?: boolean;
}

/** This row cannot be used, but the others can. The message is the reason that it is counted under. */
export class BadRow extends Error {}

/** A cell has two readings. The same doubt hangs over its whole column, so reading stops. */
export class Ambiguity extends Error {}
