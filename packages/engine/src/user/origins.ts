/** Marks the sources that live for one run of a process. Only the latest of these are remembered. */
export const PASSING_SOURCE = "http:";
const PASSING_SOURCES_KEPT = 256;

/** The highest sequence number taken from each source, the least recently heard first. */
export class Origins {
  readonly #marks: Map<string, number>;

  constructor(marks: Iterable<[string, number]>) {
    this.#marks = new Map(marks);
  }

  /** Drops the records that were taken before. A source sends in order and never skips ahead, so one mark is enough. */
  admit<T extends { sequence: number }>(source: string, records: readonly T[]): T[] {
    const mark = this.#marks.get(source) ?? -1;
    const fresh = records.filter(({ sequence }) => sequence > mark);
    if (!this.#marks.delete(source)) this.#forgetOldest();
    this.#marks.set(source, fresh.at(-1)?.sequence ?? mark);
    return fresh;
  }

  toJSON(): [string, number][] {
    return [...this.#marks];
  }

  #forgetOldest(): void {
    const passing = [...this.#marks.keys()].filter((source) => source.startsWith(PASSING_SOURCE));
    if (passing.length >= PASSING_SOURCES_KEPT) this.#marks.delete(passing[0]);
  }
}
