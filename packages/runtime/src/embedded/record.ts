import type { Entry, Message } from "../log/log.ts";

// A record is its time (8 bytes), the lengths of its key and value (4 each, -1 for null), then both.
// Headers are not kept: they serve outside readers, and a folder has none.
const HEAD_BYTES = 16;

export function encodeRecord({ key, value }: Entry, time: number): Buffer {
  const keyBytes = key?.length ?? 0;
  const record = Buffer.allocUnsafe(HEAD_BYTES + keyBytes + (value?.length ?? 0));
  record.writeDoubleLE(time, 0);
  record.writeInt32LE(key?.length ?? -1, 8);
  record.writeInt32LE(value?.length ?? -1, 12);
  key?.copy(record, HEAD_BYTES);
  value?.copy(record, HEAD_BYTES + keyBytes);
  return record;
}

export function decodeRecord(record: Buffer, offset: number): Message {
  const keyBytes = record.readInt32LE(8);
  const valueStart = HEAD_BYTES + Math.max(keyBytes, 0);
  return {
    offset,
    time: record.readDoubleLE(0),
    key: keyBytes < 0 ? null : record.subarray(HEAD_BYTES, valueStart),
    value: record.readInt32LE(12) < 0 ? null : record.subarray(valueStart),
  };
}
