import { stat } from "node:fs/promises";
import {
  describeIssues,
  type Experiment,
  experimentRecordSchema,
  LIMITS,
  OperatorError,
  storedRecordSchema,
} from "@eddy/contracts";
import type { z } from "zod";
import { ApiClient, RefusedError } from "../api-client.ts";
import type { ReadListener, ReadOptions } from "../import/options.ts";
import type { ImportSettings } from "../import/run.ts";
import { countOf } from "../import/tally.ts";
import { readText } from "../import/text.ts";
import { parseLine, readExport } from "./reader.ts";

/** A value takes two characters at least, so a body stays well within the server's limit on values. */
const BATCH_CHARACTERS = LIMITS.valuesPerBody / 2;

type Options = ReadOptions & ImportSettings;
type Entry = { line: number; record: Record<string, unknown> };

function check<T>(schema: z.ZodType<T>, { line, record }: Entry): T {
  const result = schema.safeParse(record);
  if (!result.success) throw new OperatorError(`line ${line}: ${describeIssues(result.error)}`);
  return result.data;
}

async function send(client: ApiClient, exportedAt: string, batch: readonly Entry[]): Promise<void> {
  const records = batch.map(({ record }) => record);
  try {
    await client.call("POST", "v1/admin/import", `?${new URLSearchParams({ exportedAt })}`, records);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    const [{ index, field, message }] = error.refusals;
    throw new OperatorError(`line ${batch[index].line}: ${field ? `${field}: ` : ""}${message}`);
  }
}

/** One that the server has already is left as it is, since it may have been ramped or stopped since. */
async function startExperiments(entries: readonly Entry[], options: Options, listener: ReadListener): Promise<void> {
  const plans = entries.map((entry) => ({ line: entry.line, ...check(experimentRecordSchema, entry) }));
  if (plans.length === 0 || options.dryRun) return;
  const client = new ApiClient({ ...options, url: options.queryUrl ?? options.url }, "--query-url");
  const { experiments } = (await client.ask("GET", "v1/experiments")) as { experiments: Experiment[] };
  // A running experiment refuses any other on its route, even a stopped one.
  for (const { line, record, ...plan } of plans.sort((a, b) => Number(b.stopped) - Number(a.stopped))) {
    if (experiments.some(({ name }) => name === plan.name)) continue;
    await client.ask("PUT", "v1/experiments", "", plan).catch(({ message }: Error) => listener.reject(line, message));
  }
}

/** Imports an export, in its order, and gives a summary. `text` is that of the file at `path`. */
export async function restore(
  path: string,
  text: AsyncIterable<string>,
  options: Options,
  listener: ReadListener,
): Promise<string> {
  const started = performance.now();
  const flag = options.kind === "events" ? (["until", "print"] as const).find((name) => options[name]) : options.kind;
  if (flag) throw new OperatorError(`is an export, which is imported whole; leave out --${flag}`);
  // What can be read twice is seen to be whole before any of it is sent.
  if (path !== "-" && (await stat(path)).isFile()) for await (const _ of readExport(readText(path, options.encoding)));

  const client = options.dryRun ? undefined : new ApiClient(options);
  const experiments: Entry[] = [];
  const batch: Entry[] = [];
  let [records, characters, exportedAt] = [0, 0, ""];
  const flush = async (): Promise<void> => {
    characters = 0;
    if (client) await send(client, exportedAt, batch.splice(0));
    else for (const entry of batch.splice(0)) check(storedRecordSchema, entry);
  };
  for await (const stretch of readExport(text)) {
    exportedAt = stretch.exportedAt;
    for (const [k, json] of stretch.lines.entries()) {
      const line = stretch.firstLine + k;
      const record = parseLine(json, line);
      (record.record === "experiment" ? experiments : batch).push({ line, record });
      records++;
      characters += json.length;
      if (characters >= BATCH_CHARACTERS || batch.length === LIMITS.recordsPerBody) await flush();
    }
  }
  if (batch.length > 0) await flush();
  await client?.writeAndWait("events", [], (seconds) => listener.note?.(`sent, but not applied after ${seconds} s`));
  await startExperiments(experiments, options, listener);

  const what = `an export of ${countOf(records, "record")} in ${((performance.now() - started) / 1000).toFixed(1)} s`;
  return client ? `Imported ${what}.` : `Checked ${what}. Nothing was sent.`;
}
