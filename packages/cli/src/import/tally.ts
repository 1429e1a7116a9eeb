const EXAMPLES = 5;
const REASONS = 50;

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Counts rows by reason, and keeps the places of the first few. */
export class Tally {
  total = 0;
  readonly #reasons = new Map<string, { count: number; places: { file: string; line: number }[] }>();

  add(file: string, line: number, reason: string): void {
    const key = this.#reasons.size < REASONS || this.#reasons.has(reason) ? reason : "other reasons";
    const group = this.#reasons.get(key) ?? { count: 0, places: [] };
    this.#reasons.set(key, group);
    this.total++;
    if (group.count++ < EXAMPLES) group.places.push({ file, line });
  }

  /** One line for each reason, the commonest first. */
  describe(): string[] {
    return [...this.#reasons]
      .sort(([, a], [, b]) => b.count - a.count)
      .map(([reason, { count, places }]) => {
        const where = places.map(({ file, line }, index) =>
          file === places[index - 1]?.file ? line : `${file} line ${line}`,
        );
        return `  ${countOf(count, "row")}: ${reason} (${where.join(", ")}${count > EXAMPLES ? ", ..." : ""})`;
      });
  }
}

export function printRejected(rejected: Tally): void {
  if (rejected.total === 0) return;
  console.error([`${countOf(rejected.total, "row")} could not be used:`, ...rejected.describe()].join("\n"));
}
