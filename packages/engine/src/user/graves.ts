import { keyOf } from "@eddy/models";
import type { ReadFields } from "../storage.ts";
import { keyField } from "./layout.ts";
import type { Desk } from "./roster.ts";
import type { StoredUser } from "./stored-user.ts";
import { joinTombstones, TOMBSTONES, type Tombstone } from "./tombstone.ts";

/** By number, from 0: the key of each tombstone's id, so that they can be walked. */
const GRAVES = "graves";

export interface Grave {
  key: number;
  tombstone: Tombstone;
}

/** Stores a tombstone, joined with the one that the id has, and gives the result. */
export function bury({ counts, draft }: Desk, { key, tombstone }: Grave, held: Tombstone | undefined): Tombstone {
  if (!held) draft.set(GRAVES, String(counts.tombstones++), Buffer.from(String(key)));
  const joined = joinTombstones(held, tombstone);
  draft.setJson(TOMBSTONES, keyField(key), joined);
  return joined;
}

export async function readGraves(read: ReadFields, from: number, count: number): Promise<Grave[]> {
  const numbers = Array.from({ length: count }, (_, k) => String(from + k));
  const keys = (await read(GRAVES, numbers)).flatMap((bytes) => (bytes ? [Number(bytes.toString())] : []));
  const tombstones = await read(TOMBSTONES, keys.map(keyField));
  return keys.map((key, k) => ({ key, tombstone: JSON.parse(String(tombstones[k])) }));
}

/** For each batch, its ids by key. */
const idsByKey = new WeakMap<object, Map<number, string>>();

/** Buries an id of which only the key is known. `users` are those of the batch; any other in a cache is now stale. */
export async function buryUnnamed(desk: Desk, grave: Grave, users: ReadonlyMap<string, StoredUser>): Promise<void> {
  const tombstone = bury(desk, grave, await desk.draft.readJson<Tombstone>(TOMBSTONES, keyField(grave.key)));
  const ids = idsByKey.get(users) ?? new Map([...users.keys()].map((userId) => [keyOf(userId), userId]));
  idsByKey.set(users, ids);
  const user = users.get(ids.get(grave.key) as string);
  if (user) user.tombstone = tombstone;
}
