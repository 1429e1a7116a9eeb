import { OperatorError, type ShopEvent } from "@eddy/contracts";
import type { Dataset } from "@eddy/evaluation";
import type { RecordKind } from "../api-client.ts";
import { toReadOptions } from "../import/flags.ts";
import type { ReadListener, ReadOptions, RecordOf } from "../import/options.ts";
import { startProgress } from "../import/progress.ts";
import { displayName, readRecords } from "../import/reader.ts";
import type { Tally } from "../import/tally.ts";
import { type EvaluateFlags, spellingOf } from "./flags.ts";

/** Reads every file whole. Rows that a server would refuse go to `rejected`. */
export async function readDataset(
  path: string,
  flags: EvaluateFlags,
  types: readonly string[],
  rejected: Tally,
): Promise<Dataset> {
  let rows = 0;
  const paths = [path, flags.test, flags.items, flags.users].filter((name) => name !== undefined);
  const progress = await startProgress(paths, () => rows);

  async function read<Kind extends RecordKind>(path: string, options: ReadOptions<Kind>): Promise<RecordOf[Kind][]> {
    const file = displayName(path);
    const listener: ReadListener = {
      reject: (line, reason) => rejected.add(file, line, reason),
      note: (message) => progress.log(`${file}: ${message}`),
      progress: progress.advance,
    };
    const records: RecordOf[Kind][] = [];
    for await (const entries of readRecords(path, options, listener)) {
      rows += entries.length;
      for (const { line, record } of entries) {
        if (options.kind !== "events" || types.includes((record as ShopEvent).type)) records.push(record);
        else listener.reject(line, `type: must be one of ${types.join(", ")}; --config adds types`);
      }
    }
    if (records.length === 0) throw new OperatorError(`${file}: holds no usable ${options.kind}`);
    return records;
  }

  const events = toReadOptions("events", flags);
  const spelling = spellingOf(flags);
  try {
    return {
      events: await read(path, events),
      test: flags.test === undefined ? undefined : await read(flags.test, events),
      items: flags.items === undefined ? [] : await read(flags.items, { kind: "items", ...spelling }),
      users: flags.users === undefined ? [] : await read(flags.users, { kind: "users", ...spelling }),
    };
  } finally {
    progress.stop();
  }
}
