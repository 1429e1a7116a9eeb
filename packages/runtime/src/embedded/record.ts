import type { Entry, StoredEntry } from "../log/log.ts";

// A record is its time and its position in the partition's bytes (8 bytes each), the lengths of its key and value
// (4 each, -1 for null), then both, and then its headers as JSON if it has any.
const HEAD_BYTES = 24;

export function encodeRecord({ key, value, headers }: Entry, time: number, position: number): Buffer {
  const valueStart = HEAD_BYTES + (key?.length ?? 0);
  const valueEnd = valueStart + (value?.length ?? 0);
  const json = headers ? JSON.stringify(headers) : "";
  const record = Buffer.allocUnsafe(valueEnd + Buffer.byteLength(json));
  record.writeDoubleLE(time, 0);
  record.writeDoubleLE(position, 8);
  record.writeInt32LE(key?.length ?? -1, 16);
  record.writeInt32LE(value?.length ?? -1, 20);
  key?.copy(record, HEAD_BYTES);
  value?.copy(record, valueStart);
  record.write(json, valueEnd);
  return record;
}

export const timeOf = (record: Buffer): number => record.readDoubleLE(0);
export const positionOf = (record: Buffer): number => record.readDoubleLE(8);

export function decodeRecord(record: Buffer, offset: number): StoredEntry {
  const keyBytes = record.readInt32LE(16);
  const valueBytes = record.readInt32LE(20);
  const valueStart = HEAD_BYTES + Math.max(keyBytes, 0);
  const valueEnd = valueStart + Math.max(valueBytes, 0);
  return {
    offset,
    time: timeOf(record),
    key: keyBytes < 0 ? null : record.subarray(HEAD_BYTES, valueStart),
    value: valueBytes < 0 ? null : record.subarray(valueStart, valueEnd),
    headers: valueEnd < record.length ? JSON.parse(record.toString("utf8", valueEnd)) : {},
  };
}
