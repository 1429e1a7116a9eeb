import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ItemIndex } from "./item-index.ts";
import { Table } from "./table.ts";

export interface Sample {
  /** Hashes of user ids, ascending. */
  users: number[];
  ratings: number[];
}

const EMPTY: Sample = { users: [], ratings: [] };

/**
 * For each item, the ratings of the users with the lowest hashes, up to a cap. All items thus keep much the same
 * users, so samples overlap far more than independent ones would, and the order of arrival does not matter.
 */
export class SampleTable extends Table {
  override readonly holdsUsers = true;
  readonly #samples: (Sample | undefined)[] = [];

  constructor(
    private readonly index: ItemIndex,
    private readonly cap: number,
  ) {
    super(index.shards);
    index.onGrow((capacity) => {
      this.#samples.length = capacity;
    });
  }

  sample(item: number): Readonly<Sample> {
    return this.#samples[item] ?? EMPTY;
  }

  /** Replaces the user's rating. NaN takes it back. */
  set(shard: number, item: number, user: number, rating: number): void {
    this.#samples[item] ??= { users: [], ratings: [] };
    const { users, ratings } = this.#samples[item];
    let place = users.length;
    while (place > 0 && users[place - 1] >= user) place--;
    if (place === this.cap || (Number.isNaN(rating) && users[place] !== user)) return;
    if (users[place] === user) {
      users.splice(place, 1);
      ratings.splice(place, 1);
    }
    if (!Number.isNaN(rating)) {
      users.splice(place, 0, user);
      ratings.splice(place, 0, rating);
    }
    if (users.length > this.cap) users.length = ratings.length = this.cap;
    this.touch(shard, item, 1 / (1 + users.length));
  }

  write(_shard: number, row: number, out: ByteWriter): void {
    const { users, ratings } = this.sample(row);
    out.count(users.length);
    for (const user of users) out.u32(user);
    for (const rating of ratings) out.f64(rating);
  }

  read(_shard: number, row: number, input: ByteReader): void {
    const users = Array.from({ length: input.count() }, () => input.u32());
    this.#samples[row] = { users, ratings: users.map(() => input.f64()) };
  }

  erase(shard: number, row: number): void {
    if (this.index.owners[row] === shard) this.#samples[row] = undefined;
  }
}
