import { LIMITS } from "@eddy/contracts";

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/**
 * Says which limit some JSON is past, if any, without building it: 32 MiB of `{},` would take 700 MiB as objects.
 * Syntax is left to the parser.
 */
export function faultOfShape(json: Uint8Array): string | undefined {
  /** The members so far of each list or object around the present one. */
  const outer: number[] = [];
  let members = 0;
  let values = 0;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      members = outer.pop() ?? 0;
    } else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA) {
        if (outer.push(members) > LIMITS.nesting) return `must be nested at most ${LIMITS.nesting} deep`;
        members = 0;
      }
      if (++members > LIMITS.recordsPerBody) {
        return `must hold at most ${LIMITS.recordsPerBody} records, and no more in any list or object`;
      }
      if (++values > LIMITS.valuesPerBody)
        return `must hold at most ${LIMITS.valuesPerBody} values; send smaller batches`;
    }
  }
  return undefined;
}
