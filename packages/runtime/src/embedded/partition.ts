import { setTimeout as sleep } from "node:timers/promises";
import type { Entry, Message } from "../log/log.ts";
import type { Disk, Table } from "./disk.ts";
import { decodeRecord, encodeRecord } from "./record.ts";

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
  private waiting: Append[] = [];
  private retrying = true;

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
  }

  append(entries: readonly Entry[]): Promise<number> {
    const time = Date.now();
    return new Promise((resolve, reject) => {
      this.waiting.push({ records: entries.map((entry) => encodeRecord(entry, time)), resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  /** At least one message if there is one, and no more once they reach `maxBytes`. */
  read(from: number, maxBytes: number): Message[] {
    const messages: Message[] = [];
    for (let offset = from, bytes = 0; offset < this.end && bytes < maxBytes; offset++) {
      const record = this.tables.records.getBinary(this.keyOf(offset));
      if (!record) throw new Error(`offset ${offset} is missing from the log`);
      messages.push(decodeRecord(record, offset));
      bytes += record.length;
    }
    return messages;
  }

  /** Removes the records before `offset`. Calls must not overlap. */
  async trim(offset: number): Promise<void> {
    const target = Math.min(offset, this.end);
    while (this.first < target) {
      const first = Math.min(target, this.first + TRIM_STEP);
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

  /** Big-endian, so that a partition's records lie together and in order. */
  private keyOf(offset: number): Buffer {
    const key = Buffer.allocUnsafe(this.prefix.length + 6);
    key.writeUIntBE(offset, this.prefix.copy(key), 6);
    return key;
  }
}
