interface Gathering<Part, Answer> {
  parts: Part[];
  answer: Promise<Answer>;
}

/** Gathers what is asked for in one turn of the event loop into one question, which is put after the last asking. */
export class Gatherer<Part, Answer> {
  /** New for each turn: a map that is cleared keeps what it held from the young generation's collector. */
  #turn: { over: Promise<void>; gatherings: Map<string, Gathering<Part, Answer>> } | undefined;

  constructor(private readonly ask: (key: string, parts: Part[]) => Promise<Answer>) {}

  /** The caller adds its parts at once. */
  join(key: string): Gathering<Part, Answer> {
    this.#turn ??= {
      over: new Promise((resolve) => {
        setImmediate(() => {
          this.#turn = undefined;
          resolve();
        });
      }),
      gatherings: new Map(),
    };
    const { over, gatherings } = this.#turn;
    return gatherings.getOrInsertComputed(key, () => {
      const parts: Part[] = [];
      return { parts, answer: over.then(() => this.ask(key, parts)) };
    });
  }
}
