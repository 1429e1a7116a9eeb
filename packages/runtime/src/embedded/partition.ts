import { setTimeout as sleep } from "node:timers/promises";
import type { Entry, StoredEntry } from "../log/log.ts";
import type { Disk, Table } from "./disk.ts";
import { decodeRecord, encodeRecord, positionOf, timeOf } from "./record.ts";

const RETRY_MS = 500;

/** Records removed in one transaction, so that appends need not wait long behind a trim. */
const TRIM_STEP = 10_000;

export interface LogTables {
  records: Table;
  /** Each partition's `first` and `end`. They outlast the records, so offsets never start over. */
  bounds: Table;
}

interface Append {
  records: Buffer[];
  resolve(end: number): void;
  reject(error: Error): void;
}

/** The records of one partition: those from offset `first` up to `end`, all of them on disk. */
export class Partition {
  first: number;
  end: number;
  /** Set while appends are on their way to the disk. */
  flushing: Promise<void> | undefined;
  /** Called when `end` has risen. */
  onAppend: (() => void) | undefined;

  private readonly prefix: Buffer;
  private readonly firstKey: Buffer;
  private readonly endKey: Buffer;
  private trimmingTo = 0;
  private waiting: Append[] = [];
  private retrying = true;
  /** Bytes appended so far. Only its differences from the positions of records mean anything. */
  private position = 0;

  constructor(
    private readonly disk: Disk,
    private readonly tables: LogTables,
    readonly name: string,
  ) {
    this.prefix = Buffer.from(`${name}\0`);
    this.firstKey = Buffer.from(`${name}\0first`);
    this.endKey = Buffer.from(`${name}\0end`);
    this.first = Number(tables.bounds.getBinary(this.firstKey)?.toString() ?? 0);
    this.end = Number(tables.bounds.getBinary(this.endKey)?.toString() ?? 0);
    const last = tables.records.getBinary(this.keyOf(Math.max(this.end - 1, 0)));
    if (last) this.position = positionOf(last) + last.length;
  }

  append(entries: readonly Entry[]): Promise<number> {
    const time = Date.now();
    const records = entries.map((entry) => {
      const record = encodeRecord(entry, time, this.position);
      this.position += record.length;
      return record;
    });
    return new Promise((resolve, reject) => {
      this.waiting.push({ records, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  /** At least one message if there is one, and no more once they reach `maxBytes`. */
  read(from: number, maxBytes: number): StoredEntry[] {
    const messages: StoredEntry[] = [];
    for (let offset = from, bytes = 0; offset < this.end && bytes < maxBytes; offset++) {
      const record = this.recordAt(offset);
      messages.push(decodeRecord(record, offset));
      bytes += record.length;
    }
    return messages;
  }

  /** The first offset that is no older than `time`, and from which on there are at most `bytes`. By bisection. */
  offsetWithin(time: number, bytes = Number.POSITIVE_INFINITY): number {
    let [low, high] = [this.kept, this.end];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const record = this.recordAt(middle);
      if (timeOf(record) >= time && this.position - positionOf(record) <= bytes) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The first offset that is safe to read, even while a trim is landing. */
  get kept(): number {
    return Math.max(this.first, this.trimmingTo);
  }

  /** Removes the records before `offset`. Calls must not overlap. */
  async trim(offset: number): Promise<void> {
    const target = Math.min(offset, this.end);
    while (this.first < target) {
      const first = Math.min(target, this.first + TRIM_STEP);
      this.trimmingTo = first;
      await this.disk.write(() => {
        for (let old = this.first; old < first; old++) this.tables.records.remove(this.keyOf(old));
        this.tables.bounds.put(this.firstKey, Buffer.from(String(first)));
      });
      this.first = first;
    }
  }

  /** From now on, an append that fails is rejected. */
  stopRetrying(): void {
    this.retrying = false;
  }

  /** One write is in flight at a time, so a failure leaves no hole. What arrives meanwhile shares the next flush. */
  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      const appends = this.waiting;
      this.waiting = [];
      try {
        await this.write(appends.flatMap(({ records }) => records));
      } catch {
        // The disk reports the cause as its `trouble`.
        this.waiting = appends.concat(this.waiting);
        if (this.retrying) await sleep(RETRY_MS);
        else for (const { reject } of this.waiting.splice(0)) reject(new Error("the log is closed"));
        continue;
      }
      for (const { records, resolve } of appends) {
        this.end += records.length;
        resolve(this.end);
      }
      this.onAppend?.();
    }
    this.flushing = undefined;
  }

  private write(records: Buffer[]): Promise<void> {
    return this.disk.write(() => {
      let offset = this.end;
      for (const record of records) this.tables.records.put(this.keyOf(offset++), record);
      this.tables.bounds.put(this.endKey, Buffer.from(String(offset)));
    });
  }

  private recordAt(offset: number): Buffer {
    const record = this.tables.records.getBinary(this.keyOf(offset));
    if (!record) throw new Error(`offset ${offset} is missing from the log`);
    return record;
  }

  /** Big-endian, so that a partition's records lie together and in order. */
  private keyOf(offset: number): Buffer {
    const key = Buffer.allocUnsafe(this.prefix.length + 6);
    key.writeUIntBE(offset, this.prefix.copy(key), 6);
    return key;
  }
}
