import { isUtf8 } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LINES_PER_MESSAGE, type Mapping, OperatorError, type Source } from "@eddy/contracts";
import { type Decode, type Decoded, parseJson } from "../intake.ts";
import { compileCondition, Overrun, type Scope } from "./expression.ts";
import { kindsOf } from "./kinds.ts";
import { Mapper } from "./mapper.ts";
import { PRESETS } from "./presets.ts";

/** The order of a message's records: a visitor is merged, and an item is listed, before the events that name them. */
const KINDS = ["merges", "users", "items", "events"] as const;
const TURN_MS = 10;
let turnEnds = 0;

/** JSONata awaits only promises, so without this a batch would keep requests and heartbeats out until it was done. */
async function takeTurns(): Promise<void> {
  if (performance.now() < turnEnds) return;
  await nextTurn();
  turnEnds = performance.now() + TURN_MS;
}

/** The source's own settings replace the preset's, field by field and type by type. */
function overlay(preset: Mapping | undefined, own: Mapping | undefined): Mapping | undefined {
  if (!preset || !own) return preset ?? own;
  const types = preset.types && { ...preset.types, ...own.types };
  return { ...preset, ...own, types, fields: { ...preset.fields, ...own.fields } };
}

function mappersOf(source: Source, types: readonly string[]): Mapper[] {
  const kinds = kindsOf(types);
  return KINDS.flatMap((kind) => {
    const where = `source ${source.name}: ${kind}`;
    const mapping = overlay(source.preset && PRESETS[source.preset][kind], source[kind]);
    if (!mapping) return [];
    const unknown = Object.values(mapping.types ?? {}).find((type) => type !== null && !types.includes(type));
    if (unknown !== undefined) throw new OperatorError(`${where}.types: ${unknown} is not one of ${types.join(", ")}`);
    const needed = { events: ["type", "itemId"], merges: ["from", "into"], items: [], users: [] }[kind];
    const missing = mapping.fields && needed.find((field) => !mapping.fields?.[field]);
    if (missing) throw new OperatorError(`${where}.fields: needs ${missing}`);
    return new Mapper(kinds[kind], mapping, where);
  });
}

async function mapLines(mappers: readonly Mapper[], scope: Scope): Promise<Decoded> {
  const records: Decoded["records"] = [];
  const faults: string[] = [];
  for (const mapper of mappers) {
    const lines = await mapper.lines(scope);
    if (records.length + lines.length > LINES_PER_MESSAGE)
      throw new Error(`the message has more than ${LINES_PER_MESSAGE} lines`);
    const memo = {};
    for (const [index, line] of lines.entries()) {
      await takeTurns();
      const record = await mapper.record({ ...scope, line }, memo).catch((error: Error) => {
        // Every further line might take as long.
        if (error instanceof Overrun) throw error;
        faults.push(lines.length > 1 ? `line ${index + 1}: ${error.message}` : error.message);
        return undefined;
      });
      records.push(record);
    }
  }
  return { records, fault: faults.length > 0 ? faults.join("; ") : undefined };
}

/** Throws an `OperatorError` if the mapping is wrong. What it gives never throws. */
export function compileSource(source: Source, types: readonly string[]): Decode {
  const filter = source.filter && compileCondition(source.filter, `source ${source.name}: filter`);
  const mappers = mappersOf(source, types);
  return async (message) => {
    await takeTurns();
    const key = message.key && isUtf8(message.key) ? message.key.toString() : undefined;
    try {
      if (!message.value && source.items && source.users)
        throw new Error("a tombstone here could mean an item or a user");
      if (!message.value) return { records: await Promise.all(mappers.map((mapper) => mapper.tombstone(key))) };
      const scope = { message: parseJson(message.value), key };
      return filter && !(await filter(scope)) ? { records: [] } : await mapLines(mappers, scope);
    } catch (error) {
      return { records: [], fault: (error as Error).message };
    }
  };
}
