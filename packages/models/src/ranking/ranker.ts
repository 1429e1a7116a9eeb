import { randomLcg, randomNormal } from "d3-random";
import type { Heap } from "../kernel/heap.ts";
import { GLOBAL_SHARD } from "../model.ts";
import type { ByteReader, ByteWriter } from "../state/bytes.ts";
import { NO_ITEM } from "../state/item-index.ts";
import { Table } from "../state/table.ts";

/** Fixed by the kernel's `multiply16`. */
const HIDDEN = 16;
/** A lesson holds features as 16-bit multiples of 1 over this. */
const FIXED_POINT = 1024;
const RATE = 0.08;
/** Old gradients are slowly forgotten, so that the ranker follows a shop that changes. */
const MEMORY = 0.9999;
const PRIOR_SQUARES = 1;

/**
 * Scores each row x of a feature matrix as w·x + v·relu(Wx), and learns by listwise softmax with Adagrad.
 * It starts as the linear rule that it is given, so it ranks sensibly before its first lesson.
 */
export class Ranker extends Table {
  /** Where callers write the feature matrix in the heap: one row of `width` for each candidate. */
  readonly features: number;
  readonly width: number;
  /** How many it has learned from. */
  lessons = 0;
  readonly #size: number;
  /** W, w and v, then the sum of squared gradients of each. */
  readonly #weights: number;
  readonly #linear: number;
  readonly #output: number;
  readonly #gradient: number;
  readonly #hidden: number;
  /** Each row's linear part, and then each row's other part. */
  readonly #parts: number;

  constructor(
    shards: number,
    private readonly heap: Heap,
    readonly prior: readonly number[],
    maxRows: number,
    private readonly changePerLesson: number,
  ) {
    super(shards);
    this.width = 4 * Math.ceil(prior.length / 4);
    this.#size = this.width * (HIDDEN + 1) + HIDDEN;
    this.#weights = heap.allocate(2 * this.#size);
    this.#linear = this.#weights + this.width * HIDDEN;
    this.#output = this.#linear + this.width;
    this.#gradient = heap.allocate(this.#size);
    this.#hidden = heap.allocate(maxRows * HIDDEN);
    this.#parts = heap.allocate(2 * maxRows);
    this.features = heap.allocate(maxRows * this.width);
    this.erase(GLOBAL_SHARD, NO_ITEM);
  }

  /** w, as it stands. */
  get linearWeights(): number[] {
    return this.prior.map((_, k) => this.heap.f32[this.#linear + k]);
  }

  score(rows: number): number[] {
    const { f32, kernel } = this.heap;
    const { features, width } = this;
    kernel.multiply16(this.#hidden, features, width, 1, this.#weights, rows, width);
    kernel.rectify(this.#hidden, rows * HIDDEN);
    const parts = this.#parts;
    kernel.dotRows(parts, this.#linear, features, rows, width);
    kernel.dotRows(parts + rows, this.#output, this.#hidden, rows, HIDDEN);
    const scores = new Array<number>(rows);
    for (let row = 0; row < rows; row++) scores[row] = f32[parts + row] + f32[parts + rows + row];
    return scores;
  }

  /** Packs a feature matrix whose first row should rank above the others. */
  toLesson(rows: number): Buffer {
    const { f32 } = this.heap;
    const lesson = new DataView(new ArrayBuffer(2 * rows * this.width));
    for (let k = 0; k < rows * this.width; k++) lesson.setInt16(2 * k, FIXED_POINT * f32[this.features + k], true);
    return Buffer.from(lesson.buffer);
  }

  learn(lesson: Buffer): void {
    const { f32, kernel } = this.heap;
    const { features, width } = this;
    const rows = lesson.length / 2 / width;
    const view = new DataView(lesson.buffer, lesson.byteOffset, lesson.length);
    for (let k = 0; k < rows * width; k++) f32[features + k] = view.getInt16(2 * k, true) / FIXED_POINT;
    const scores = this.score(rows);
    const top = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - top));
    const total = odds.reduce((sum, value) => sum + value);
    const toGradient = this.#gradient - this.#weights;
    f32.fill(0, this.#gradient, this.#gradient + this.#size);
    for (let row = 0; row < rows; row++) {
      const error = Number(row === 0) - odds[row] / total;
      const hidden = this.#hidden + row * HIDDEN;
      kernel.mix(this.#linear + toGradient, 1, features + row * width, error, width);
      kernel.mix(this.#output + toGradient, 1, hidden, error, HIDDEN);
      for (let unit = 0; unit < HIDDEN; unit++) {
        f32[hidden + unit] = Number(f32[hidden + unit] > 0) * error * f32[this.#output + unit];
      }
    }
    kernel.multiply16(this.#gradient, features, 1, width, this.#hidden, width, rows);
    for (let at = this.#weights; at < this.#weights + this.#size; at++) {
      const gradient = f32[at + toGradient];
      f32[at + this.#size] = MEMORY * f32[at + this.#size] + gradient * gradient;
      f32[at] += (RATE * gradient) / Math.sqrt(PRIOR_SQUARES + f32[at + this.#size]);
    }
    this.lessons++;
    this.touch(GLOBAL_SHARD, NO_ITEM, this.changePerLesson);
  }

  write(_shard: number, _row: number, out: ByteWriter): void {
    out.f64(this.lessons);
    out.words(this.heap.i32, this.#weights, 2 * this.#size);
  }

  read(_shard: number, _row: number, input: ByteReader): void {
    this.lessons = input.f64();
    input.words(this.heap.i32, this.#weights, 2 * this.#size);
  }

  erase(shard: number, row: number): void {
    if (shard !== GLOBAL_SHARD || row !== NO_ITEM) return;
    const { f32 } = this.heap;
    const normal = randomNormal.source(randomLcg(1))(0, 1 / Math.sqrt(this.width));
    this.lessons = 0;
    f32.fill(0, this.#weights, this.#weights + 2 * this.#size);
    for (let at = this.#weights; at < this.#linear; at++) f32[at] = normal();
    f32.set(this.prior, this.#linear);
  }
}
