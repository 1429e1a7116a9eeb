const FLUSH_MS = 100;

export interface OutboxOptions<T> {
  /** The most that may be gathered or unacknowledged, in the unit of `add`'s size. */
  capacity: number;
  /** A batch stays within this size, unless it is one record. */
  batch: number;
  /** Settles once the log is done with the records. */
  send(records: T[]): Promise<unknown>;
  onDrop(): void;
}

/** Sends records in batches that no request waits for. While the log is down it fills up, and then drops new ones. */
export class Outbox<T> {
  #records: T[] = [];
  #gathered = 0;
  #held = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: OutboxOptions<T>) {}

  /** False if the record was dropped. */
  add(record: T, size: number): boolean {
    const { capacity, batch, onDrop } = this.options;
    if (this.#held + size > capacity) {
      onDrop();
      return false;
    }
    if (this.#gathered + size > batch) this.flush();
    this.#records.push(record);
    this.#gathered += size;
    this.#held += size;
    this.#timer ??= setTimeout(() => this.flush(), FLUSH_MS);
    return true;
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#records.length === 0) return;
    const size = this.#gathered;
    const release = (): void => {
      this.#held -= size;
    };
    this.#gathered = 0;
    // An append fails only once the log is closed.
    this.options.send(this.#records.splice(0)).then(release, release);
  }
}
