import type { Batch, ItemField } from "@eddy/contracts";
import { stringify } from "csv-stringify/sync";

export type FormatName = "csv" | "jsonl" | "excel";

export interface Format {
  header: string;
  write(lists: Batch["lists"]): string;
}

/** Text that Excel would turn into a number, a date or a truth value, and that is safe between quotes in a formula. */
const CONVERTIBLE = /^(?=.*\d|true$|false$)[\w .,:/%$€£()+-]{1,255}$/i;

function keepAsText(value: string): string | { value: string; escape_formulas: boolean } {
  return CONVERTIBLE.test(value) ? { value: `="${value}"`, escape_formulas: false } : value;
}

/** CSV has a row for each item. Text is quoted, and gets an apostrophe if it could start a formula. */
export function formatOf(name: FormatName, fields: readonly ItemField[], explain: boolean): Format {
  if (name === "jsonl")
    return { header: "", write: (lists) => lists.map((list) => `${JSON.stringify(list)}\n`).join("") };
  const cast = { boolean: String, ...(name === "excel" && { string: keepAsText }) };
  const options = { quoted_string: true, escape_formulas: true, cast };
  const columns = ["userId", "rank", "itemId", "score", "source", "recommendationId", ...fields];
  return {
    header: stringify([explain ? [...columns, "reason"] : columns], { bom: name === "excel" }),
    write: (lists) => {
      const rows = lists.flatMap(({ userId, recommendationId, items }) =>
        items.map((item, place) => [
          ...[userId, place + 1, item.itemId, item.score, item.source, recommendationId],
          ...fields.map((field) => item[field]),
          ...(explain ? [item.reason?.text] : []),
        ]),
      );
      return stringify(rows, options);
    },
  };
}
