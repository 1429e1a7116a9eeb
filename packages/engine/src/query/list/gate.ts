import { type Allowed, ItemSet, type ItemSpace, keyOf, NO_ITEM } from "@eddy/models";
import type { Head } from "../../user/head.ts";
import type { KeyList } from "../../user/state/key-list.ts";
import type { Visitor } from "../visitors.ts";
import { groupMark, itemMark } from "./cursor.ts";
import { filterOf, type ListRequest } from "./list-request.ts";
import { Selections } from "./selections.ts";

/** More seen items than this are looked up one by one, and not listed for each request. */
const MOST_LISTED = 4096;

/** Says which items may still join the list that is being made. It serves one list at a time. */
export class Gate {
  readonly selections: Selections;
  allowed: Allowed = () => false;
  /** Of the current list. */
  readonly #leftOut: ItemSet;
  /** Of the items of earlier pages, and of the groups that have an item already. */
  readonly #marks = new Set<number>();
  #onePerGroup = true;

  constructor(private readonly space: ItemSpace) {
    this.selections = new Selections(space);
    this.#leftOut = new ItemSet(space);
  }

  /** Starts a list. */
  open(request: ListRequest, visitor: Visitor): void {
    const { head } = visitor;
    const { index, catalogue } = this.space;
    const { cataloguedOnly = false, seen } = request;
    const leftOut = this.#leftOut;
    leftOut.clear();
    const marks = this.#marks;
    if (marks.size > 0) marks.clear();
    this.#onePerGroup = request.onePerGroup ?? true;

    const unlisted = seen === "exclude" && head ? this.#leaveOutSeen(head, visitor) : undefined;
    for (const id of request.exclude) leftOut.add(index.find(keyOf(id)));
    for (const id of request.basket) this.claim(index.find(keyOf(id)));
    for (const mark of request.after ?? []) marks.add(mark);

    const seenKeys = typeof seen === "string" ? unlisted : visitor.past?.seen;
    const filter = filterOf(request);
    const selection = filter && this.selections.of(filter);
    const given = request.candidates && this.#known(request.candidates);
    this.allowed = (item) =>
      !leftOut.has(item) &&
      catalogue.servable[item] === 1 &&
      (given === undefined || given.has(item)) &&
      (selection === undefined || selection.has(item)) &&
      !(cataloguedOnly && catalogue.listing(item)?.record === undefined) &&
      !seenKeys?.has(index.keys[item]) &&
      (marks.size === 0 || !(marks.has(itemMark(index.keys[item])) || marks.has(this.#groupOf(item) as number)));
    if (given) this.allowed.among = () => [...given];
    else if (selection) Object.assign(this.allowed, { among: () => selection.few(), scope: selection });
  }

  /** Keeps the item, and others of its group, from being allowed again. */
  claim(item: number): void {
    this.#leftOut.add(item);
    const group = this.#groupOf(item);
    if (group !== undefined) this.#marks.add(group);
  }

  /** Takes back the claim of an item that was allowed. */
  release(item: number): void {
    this.#leftOut.delete(item);
    this.#marks.delete(this.#groupOf(item) as number);
  }

  /** Gives the keys that are too many to list, and have to be looked up. */
  #leaveOutSeen(head: Head, { seenEarlier }: Visitor): KeyList | undefined {
    const { index } = this.space;
    for (let k = 0; k < head.seenLately; k++) this.#leftOut.add(index.find(head.seenKey(k)));
    if (!seenEarlier || seenEarlier.keys.length > MOST_LISTED) return seenEarlier;
    for (const key of seenEarlier.keys) this.#leftOut.add(index.find(key));
    return undefined;
  }

  #groupOf(item: number): number | undefined {
    return this.#onePerGroup ? groupMark(this.space.catalogue.listing(item)?.record) : undefined;
  }

  #known(itemIds: readonly string[]): Set<number> {
    const items = new Set(itemIds.map((id) => this.space.index.find(keyOf(id))));
    items.delete(NO_ITEM);
    return items;
  }
}
