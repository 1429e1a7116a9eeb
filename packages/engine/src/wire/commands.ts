import type { Item, ShopEvent, User } from "@eddy/contracts";
import { type ByteReader, type ByteWriter, keyOf, shardOf } from "@eddy/models";
import type { Enrol } from "../experiments/enrolment.ts";
import { type Interaction, readInteraction, toInteraction, writeInteraction } from "./interaction.ts";
import { Packer, unpack } from "./packer.ts";

export interface ItemChange {
  action: "put" | "patch" | "delete";
  item: Item;
}

/** What is too rare to need a binary form. */
export type Notice = ({ kind: "item" } & ItemChange) | { kind: "user"; user: User } | Enrol | { kind: "rejected" };

/** One record on the `interactions` topic, from ingest to the user stage. */
export type Command = { sequence: number; arrival: number } & (
  | { kind: "event"; userId: string; interaction: Interaction }
  | Notice
);

const EVENT = 0;
const NOTICE = 1;

export function userShardOf(userId: string, shards: number): number {
  return shardOf(keyOf(userId), shards);
}

/** Packs the commands of one source. Sequence numbers must rise. */
export class CommandPacker extends Packer {
  constructor(
    private readonly shards: number,
    private readonly origin: string,
    private readonly weights: Readonly<Record<string, number>>,
  ) {
    super(shards, origin);
  }

  /** `arrival` stands in for a missing timestamp, and must be the same whenever the record is sent again. */
  add(sequence: number, arrival: number, record: ShopEvent | Notice): void {
    if ("kind" in record) this.#notice(sequence, arrival, record);
    else this.#event(sequence, arrival, record);
  }

  #event(sequence: number, arrival: number, event: ShopEvent): void {
    const out = this.#start(event.userId, sequence, arrival, EVENT);
    const origin = { source: this.origin, sequence, time: arrival };
    out.text(event.userId);
    writeInteraction(out, toInteraction(event, this.weights[event.type], origin));
  }

  /** Changes to one item all pass through one user shard, which puts them in order. */
  #notice(sequence: number, arrival: number, notice: Notice): void {
    const id =
      notice.kind === "item"
        ? notice.item.itemId
        : notice.kind === "user"
          ? notice.user.userId
          : notice.kind === "enrol"
            ? notice.userId
            : this.origin;
    this.#start(id, sequence, arrival, NOTICE).text(JSON.stringify(notice));
  }

  #start(id: string, sequence: number, arrival: number, tag: number): ByteWriter {
    const out = this.next(userShardOf(id, this.shards));
    out.f64(sequence);
    out.f64(arrival);
    out.u8(tag);
    return out;
  }
}

function readCommand(input: ByteReader): Command {
  const sequence = input.f64();
  const arrival = input.f64();
  if (input.u8() === NOTICE) return { sequence, arrival, ...JSON.parse(input.text()) };
  return { sequence, arrival, kind: "event", userId: input.text(), interaction: readInteraction(input) };
}

export function unpackCommands(message: Buffer): { source: string; commands: Command[] } {
  const { source, input } = unpack(message);
  const commands: Command[] = [];
  while (input.more) commands.push(readCommand(input));
  return { source, commands };
}
