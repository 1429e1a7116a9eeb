interface Gathering<Answer> {
  fields: string[];
  answer: Promise<Answer>;
}

/** Gathers what is asked for in one turn of the event loop into one question, which is put after the last asking. */
export class Gatherer<Answer> {
  /** New for each turn: a map that is cleared keeps what it held from the young generation's collector. */
  #turn: { over: Promise<void>; gatherings: Map<string, Gathering<Answer>> } | undefined;

  constructor(private readonly ask: (key: string, fields: string[]) => Promise<Answer>) {}

  /** The caller adds its fields at once, and finds their values at the same places of the answer. */
  join(key: string): Gathering<Answer> {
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
    let gathering = gatherings.get(key);
    if (!gathering) {
      const fields: string[] = [];
      gathering = { fields, answer: over.then(() => this.ask(key, fields)) };
      gatherings.set(key, gathering);
    }
    return gathering;
  }
}
