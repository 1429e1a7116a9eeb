import type { RecordKind } from "../api-client.ts";
import type { Row } from "../import/row.ts";

/** What an event that was sent with no time or id has in their place. */
const STAND_INS = new Map([
  ["receivedAt", "timestamp"],
  ["identity", "id"],
]);

/** An export's rows of one kind, as a plain file of that kind would have them. */
export async function* rowsOfKind(batches: AsyncIterable<Row[]>, kind: RecordKind): AsyncGenerator<Row[]> {
  const record = kind.slice(0, -1);
  // The reader passes over a column with no name.
  const rename = (name: string): string => (name === "record" ? "" : (STAND_INS.get(name) ?? name));
  for await (const rows of batches) {
    yield rows
      .filter(({ columns, cells }) => cells[columns.indexOf("record")] === record)
      .map((row) => ({ ...row, columns: row.columns.map(rename) }));
  }
}
