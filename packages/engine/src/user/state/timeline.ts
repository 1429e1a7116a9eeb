import { type Contacts, NO_CONTACT, rowOf, TIME } from "./contacts.ts";

/** A user's contacts by event time, and by arrival within one instant. So a backfill teaches much the same in any order. */
export class Timeline {
  /** The oldest first. */
  readonly order: number[] = [];

  constructor(private readonly contacts: Contacts) {}

  insert(contact: number): void {
    const { cells, latest } = this.contacts;
    const time = cells[rowOf(contact) + TIME];
    if (time >= latest) this.order.push(contact);
    else this.order.splice(this.#placeAfter(time), 0, contact);
  }

  /** Call it before the contact's time changes. */
  remove(contact: number): void {
    this.order.splice(this.order.lastIndexOf(contact, this.#placeAfter(this.contacts.time(contact)) - 1), 1);
  }

  /** Up to `count` contacts, the nearest in time first. */
  around(time: number, count: number, except: number = NO_CONTACT): number[] {
    const { cells } = this.contacts;
    const order = this.order;
    const nearest = new Array<number>(Math.min(count, order.length));
    let length = 0;
    let later = this.#placeAfter(time);
    let earlier = later - 1;
    while (length < count && (earlier >= 0 || later < order.length)) {
      const back =
        later === order.length ||
        (earlier >= 0 && time - cells[rowOf(order[earlier]) + TIME] <= cells[rowOf(order[later]) + TIME] - time);
      const contact = order[back ? earlier-- : later++];
      if (contact !== except) nearest[length++] = contact;
    }
    if (length < nearest.length) nearest.pop();
    return nearest;
  }

  /** The place of the first contact that is later than the time. */
  #placeAfter(time: number): number {
    let high = this.order.length;
    if (time >= this.contacts.latest) return high;
    for (let low = 0; low < high;) {
      const middle = (low + high) >> 1;
      if (this.contacts.time(this.order[middle]) <= time) low = middle + 1;
      else high = middle;
    }
    return high;
  }
}
