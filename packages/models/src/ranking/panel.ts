import { LIMITS } from "@eddy/contracts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Evidence, Exercise, Grounds, Omission, Opinion, Part, Source } from "../model.ts";
import { ItemSet } from "../state/item-set.ts";
import type { Taste } from "../taste.ts";
import { attribute, type FeatureGroup } from "./attribution.ts";
import { Best } from "./best.ts";
import { Ranker } from "./ranker.ts";

type Describer = Pick<Evidence, "describe" | "omit">;

export interface PanelOptions {
  /** The name that the ranker is stored under. */
  table: string;
  /** By the name that reasons give each. */
  sources: Record<string, Part<Source>>;
  /** Of the features that follow those of the sources. */
  priors: readonly number[];
  /** Those of them that a reason may name, counted from the first of them. */
  groups?: readonly FeatureGroup[];
  /** How much one lesson counts towards publishing the ranker. */
  changePerLesson: number;
}

/** A panel's opinion, with the steps that make it. */
export interface Ruling extends Opinion {
  nominate(count: number, allowed: Allowed): number[];
  /** The other nominees. Undefined if the chosen item is none, since no ranking could then have found it. */
  rivals(exercise: Exercise): number[] | undefined;
  scores(items: readonly number[]): number[];
  /** Teaches that the first item should rank above the others. */
  lesson(items: readonly number[]): Buffer;
}

/** Sources that nominate and describe candidates, and a ranker that weighs what they say. */
export class Panel {
  readonly ranker: Ranker;
  readonly #sources: Source[];
  /** One for each source, and then those of the other features. */
  readonly #groups: FeatureGroup[] = [];
  /** The items that are being described, in the heap. */
  readonly #lineup: number;
  readonly #listed: ItemSet;

  constructor(
    private readonly space: ItemSpace,
    { table, sources, priors, groups = [], changePerLesson }: PanelOptions,
  ) {
    this.#sources = Object.values(sources).map((source) => space.use(source));
    this.#listed = new ItemSet(space);
    let end = 0;
    for (const [k, name] of Object.keys(sources).entries()) {
      const { kind, priors: own } = this.#sources[k];
      this.#groups.push({ name, kind, from: end, to: end + own.length });
      end += own.length;
    }
    for (const group of groups) this.#groups.push({ ...group, from: end + group.from, to: end + group.to });
    const all = [...this.#sources.flatMap((source) => source.priors), ...priors];
    const mostRows = this.#sources.length * LIMITS.listLength;
    this.#lineup = space.heap.allocate(mostRows);
    this.ranker = space.declare(table, new Ranker(space.shards, space.heap, all, mostRows, changePerLesson));
  }

  /** `more` gives the features that follow those of the sources. */
  consult(taste: Taste, more: Describer): Ruling {
    const { ranker } = this;
    const evidence = this.#sources.map((source) => source.recommend(taste));
    const describers = [...evidence, more];
    const describe = (items: readonly number[]): number => {
      const { i32 } = this.space.heap;
      const list = this.#lineup;
      for (let row = 0; row < items.length; row++) i32[list + row] = items[row];
      let column = ranker.features;
      describers.forEach((describer, k) => {
        describer.describe(items, column, ranker.width, list);
        column += this.#sources[k]?.priors.length ?? 0;
      });
      return items.length;
    };
    const nominate = (count: number, allowed: Allowed): number[] =>
      this.#unite(evidence.map((source) => source.nominate(count, allowed)));
    let nominees: number[] = [];
    let scores: number[] = [];
    return {
      nominate,
      rivals: ({ allowed, chosen, nominees: known }) => {
        const lists = this.#sources.map((source, k) =>
          known.getOrInsertComputed(source, () => evidence[k].nominate(0, allowed)),
        );
        return lists.some((list) => list.includes(chosen))
          ? this.#unite(lists).filter((item) => item !== chosen)
          : undefined;
      },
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
      grounds: (item) => {
        describe([item]);
        return this.#explain(taste, item, describers);
      },
    };
  }

  #unite(lists: readonly number[][]): number[] {
    const listed = this.#listed;
    const items = lists[0].concat(...lists.slice(1));
    let length = 0;
    listed.clear();
    for (const item of items) {
      items[length] = item;
      length += Number(!listed.has(item));
      listed.add(item);
    }
    items.length = length;
    return items;
  }

  /** The item's features must be in the ranker's first row. */
  #explain(taste: Taste, item: number, describers: readonly Describer[]): Grounds {
    const { ranker, space } = this;
    const features = space.heap.f32.slice(ranker.features, ranker.features + ranker.width);
    const omissions = describers.map((describer) => describer.omit?.(item));
    const omit: Omission = (contact, at) => {
      for (const [k, omission] of omissions.entries()) omission?.(contact, at + (this.#groups[k - 1]?.to ?? 0));
    };
    return attribute(ranker, space.heap, { features, groups: this.#groups, taste, omit });
  }
}
