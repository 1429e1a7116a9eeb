/** Marks the sources that live for one run of a process. Only the latest of these are remembered. */
export const PASSING_SOURCE = "http:";
const PASSING_SOURCES_KEPT = 256;

/** The last sequence number taken from a source, and the latest arrival time of any of its records. */
export type Mark = [sequence: number, arrival: number];

/** The mark of each source, the least recently heard first. */
export class Origins {
  readonly #marks: Map<string, Mark>;

  constructor(marks: Iterable<[string, Mark]>) {
    this.#marks = new Map(marks);
  }

  /**
   * Drops the records that were taken before. A source sends in order and never skips ahead, so one mark is enough.
   * A repeat keeps its time. So a low number with a later time is new: its topic was made again, or lost its tail.
   */
  admit<T extends { sequence: number; arrival: number }>(source: string, records: readonly T[]): T[] {
    let [last, latest] = this.#marks.get(source) ?? [-1, 0];
    const fresh: T[] = [];
    for (const record of records) {
      if (record.sequence <= last && record.arrival <= latest) continue;
      last = record.sequence;
      latest = Math.max(latest, record.arrival);
      fresh.push(record);
    }
    if (!this.#marks.delete(source)) this.#forgetOldest();
    this.#marks.set(source, [last, latest]);
    return fresh;
  }

  toJSON(): [string, Mark][] {
    return [...this.#marks];
  }

  #forgetOldest(): void {
    const passing = [...this.#marks.keys()].filter((source) => source.startsWith(PASSING_SOURCE));
    if (passing.length >= PASSING_SOURCES_KEPT) this.#marks.delete(passing[0]);
  }
}
