import type { ItemSpace } from "../item-space.ts";
import type { Allowed } from "../model.ts";
import { grown } from "../state/grow.ts";
import type { VectorTable } from "../state/vector-table.ts";
import { Best } from "./best.ts";

/** An approximate search by Euclidean distance. An item may be added several times. */
export interface Graph {
  add(item: number, vector: Float32Array): void;
  /** The nearest first. */
  nearest(vector: Float32Array, count: number): number[];
}

/** The fewest places that a search asks the graph for, and how many it asks for each item wanted. */
const BREADTH = { least: 512, perItem: 8 };
/**
 * A graph linked by inner product collapses onto a few popular items. This one is linked by distance, and searched
 * from far away: |c·p − q|² = c²|p|² − 2c·p·q + |q|², so for a large c the nearest q has the largest p·q.
 */
const FAR = 1000;
/** An item is added again once its vector is this far from where it was last added. */
const DRIFT = 0.4;
/** Removal damages a graph, so old places stay. More of them than this for one item would crowd others out. */
const MOST_PLACES = 4;
/** As shares of all items: a search scores at most `loose` one by one, and more than `restless` start a new graph. */
const MOST = { loose: 0.04, restless: 0.02 };

/**
 * Finds the items with the largest inner product without scanning them all. Items are *loose* while the graph may not
 * know where they are, and every search scores those too. Only `step` changes the graph.
 */
export class VectorIndex {
  #graph: Graph | undefined;
  /** Items from here on are loose because they are new to the graph. */
  #next = 0;
  /** Loose until `step` has looked at them. */
  #changed: number[] = [];
  /** Loose for the life of this graph, having used up their places. */
  #restless: number[] = [];
  /** 1 for an item in either list. */
  #listed = new Uint8Array(0);
  #places = new Uint8Array(0);
  /** Each item's vector as last added. It starts at 0, so items with no vector stay out of the graph. */
  #added = new Float32Array(0);

  constructor(
    private readonly space: ItemSpace,
    private readonly vectors: VectorTable,
  ) {
    vectors.onChange((item) => {
      if (item >= this.#next || this.#listed[item]) return;
      this.#listed[item] = 1;
      this.#changed.push(item);
    });
  }

  /** Brings one loose item up to date. False if none needs it. */
  step(createGraph: (length: number) => Graph): boolean {
    const { size } = this.space.index;
    if (!this.#graph || this.#restless.length > MOST.restless * size) {
      this.#graph = createGraph(this.vectors.length);
      this.#forget();
    }
    if (this.#places.length < size) this.#grow();
    const item = this.#next < size ? this.#next++ : this.#changed.pop();
    if (item !== undefined) this.#place(this.#graph, item);
    return item !== undefined;
  }

  /** By exact p·q with the vector at `query` in the heap, the best first. Undefined if the caller must scan instead. */
  best(query: number, count: number, allowed: Allowed): number[] | undefined {
    const { index, heap } = this.space;
    const { length } = this.vectors;
    const loose = index.size - this.#next + this.#changed.length + this.#restless.length;
    const breadth = Math.max(BREADTH.least, BREADTH.perItem * count);
    if (!this.#graph || Math.max(loose, breadth) > MOST.loose * index.size) return undefined;

    const far = heap.f32.subarray(query, query + length).map((value) => FAR * value);
    const found = [...new Set(this.#graph.nearest(far, breadth))].filter((item) => !this.#listed[item]);
    // A search misses most toward its end, so a list that filters push into the second half is not trusted.
    if (found.slice(0, found.length >> 1).filter(allowed).length < count) return undefined;

    const best = new Best(index, count, allowed);
    const offer = (item: number): void => best.offer(item, heap.kernel.dot(query, this.vectors.at(item), length));
    for (const items of [found, this.#changed, this.#restless]) for (const item of items) offer(item);
    for (let item = this.#next; item < index.size; item++) offer(item);
    return best.take();
  }

  #place(graph: Graph, item: number): void {
    const { length } = this.vectors;
    const vector = this.space.heap.f32.slice(this.vectors.at(item), this.vectors.at(item + 1));
    let squaredDrift = 0;
    for (let k = 0; k < length; k++) squaredDrift += (vector[k] - this.#added[item * length + k]) ** 2;
    if (squaredDrift > DRIFT ** 2) {
      if (this.#places[item] === MOST_PLACES) {
        this.#restless.push(item);
        return;
      }
      graph.add(item, vector);
      this.#added.set(vector, item * length);
      this.#places[item]++;
    }
    this.#listed[item] = 0;
  }

  #forget(): void {
    this.#next = 0;
    this.#changed = [];
    this.#restless = [];
    this.#listed = new Uint8Array(0);
    this.#places = new Uint8Array(0);
    this.#added = new Float32Array(0);
  }

  #grow(): void {
    const capacity = this.space.index.keys.length;
    this.#listed = grown(this.#listed, capacity);
    this.#places = grown(this.#places, capacity);
    this.#added = grown(this.#added, capacity * this.vectors.length);
  }
}
