import { randomUUID } from "node:crypto";
import { onTestFinished, vi } from "vitest";
import type { KafkaOptions } from "../../packages/runtime/src/log/kafka/index.ts";
import type { ConsumeOptions, Entry, Message, Reader } from "../../packages/runtime/src/log/log.ts";

export const uniqueTopic = () => `test-${randomUUID()}`;

export const entries = (...texts: string[]): Entry[] => texts.map((text) => ({ value: Buffer.from(text) }));

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 25_000, interval: 10 });

/** A logger that keeps its warnings and errors. */
export function recordingLogger() {
  const complaints: string[] = [];
  const keep = (...parts: unknown[]) => complaints.push(String(parts.at(-1)));
  const drop = () => {};
  const logger = { trace: drop, debug: drop, info: drop, warn: keep, error: keep, child: () => logger };
  return { logger: logger as unknown as KafkaOptions["logger"], complaints };
}

/** Keeps what it reads, and is done with it at once. */
class RecordingReader implements Reader {
  start: number | undefined;
  done: number | undefined;
  messages: Message[] = [];
  closed: "gracefully" | "abruptly" | undefined;

  constructor(readonly partition: number) {}

  get texts() {
    return this.messages.map(({ value }) => String(value));
  }

  async read(messages: readonly Message[], next: number) {
    this.messages = this.messages.concat(messages);
    this.done = next;
  }

  async tick() {
    return false;
  }

  async close(graceful: boolean) {
    this.closed = graceful ? "gracefully" : "abruptly";
  }
}

/** Opens recording readers. `prepare` may change each one, or fail its opening. */
export class Recorder implements ConsumeOptions {
  batchBytes = 64 * 1024;
  readonly readers: RecordingReader[] = [];

  constructor(private readonly prepare?: (reader: RecordingReader, earlierOpens: number) => unknown) {}

  async open(partition: number) {
    const reader = new RecordingReader(partition);
    const earlierOpens = this.of(partition).length;
    this.readers.push(reader);
    await this.prepare?.(reader, earlierOpens);
    return reader;
  }

  of(partition: number) {
    return this.readers.filter((reader) => reader.partition === partition);
  }

  texts(partition = 0) {
    return this.of(partition).flatMap((reader) => reader.texts);
  }
}

/** Makes a reader's reads wait until `release` is called. */
export function holdReads() {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // A failed test must not leave its log waiting on the read.
  onTestFinished(release);
  const hold = {
    reached: false,
    release,
    apply(reader: RecordingReader) {
      const read = reader.read.bind(reader);
      reader.read = async (messages, next) => {
        hold.reached = true;
        await released;
        await read(messages, next);
      };
    },
  };
  return hold;
}
