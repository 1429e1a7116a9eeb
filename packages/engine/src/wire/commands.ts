import type { Item, ShopEvent, User, Weights } from "@eddy/contracts";
import { type ByteReader, type ByteWriter, keyOf, shardOf } from "@eddy/models";
import type { Enrol } from "../experiments/enrolment.ts";
import type { RebuildOrder } from "../rebuild/orders.ts";
import type { Grave } from "../user/graves.ts";
import type { Link } from "../user/layout.ts";
import type { Tombstone } from "../user/tombstone.ts";
import { type Interaction, type Origin, readInteraction, toInteraction, writeInteraction } from "./interaction.ts";
import { Packer, unpack } from "./packer.ts";

export interface ItemChange {
  action: "put" | "patch" | "delete";
  item: Item;
}

/** What is too rare to need a binary form. */
export type Notice =
  | ({ kind: "item" } & ItemChange)
  | { kind: "user"; user: User }
  | { kind: "merge"; from: string; into: string }
  | { kind: "forget"; userId: string }
  /** Removes the user, unless a write has arrived since `before`, in Unix seconds. */
  | { kind: "expire"; userId: string; before: number }
  /** A tombstone from an export. */
  | ({ kind: "bury" } & Grave)
  | Enrol
  | RebuildOrder
  | { kind: "rejected" }
  | { kind: "skipped" };

/** Removes the pages of history from `from` on of a user who is gone, and moves their events if `into` is given. */
export interface Drain {
  kind: "drain";
  serial: number;
  from: number;
  pages: number;
  into?: string;
  /** The generation that has learned from all of the events, and how many of them the next one has. */
  generation: number;
  relearned: number;
}

/** What a user shard can be told. All but events and notices come from a user shard. */
export type Order =
  | { kind: "event"; userId: string; interaction: Interaction }
  | Notice
  /** An event from the history of an id that was merged into this one. */
  | { kind: "moved"; userId: string; interaction: Interaction }
  /** These aliases now lead to the user. The last of them was merged just now, and had the profile. */
  | { kind: "adopt"; userId: string; links: Link[]; profile?: User }
  | { kind: "disown"; userId: string; link: Link }
  /** Makes an alias lead elsewhere, or ends it. */
  | { kind: "point"; userId: string; token: number; into?: string; tombstone?: Tombstone }
  | Drain;

/** How a relayed command came: in how many hops from ingest, and through which aliases. */
export interface Route {
  hops: number;
  via: readonly string[];
}

/** One record on the `interactions` topic. */
export type Command = { sequence: number; arrival: number; route?: Route } & Order;
export type CommandOf<Kind extends Order["kind"]> = Extract<Command, { kind: Kind }>;

const EVENT = 0;
const NOTICE = 1;
const MOVED = 2;
/** A route, and then one of the others. */
const ROUTED = 3;

/** The id of the user whom an order is about. Its shard takes the order. */
export function subjectOf(order: Order): string | undefined {
  if (order.kind === "event") return order.userId;
  if (order.kind === "user") return order.user.userId;
  if (order.kind === "merge") return order.from;
  return "userId" in order ? order.userId : undefined;
}

export function userShardOf(userId: string, shards: number): number {
  return shardOf(keyOf(userId), shards);
}

/** Packs the commands of one source. Sequence numbers must rise. */
export class CommandPacker extends Packer {
  #last: { id?: string; shard: number } = { shard: 0 };

  constructor(
    private readonly shards: number,
    private readonly origin: string,
    private readonly weights: Weights,
  ) {
    super(shards, origin);
  }

  /**
   * `arrival` stands in for a missing timestamp, and must be the same whenever the record is sent again.
   * `first` is where an event first came, if that was not here.
   */
  add(sequence: number, arrival: number, record: ShopEvent | Order, first?: Origin): void {
    const order =
      "kind" in record ? record : this.#orderOf(record, first ?? { source: this.origin, sequence, time: arrival });
    // Changes to one item all pass through one user shard, which puts them in order.
    const id = order.kind === "item" ? order.item.itemId : (subjectOf(order) ?? this.origin);
    // A user's events often come in a run.
    if (id !== this.#last.id) this.#last = { id, shard: userShardOf(id, this.shards) };
    let { shard } = this.#last;
    if (order.kind === "bury") shard = shardOf(order.key, this.shards);
    if (order.kind === "rebuild") shard = order.shard;
    writeOrder(startCommand(this.next(shard), sequence, arrival), order);
  }

  #orderOf(event: ShopEvent, origin: Origin): Order {
    const interaction = toInteraction(event, this.weights[event.type], origin);
    return { kind: "event", userId: event.userId, interaction };
  }
}

export function startCommand(out: ByteWriter, sequence: number, arrival: number): ByteWriter {
  out.f64(sequence);
  out.f64(arrival);
  return out;
}

export function writeOrder(out: ByteWriter, order: Order, route?: Route): void {
  if (route) {
    out.u8(ROUTED);
    out.text(JSON.stringify(route));
  }
  if (order.kind === "event" || order.kind === "moved") {
    out.u8(order.kind === "event" ? EVENT : MOVED);
    out.text(order.userId);
    writeInteraction(out, order.interaction);
  } else {
    out.u8(NOTICE);
    out.text(JSON.stringify(order));
  }
}

function readCommand(input: ByteReader): Command {
  const sequence = input.f64();
  const arrival = input.f64();
  let tag = input.u8();
  const route: Route | undefined = tag === ROUTED ? JSON.parse(input.text()) : undefined;
  if (route) tag = input.u8();
  if (tag === NOTICE) return { sequence, arrival, route, ...JSON.parse(input.text()) };
  const kind = tag === EVENT ? "event" : "moved";
  return { sequence, arrival, route, kind, userId: input.text(), interaction: readInteraction(input) };
}

export function unpackCommands(message: Buffer): { source: string; commands: Command[] } {
  const { source, input } = unpack(message);
  const commands: Command[] = [];
  while (input.more) commands.push(readCommand(input));
  return { source, commands };
}
