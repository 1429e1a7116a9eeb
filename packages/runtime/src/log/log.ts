import type { Notes } from "./losses.ts";

/** A partitioned, ordered log of opaque bytes: Kafka, or a local folder. */
export interface Log {
  /** Creates the topic if it is missing, and gives the number of partitions that it has. No other call creates one. */
  ensure(topic: string, partitions: number, retention?: Retention): Promise<number>;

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
  progress(topic: string, group?: Group): Promise<number[]>;

  /** Tells a topic from an earlier one of the same name, where the log can have had one. */
  idOf?(topic: string): Promise<string>;

  /** Per partition, the first offset whose time is `time` or later, or else the end. */
  offsetsAt(topic: string, time: number): Promise<number[]>;

  /**
   * Reads outside any group: about `bytes` from offset `from`, or from the earliest that is kept. Gives nothing only
   * at the end. It is for topics that Eddy writes, which hold no transactions.
   */
  read(topic: string, partition: number, from: number, bytes: number): Promise<StoredEntry[]>;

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

export interface StoredEntry extends Message {
  headers: Record<string, string>;
}

/** How much of each partition is kept. */
export interface Retention {
  days: number;
  bytes?: number;
  /** Whether a group reads the topic. The embedded log then keeps exactly what the group still needs. */
  consumed: boolean;
}

/** The readers of a topic that is not Eddy's. The group on one of Eddy's own has the topic's name. */
export interface Group {
  name: string;
  /** Where each partition begins while the group has saved nothing. The default is the earliest offset. */
  from: number[];
  /** The topic that `from` refers to. One that was made again since is read from its start. */
  topicId?: string;
}

export interface ConsumeOptions {
  group?: Group;
  /** `topicId` tells a topic from an earlier one of the same name, where the log can have had one. */
  open(partition: number, topicId?: string): Promise<Reader>;
  /** Where losses under readers with a `start` are recorded, so that they hold until an operator accepts them. */
  notes?: Notes;
  /** About how many bytes of one partition make a batch. */
  batchBytes: number;
  /** Kafka is asked for more no sooner than this after a batch began, so that steady traffic makes fewer batches. */
  paceMs?: number;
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

  /** Called within about `TICK_MS` of a batch, or of a tick that gave true, and otherwise every `REST_MS`. */
  tick?(): Promise<boolean>;

  /** `graceful` is false after a failure, when the reader must save nothing. */
  close?(graceful: boolean): Promise<void>;
}

export const TICK_MS = 50;
export const REST_MS = 2_000;

export interface Consumer {
  /** Why this consumer cannot do its job at present, if it cannot. */
  readonly trouble: string | undefined;

  /** The last loss that it has gone on from. */
  readonly notice?: string;

  /** Lets running batches finish, closes the readers, saves progress and leaves the group. */
  stop(): Promise<void>;
}

const SCAN_BYTES = 1024 * 1024;

/** The entries of a partition from offset `from` up to `to`, as far as they are kept. */
export async function* scan(
  log: Log,
  topic: string,
  partition: number,
  from: number,
  to: number,
): AsyncGenerator<StoredEntry> {
  for (let next = from; next < to;) {
    const entries = await log.read(topic, partition, next, SCAN_BYTES);
    yield* entries.filter(({ offset }) => offset < to);
    next = (entries.at(-1)?.offset ?? to) + 1;
  }
}

/** Appends `values[p]` to each partition p. Gives the offset past each partition's values, or 0 where it had none. */
export function appendByPartition(
  log: Log,
  topic: string,
  values: readonly Buffer[][],
  key?: Buffer,
): Promise<number[]> {
  return Promise.all(
    values.map((batch, partition) => {
      const entries = batch.map((value) => ({ key, value }));
      return entries.length > 0 ? log.append(topic, partition, entries) : 0;
    }),
  );
}
