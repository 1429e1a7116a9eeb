import type { DecimalMark } from "./options.ts";
import { Ambiguity } from "./row.ts";

const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}([,'’\s]\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  comma: /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}([.'’\s]\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};
/** As in `(12)` and `12-`. */
const ACCOUNTING_NEGATIVE = /^(?:\((.+)\)|(.+)-)$/;
const WHOLE = /^-?\d+$/;

function readAs(mark: DecimalMark, text: string): number | undefined {
  if (!SPELLINGS[mark].test(text)) return undefined;
  return Number(mark === "point" ? text.replace(/[,'’\s]/g, "") : text.replace(/[.'’\s]/g, "").replace(",", "."));
}

/** Reads `4.5`, `4,5`, `1.234,50` or `£12`. Gives undefined for text that is no number. */
export function parseNumber(cell: string, mark: DecimalMark | undefined, pointMayGroup = false): number | undefined {
  if (WHOLE.test(cell)) return Number(cell);
  const text = cell
    .replace(/\s*\p{Sc}\s*/u, "")
    .replace("−", "-")
    .trim()
    .replace(ACCOUNTING_NEGATIVE, "-$1$2");
  if (mark) return readAs(mark, text);
  const point = readAs("point", text);
  if (point !== undefined && !pointMayGroup && !text.includes(",")) return point;
  const comma = readAs("comma", text);
  if (point !== undefined && comma !== undefined && point !== comma) {
    throw new Ambiguity(
      `${JSON.stringify(cell)} is ${point} with --decimal point and ${comma} with --decimal comma; add one`,
    );
  }
  return point ?? comma;
}
