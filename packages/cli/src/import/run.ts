import { once } from "node:events";
import { DEFAULT_WEIGHTS, OperatorError } from "@eddy/contracts";
import { ApiClient, NotAppliedError } from "../api-client.ts";
import { restore } from "../export/restore.ts";
import { Cutoff } from "./cutoff.ts";
import { createListeners } from "./listeners.ts";
import type { Entry, ReadOptions } from "./options.ts";
import { OrderLines } from "./order-lines.ts";
import { startProgress } from "./progress.ts";
import { displayName, readRecords } from "./reader.ts";
import { Sender } from "./sender.ts";
import { Sync, type SyncOptions } from "./sync.ts";
import { countOf, printRejected, Tally } from "./tally.ts";

/** Each is the flag of the same name. */
export interface ImportSettings extends SyncOptions {
  until?: string;
  sync?: boolean;
  print?: boolean;
}

async function printRecords(entries: readonly Entry[]): Promise<void> {
  const text = entries.map(({ record }) => `${JSON.stringify(record)}\n`).join("");
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

function tallyCustomTypes(tally: Tally, file: string, entries: readonly Entry[]): void {
  for (const { line, record } of entries) {
    if ("type" in record && !Object.hasOwn(DEFAULT_WEIGHTS, String(record.type))) {
      tally.add(file, line, JSON.stringify(record.type));
    }
  }
}

/** Imports the files in order and prints a summary. Resolves with the number of rows that could not be used. */
export async function runImport(paths: readonly string[], options: ReadOptions & ImportSettings): Promise<number> {
  const started = performance.now();
  const noun = options.kind.slice(0, -1);
  const rejected = new Tally();
  const customTypes = new Tally();
  const restored: string[] = [];
  let read = 0;

  const cutoff = options.until === undefined ? undefined : new Cutoff(options.until, options.dateOrder);
  const sync = options.sync ? await Sync.begin(options) : undefined;
  const client = options.dryRun ? undefined : new ApiClient(options);
  const progress = await startProgress(paths, () => read);
  const sender =
    client &&
    new Sender(client, options.kind, {
      reject: (file, line, reason) => rejected.add(file, line, reason),
      waiting: (seconds) =>
        progress.log(
          `Everything is sent, but not applied after ${seconds} s. The updaters are busy or down: /v1/status shows the lag. Ctrl-C loses nothing.`,
        ),
    });
  const listenTo = createListeners(progress, rejected);
  const orderLines = new OrderLines();

  async function take(file: string, entries: readonly Entry[]): Promise<void> {
    sync?.keep(entries);
    read += entries.length;
    if (options.print) await printRecords(entries);
    // Were a wrong feed sent, it would swell the catalogue, and pass for most of it the next time.
    if (sync) sender?.hold(file, entries);
    else if (sender) await sender.add(file, entries);
    else tallyCustomTypes(customTypes, file, entries);
  }

  try {
    for (const path of paths) {
      const file = displayName(path);
      const listener = listenTo(file);
      let isOrderLines = false;
      listener.orderLines = () => {
        isOrderLines = true;
      };
      listener.restore = async (text) => void restored.push(await restore(path, text, options, listener));
      for await (const entries of readRecords(path, { ...options, deriveIds: true }, listener)) {
        if (isOrderLines) orderLines.add(file, entries);
        else await take(file, cutoff?.keep(entries, listener) ?? entries);
      }
    }
    for (const { file, entry } of orderLines.items()) await take(file, [entry]);
    sync?.refuseMassRemoval();
    await sender?.finish();
  } catch (error) {
    await sender?.abandon();
    if (error instanceof NotAppliedError || !(error instanceof OperatorError && sender?.accepted)) throw error;
    throw new OperatorError(
      `${error.message} (after sending ${countOf(sender.accepted, noun)}; it is safe to import them again)`,
    );
  } finally {
    progress.stop();
  }

  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const summary = sender
    ? `Imported ${countOf(sender.accepted, noun)} in ${seconds} s.`
    : `Checked ${countOf(read, noun)} in ${seconds} s. Nothing was sent.`;
  const report = options.print ? console.error : console.log;
  for (const line of restored) report(line);
  if (restored.length < paths.length) report(summary);
  if (cutoff) report(cutoff.describe());
  if (customTypes.total > 0) {
    console.error(
      ["These types are not built in, so the server's config must add them:", ...customTypes.describe()].join("\n"),
    );
  }
  printRejected(rejected);
  if (sync) report(await sync.finish(rejected.total));
  return rejected.total;
}
