import { LIMITS } from "@eddy/contracts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Opinion, Part, Source } from "../model.ts";
import type { Taste } from "../taste.ts";
import { Best } from "./best.ts";
import { Ranker } from "./ranker.ts";

export interface PanelOptions {
  /** The name that the ranker is stored under. */
  table: string;
  sources: readonly Part<Source>[];
  /** Of the features that follow those of the sources. */
  priors: readonly number[];
  /** How much one lesson counts towards publishing the ranker. */
  changePerLesson: number;
}

/** A panel's opinion, with the steps that make it. */
export interface Ruling extends Opinion {
  nominate(count: number, allowed: Allowed): number[];
  scores(items: readonly number[]): number[];
  /** Teaches that the first item should rank above the others. */
  lesson(items: readonly number[]): Buffer;
}

/** Sources that nominate and describe candidates, and a ranker that weighs what they say. */
export class Panel {
  readonly ranker: Ranker;
  readonly #sources: Source[];

  constructor(
    private readonly space: ItemSpace,
    { table, sources, priors, changePerLesson }: PanelOptions,
  ) {
    this.#sources = sources.map((source) => space.use(source));
    const all = [...this.#sources.flatMap((source) => source.priors), ...priors];
    const mostRows = sources.length * LIMITS.listLength;
    this.ranker = space.declare(table, new Ranker(space.shards, space.heap, all, mostRows, changePerLesson));
  }

  /** `describeMore` writes the features that follow those of the sources. */
  consult(taste: Taste, describeMore: Evidence["describe"]): Ruling {
    const { ranker } = this;
    const evidence = this.#sources.map((source) => source.recommend(taste));
    const describers = [...evidence.map((source) => source.describe), describeMore];
    const describe = (items: readonly number[]): number => {
      const { f32 } = this.space.heap;
      let column = ranker.features;
      describers.forEach((describer, k) => {
        for (let row = 0; row < items.length; row++) describer(items[row], f32, column + row * ranker.width);
        column += this.#sources[k]?.priors.length ?? 0;
      });
      return items.length;
    };
    const nominate = (count: number, allowed: Allowed): number[] => {
      const items = new Set<number>();
      for (const source of evidence) for (const item of source.nominate(count, allowed)) items.add(item);
      return [...items];
    };
    let nominees: number[] = [];
    let scores: number[] = [];
    return {
      nominate,
      scores: (items) => ranker.score(describe(items)),
      lesson: (items) => ranker.toLesson(describe(items)),
      candidates: (count, allowed) => {
        nominees = nominate(count, allowed);
        scores = ranker.score(describe(nominees));
        const best = new Best(this.space.index, count, allowed);
        for (let row = 0; row < nominees.length; row++) best.offer(nominees[row], scores[row]);
        return best.take();
      },
      score: (item) => scores[nominees.indexOf(item)],
    };
  }
}
