import type { Batch, ItemField } from "@eddy/contracts";
import { csvOptions } from "@eddy/contracts/csv";
import { stringify } from "csv-stringify/sync";

export type FormatName = "csv" | "jsonl" | "excel";

export interface Format {
  header: string;
  write(lists: Batch["lists"]): string;
}

/** CSV has a row for each item. */
export function formatOf(name: FormatName, fields: readonly ItemField[], explain: boolean): Format {
  if (name === "jsonl")
    return { header: "", write: (lists) => lists.map((list) => `${JSON.stringify(list)}\n`).join("") };
  const options = csvOptions(name === "excel");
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
