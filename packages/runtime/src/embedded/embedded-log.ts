import type { Logger } from "pino";
import type { ConsumeOptions, Consumer, Entry, Log, Retention, StoredEntry } from "../log/log.ts";
import type { Disk, Table } from "./disk.ts";
import { Feed } from "./feed.ts";
import { type LogTables, Partition } from "./partition.ts";
import { Sweeper } from "./sweeper.ts";

/** A consumed topic keeps only what its reader still needs, so a partition's first offset is also the saved progress. */
export class EmbeddedLog implements Log {
  private readonly tables: LogTables;
  /** The number of partitions of each topic. */
  private readonly sizes: Table;
  private readonly topics = new Map<string, Partition[]>();
  private readonly consumers = new Map<string, Consumer>();
  private readonly sweepers = new Map<string, Sweeper>();
  private closed = false;

  constructor(
    private readonly disk: Disk,
    private readonly logger: Logger,
  ) {
    this.tables = { records: disk.table("records"), bounds: disk.table("bounds") };
    this.sizes = disk.table("topics");
    for (const { key, value } of this.sizes.getRange()) this.load(key.toString(), Number(value.toString()));
  }

  get trouble(): string | undefined {
    return this.disk.trouble;
  }

  async ensure(topic: string, count: number, retention?: Retention): Promise<number> {
    if (!this.topics.has(topic)) await this.create(topic, count);
    const partitions = this.partitionsOf(topic);
    if (retention?.consumed === false && !this.sweepers.has(topic)) {
      this.sweepers.set(topic, new Sweeper(partitions, retention, this.logger));
    }
    return partitions.length;
  }

  async append(topic: string, partition: number, entries: readonly Entry[]): Promise<number> {
    if (this.closed) throw new Error("the log is closed");
    return this.partitionsOf(topic)[partition].append(entries);
  }

  async ends(topic: string): Promise<number[]> {
    return this.partitionsOf(topic).map(({ end }) => end);
  }

  async progress(topic: string): Promise<number[]> {
    return this.partitionsOf(topic).map(({ first }) => first);
  }

  async offsetsAt(topic: string, time: number): Promise<number[]> {
    return this.partitionsOf(topic).map((partition) => partition.offsetWithin(time));
  }

  async read(topic: string, index: number, from: number, bytes: number): Promise<StoredEntry[]> {
    const partition = this.partitionsOf(topic)[index];
    return partition.read(Math.max(from, partition.kept), bytes);
  }

  async consume(topic: string, options: ConsumeOptions): Promise<Consumer> {
    if (this.consumers.has(topic)) throw new Error(`topic ${topic} already has its consumer`);
    const feeds = this.partitionsOf(topic).map((partition, index) => new Feed(partition, index, options, this.logger));
    let stopping: Promise<void> | undefined;
    const consumer: Consumer = {
      get trouble() {
        return feeds.find((feed) => feed.trouble)?.trouble;
      },
      stop: () => {
        stopping ??= Promise.all(feeds.map((feed) => feed.stop())).then(() => void this.consumers.delete(topic));
        return stopping;
      },
    };
    this.consumers.set(topic, consumer);
    return consumer;
  }

  async close(): Promise<void> {
    const partitions = [...this.topics.values()].flat();
    // Readers may append as they close, but must not wait for ever on a disk that keeps failing.
    for (const partition of partitions) partition.stopRetrying();
    await Promise.all([...this.consumers.values(), ...this.sweepers.values()].map((each) => each.stop()));
    this.closed = true;
    await Promise.all(partitions.map((partition) => partition.flushing));
  }

  private async create(topic: string, partitions: number): Promise<void> {
    this.load(topic, partitions);
    try {
      await this.disk.write(() => this.sizes.put(Buffer.from(topic), Buffer.from(String(partitions))));
    } catch (error) {
      this.topics.delete(topic);
      throw error;
    }
  }

  private load(topic: string, partitions: number): void {
    const open = (_: unknown, index: number): Partition => new Partition(this.disk, this.tables, `${topic}/${index}`);
    this.topics.set(topic, Array.from({ length: partitions }, open));
  }

  private partitionsOf(topic: string): Partition[] {
    const partitions = this.topics.get(topic);
    if (!partitions) throw new Error(`there is no topic ${topic}`);
    return partitions;
  }
}
