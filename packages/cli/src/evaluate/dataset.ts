import { OperatorError, type ShopEvent } from "@eddy/contracts";
import type { Dataset } from "@eddy/evaluation";
import type { RecordKind } from "../api-client.ts";
import { toReadOptions } from "../import/flags.ts";
import { createListeners } from "../import/listeners.ts";
import type { ReadOptions, RecordOf } from "../import/options.ts";
import { startProgress } from "../import/progress.ts";
import { displayName, readRecords } from "../import/reader.ts";
import type { Tally } from "../import/tally.ts";
import { type EvaluateFlags, spellingOf } from "./flags.ts";

/** Reads every file whole. Rows that a server would refuse go to `rejected`. */
export async function readDataset(
  eventPaths: string[],
  flags: EvaluateFlags,
  types: readonly string[],
  rejected: Tally,
): Promise<Dataset> {
  let rows = 0;
  const paths = [...eventPaths, flags.test, flags.items, flags.users].filter((name) => name !== undefined);
  const progress = await startProgress(paths, () => rows);
  const listenTo = createListeners(progress, rejected);

  const ids = new Map<string, string>();
  /** Events then hold no copies of an id for the garbage collector to trace. */
  const shareId = (id: string): string => ids.getOrInsert(id, id);
  /** With only what evaluation reads. Undefined if its type is unknown. */
  const compact = ({ userId, itemId, type: named, value, timestamp, id }: ShopEvent): ShopEvent | undefined => {
    const type = types.find((known) => known === named);
    return type === undefined
      ? undefined
      : { userId: shareId(userId), itemId: shareId(itemId), type, value, timestamp, id };
  };

  async function read<Kind extends RecordKind>(paths: string[], options: ReadOptions<Kind>): Promise<RecordOf[Kind][]> {
    const records: RecordOf[Kind][] = [];
    for (const path of paths) {
      const listener = listenTo(displayName(path));
      for await (const entries of readRecords(path, options, listener)) {
        rows += entries.length;
        for (const { line, record } of entries) {
          const kept = options.kind === "events" ? compact(record as ShopEvent) : record;
          if (kept) records.push(kept as RecordOf[Kind]);
          else listener.reject(line, `type: must be one of ${types.join(", ")}; --config adds types`);
        }
      }
    }
    if (records.length > 0) return records;
    const subject = paths.length > 1 ? "the files hold" : `${displayName(paths[0])}: holds`;
    throw new OperatorError(`${subject} no usable ${options.kind}`);
  }

  const events = toReadOptions("events", flags);
  const spelling = spellingOf(flags);
  try {
    return {
      events: await read(eventPaths, events),
      test: flags.test === undefined ? undefined : await read([flags.test], events),
      items: flags.items === undefined ? [] : await read([flags.items], { kind: "items", ...spelling }),
      users: flags.users === undefined ? [] : await read([flags.users], { kind: "users", ...spelling }),
    };
  } finally {
    progress.stop();
  }
}
