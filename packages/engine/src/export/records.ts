import { DEFAULT_WEIGHTS, type StoredRecord, type Weights } from "@eddy/contracts";
import type { Tombstone } from "../user/tombstone.ts";
import type { Order } from "../wire/commands.ts";
import { type Interaction, toInteraction } from "../wire/interaction.ts";

// Between what is stored and the records of an export.

type RecordOf<Kind extends StoredRecord["record"]> = Extract<StoredRecord, { record: Kind }>;

const keyBytes = Buffer.alloc(8);

export function hashOf(key: number): string {
  keyBytes.writeDoubleBE(key);
  return keyBytes.toString("hex");
}

function keyIn(hash: string): number {
  return Buffer.from(hash, "hex").readDoubleBE();
}

export function eventRecord(userId: string, interaction: Interaction): RecordOf<"event"> {
  const { itemId, type, value, revenue, dated, id, recommendationId } = interaction;
  const time = new Date(interaction.time).toISOString();
  return {
    record: "event",
    userId,
    itemId,
    type,
    value,
    revenue,
    timestamp: dated ? time : undefined,
    receivedAt: dated ? undefined : time,
    id,
    recommendationId,
    // Any other identity follows from the fields.
    identity: dated || id !== undefined ? undefined : hashOf(interaction.identity),
    strength: Object.hasOwn(DEFAULT_WEIGHTS, type) ? undefined : interaction.strength,
  };
}

export function deletionRecord(key: number, { at, identities }: Tombstone): RecordOf<"deleted-user"> {
  const deletedAt = new Date(at).toISOString();
  return { record: "deleted-user", hash: hashOf(key), deletedAt, identities: identities.map(hashOf) };
}

function interactionOf(event: RecordOf<"event">, weights: Weights, now: number): Interaction {
  const { timestamp, receivedAt, identity, strength = 0 } = event;
  const interaction = toInteraction(
    { ...event, timestamp: timestamp === undefined ? undefined : Date.parse(timestamp) },
    weights[event.type],
    { source: "", sequence: 0, time: receivedAt === undefined ? now : Date.parse(receivedAt) },
  );
  if (identity) interaction.identity = keyIn(identity);
  if (!Object.hasOwn(weights, event.type)) interaction.strength = Math.fround(strength);
  return interaction;
}

/** The order that stores a record again. */
export function orderOf(stored: StoredRecord, weights: Weights, now: number): Order {
  switch (stored.record) {
    case "event":
      return { kind: "event", userId: stored.userId, interaction: interactionOf(stored, weights, now) };
    case "item": {
      const { record, ...item } = stored;
      // An id alone may be known just from events, which neither empty a record nor undo a deletion.
      return { kind: "item", action: Object.keys(item).length > 1 ? "put" : "patch", item };
    }
    case "deleted-item":
      return { kind: "item", action: "delete", item: { itemId: stored.itemId } };
    case "user": {
      const { record, ...user } = stored;
      return { kind: "user", user };
    }
    case "merge":
      return { kind: "merge", from: stored.from, into: stored.into };
    case "deleted-user": {
      const tombstone = { at: Date.parse(stored.deletedAt), identities: stored.identities.map(keyIn) };
      return { kind: "bury", key: keyIn(stored.hash), tombstone };
    }
  }
}
