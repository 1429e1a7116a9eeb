/** A partitioned, ordered log of opaque bytes: Kafka, or a local folder. */
export interface Log {
  /** Creates the topic if it is missing, and gives the number of partitions that it has. */
  ensure(topic: string, partitions: number): Promise<number>;

  /**
   * Resolves once the entries are durable, with an offset past the last of them. Appends to one partition
   * land in call order. A failed send is repeated until it is acknowledged, so entries may land twice but
   * are never skipped. Rejects only when the log is closed.
   */
  append(topic: string, partition: number, entries: readonly Entry[]): Promise<number>;

  /** Why appends are failing at present, if they are. */
  readonly trouble: string | undefined;

  /** Per partition, the offset past the last message that a reader can see. */
  ends(topic: string): Promise<number[]>;

  /** Per partition, the last saved `Reader.done`, or the earliest offset that is kept if that is later. */
  progress(topic: string): Promise<number[]>;

  /**
   * Joins the one group that reads this topic, and opens a reader for each partition that it is given.
   * When `open` or a reader fails, the failure is logged, and the partition is opened afresh after a pause.
   */
  consume(topic: string, options: ConsumeOptions): Promise<Consumer>;

  close(): Promise<void>;
}

/** The most bytes in one entry. Brokers cap a batch near 1 MiB. */
export const MAX_ENTRY_BYTES = 900 * 1024;

export interface Entry {
  value: Buffer | null;
  key?: Buffer | null;
  headers?: Record<string, string>;
}

export interface Message {
  offset: number;
  key: Buffer | null;
  value: Buffer | null;
  /** The record's own time, in Unix milliseconds. It is the same at every delivery. */
  time: number;
}

export interface ConsumeOptions {
  open(partition: number): Promise<Reader>;
  /** About how many bytes of one partition make a batch. */
  batchBytes: number;
}

/** Reads one partition. Its methods are never called while another is running. */
export interface Reader {
  /**
   * The first offset to deliver. If the log no longer holds it, or does not reach it, the partition stops
   * loudly. When undefined, reading starts from the group's `progress`.
   */
  readonly start: number | undefined;

  /** Nothing before this offset is needed again. The log saves it as the group's progress, and may trim to it. */
  readonly done: number | undefined;

  /** Batches follow each other with no overlap. `next` is past any transaction markers, so `messages` may be empty. */
  read(messages: readonly Message[], next: number): Promise<void>;

  /** Called about every `TICK_MS`, busy or idle. */
  tick?(): Promise<void>;

  /** `graceful` is false after a failure, when the reader must save nothing. */
  close?(graceful: boolean): Promise<void>;
}

export const TICK_MS = 50;

export interface Consumer {
  /** Why this consumer cannot do its job at present, if it cannot. */
  readonly trouble: string | undefined;

  /** Lets running batches finish, closes the readers, saves progress and leaves the group. */
  stop(): Promise<void>;
}

/** Appends `values[p]` to each partition p. Gives the offset past each partition's values, or 0 where it had none. */
export function appendByPartition(log: Log, topic: string, values: readonly Buffer[][]): Promise<number[]> {
  return Promise.all(
    values.map((batch, partition) => {
      const entries = batch.map((value) => ({ value }));
      return entries.length > 0 ? log.append(topic, partition, entries) : 0;
    }),
  );
}
