import { type Entry, MAX_ENTRY_BYTES, type Message, type StoredEntry } from "../log/log.ts";

/** Leaves room in an entry for the key and the headers. */
const VALUE_BYTES = MAX_ENTRY_BYTES - 32 * 1024;
const KEY_BYTES = 16 * 1024;
const REASON_LENGTH = 2000;

/** A message that was refused, where it was, and why. */
export interface Letter {
  message: Message;
  topic: string;
  partition: number;
  /** The group that was reading it, which settles how it is read again. */
  group: string;
  /** The name under which the user stage knows the partition. */
  origin: string;
  reason: string;
}

export function packLetter({
  message: { key, value, offset, time },
  topic,
  partition,
  group,
  origin,
  reason,
}: Letter): Entry {
  const whole = (value?.length ?? 0) <= VALUE_BYTES && (key?.length ?? 0) <= KEY_BYTES;
  return {
    key: key?.subarray(0, KEY_BYTES),
    value: value?.subarray(0, VALUE_BYTES) ?? null,
    headers: {
      "eddy-reason": reason.slice(0, REASON_LENGTH),
      "eddy-topic": topic,
      "eddy-partition": String(partition),
      "eddy-offset": String(offset),
      "eddy-time": String(time),
      "eddy-group": group,
      "eddy-origin": origin,
      ...(!whole && { "eddy-truncated": "true" }),
    },
  };
}

/** Anyone may have written to the topic, so any header may be missing. */
export function unpackLetter({ key, value, headers }: StoredEntry): Letter & { truncated: boolean } {
  const number = (name: string): number => Number.parseInt(headers[name], 10) || 0;
  return {
    message: { key, value, offset: number("eddy-offset"), time: number("eddy-time") },
    topic: headers["eddy-topic"] ?? "",
    partition: number("eddy-partition"),
    group: headers["eddy-group"] ?? "",
    origin: headers["eddy-origin"] ?? "",
    reason: headers["eddy-reason"] ?? "",
    truncated: "eddy-truncated" in headers,
  };
}
