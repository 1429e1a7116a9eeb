import { setImmediate } from "node:timers/promises";

/** Gathers what is asked for in one turn of the event loop into one question, which is put after the last asking. */
export class Gatherer<Answer> {
  readonly #gathering = new Map<string, { fields: string[]; answer: Promise<Answer> }>();
  #turn: Promise<void> | undefined;

  constructor(private readonly ask: (key: string, fields: string[]) => Promise<Answer>) {}

  /** The caller adds its fields at once, and finds their values at the same places of the answer. */
  join(key: string): { fields: string[]; answer: Promise<Answer> } {
    let gathering = this.#gathering.get(key);
    if (!gathering) {
      this.#turn ??= setImmediate().then(() => {
        this.#turn = undefined;
        this.#gathering.clear();
      });
      const fields: string[] = [];
      gathering = { fields, answer: this.#turn.then(() => this.ask(key, fields)) };
      this.#gathering.set(key, gathering);
    }
    return gathering;
  }
}
