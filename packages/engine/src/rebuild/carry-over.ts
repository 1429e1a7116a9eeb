import { ByteReader, ByteWriter, GLOBAL_SHARD, type ItemSpace, Legend, NO_ITEM, type Table } from "@eddy/models";

/** Histories do not hold the catalogue, and a replay gives no lessons and no rehearsal. No row of these names other items. */
const CARRIED = { byOwner: ["catalogue"], globalByItem: ["rating-factors"], global: ["ranker", "neural"] };

const ITEMS_PER_TURN = 8192;

const out = new ByteWriter();
const NO_ITEMS = new Int32Array(0);

/** Copies one shard's rows that a rebuild does not learn afresh. It pauses, so that a large catalogue holds up no request. */
export function* carryOver(shard: number, from: ItemSpace, to: ItemSpace): Generator<void> {
  const legend = new Legend();
  const copy = (names: readonly string[], row: number): void => {
    const target = to.index.intern(from.index.keys[row]);
    for (const name of names) {
      const [old, fresh] = [from, to].map(({ tables }) => tables.get(name) as Table);
      old.write(shard, row, out, legend);
      const bytes = out.take();
      if (bytes.every((byte) => byte === 0)) continue;
      fresh.read(shard, target, new ByteReader(bytes), NO_ITEMS);
      fresh.touch(shard, target, Number.POSITIVE_INFINITY);
    }
  };
  if (shard === GLOBAL_SHARD) copy(CARRIED.global, NO_ITEM);
  for (let item = 1; item < from.index.size; item++) {
    if (from.index.owners[item] === shard && from.catalogue.listing(item)) copy(CARRIED.byOwner, item);
    if (shard === GLOBAL_SHARD) copy(CARRIED.globalByItem, item);
    if (item % ITEMS_PER_TURN === 0) yield;
  }
}
