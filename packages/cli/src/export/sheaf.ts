import type { ExportPage, ExportRecord } from "@eddy/contracts";
import type { LineSorter } from "@eddy/runtime/line-sorter";

/**
 * The order of a file, which is the order of importing. Tombstones follow the events, since a merge can give a user who
 * came back after a deletion a history from before it. Items that are only an id wait until events have named them.
 */
const SECTIONS = ["item", "deleted-item", "user", "merge", "event", "id", "deleted-user", "experiment"] as const;
const DELETIONS = String(SECTIONS.indexOf("deleted-user"));

// A line is sorted by what stands before its JSON: its section, its time, its user's hash and its place in their history.
const HASH = { from: 17, to: 33 };
const PREFIX = 43;
/** Gives every time from the year -1 to 9999 16 digits. */
const EPOCH = 2e15;

/** Collects records, and gives them in an order that depends on neither shards nor back end. */
export class Sheaf {
  /** The hashes of users who were deleted after the export began. */
  readonly #withdrawn = new Set<string>();

  constructor(
    private readonly sorter: LineSorter,
    private readonly exportedAt: string,
  ) {}

  add(record: ExportRecord, hash = "", place = 0): void {
    const section = record.record === "item" && Object.keys(record).length === 2 ? "id" : record.record;
    const time = record.record === "event" ? Date.parse(String(record.timestamp ?? record.receivedAt)) : 0;
    const prefix = `${SECTIONS.indexOf(section)}${EPOCH + time}${hash.padEnd(16)}${String(place).padStart(10)}`;
    // Unlike a sum, a join is one flat string, which leaves the garbage collector far less to move.
    this.sorter.add([prefix, JSON.stringify(record)].join(""));
    if (record.record === "deleted-user" && record.deletedAt >= this.exportedAt) this.#withdrawn.add(hash);
  }

  addPage({ parts }: ExportPage): void {
    for (const { hash, first, records } of parts) {
      for (const [k, record] of records.entries()) this.add(record, hash, record.record === "event" ? first + k : 0);
    }
  }

  *lines(): Generator<string[]> {
    const stays = (line: string): boolean =>
      line[0] === DELETIONS || !this.#withdrawn.has(line.slice(HASH.from, HASH.to));
    for (const lines of this.sorter.sorted()) yield lines.filter(stays).map((line) => line.slice(PREFIX));
  }
}
