import { type Database, open, type RootDatabase } from "lmdb";

export type Table = Database<Buffer, Buffer>;

/** lmdb's limit with pages of 4 KiB. */
export const MAX_KEY_BYTES = 1978;

export const ENVIRONMENT = {
  // Otherwise a folder with a dot in its name is taken for a file.
  noSubdir: false,
  // A write resolves, and can be read, only once it is flushed.
  overlappingSync: false,
  // Writes start at once, and lmdb makes no promises of its own that a failed commit would leave unhandled.
  eventTurnBatching: false,
  encoding: "binary",
  keyEncoding: "binary",
} as const;

/** The lmdb environment that the log and the store share. */
export class Disk {
  /** Why the last write failed, if it did. */
  trouble: string | undefined;

  private readonly root: RootDatabase<Buffer, Buffer>;

  constructor(private readonly folder: string) {
    this.root = open({ ...ENVIRONMENT, path: folder });
  }

  table(name: string): Table {
    return this.root.openDB({ name, encoding: "binary", keyEncoding: "binary" });
  }

  /**
   * Lands the puts and removes that `changes` makes in one transaction, after all earlier writes, and resolves once
   * they are on disk. `changes` must not throw, since what it had queued by then would still land.
   */
  async write(changes: () => void): Promise<void> {
    try {
      await this.root.batch(changes);
      this.trouble = undefined;
    } catch (error) {
      // lmdb gives the cause as a second rejected promise, which would end the process if nobody handled it.
      const { commitError } = error as { commitError?: Promise<never> };
      const cause = await Promise.race([commitError ?? error, new Promise(setImmediate).then(() => error)]).catch(
        (reason: unknown) => reason,
      );
      this.trouble = `cannot write to the data folder ${this.folder}: ${(cause as Error).message}`;
      throw new Error(this.trouble);
    }
  }

  close(): Promise<void> {
    return this.root.close();
  }
}
