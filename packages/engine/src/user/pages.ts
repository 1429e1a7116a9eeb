import { ByteReader } from "@eddy/models";
import type { ReadFields } from "../storage.ts";
import { blankInteraction, type Interaction, readInteraction } from "../wire/interaction.ts";
import { HISTORY, HISTORY_PAGE, pageField } from "./layout.ts";
import { Contacts } from "./state/contacts.ts";

/** What it takes to read a user's history. A head has it. */
export interface Chronicle {
  readonly serial: number;
  readonly events: number;
  readonly openPage: Buffer;
}

export function historyPages({ events }: { events: number }): number {
  return Math.ceil(events / HISTORY_PAGE);
}

/** The number of the open page, which may be empty. */
export function fullPages({ events }: { events: number }): number {
  return Math.floor(events / HISTORY_PAGE);
}

/** A reader that holds no lease finds a page missing if its user has been removed since the head was read. */
export function pageReader(page: Buffer | undefined): ByteReader {
  return new ByteReader(page ?? Buffer.alloc(0));
}

export function readHistoryPage(page: Buffer | undefined): Interaction[] {
  return decode([page], true);
}

function decode(pages: readonly (Buffer | undefined)[], named: boolean): Interaction[] {
  const interactions: Interaction[] = [];
  for (const page of pages) {
    for (const input = pageReader(page); input.more;) interactions.push(readInteraction(input, named));
  }
  return interactions;
}

/** It takes one read, or none for the open page alone. */
async function readPageBytes(
  read: ReadFields,
  user: Chronicle,
  pages: readonly number[],
): Promise<(Buffer | undefined)[]> {
  const { serial, openPage } = user;
  const open = fullPages(user);
  const fields = pages.filter((page) => page !== open).map((page) => pageField(serial, page));
  const stored = fields.length > 0 ? await read(HISTORY, fields) : [];
  let next = 0;
  return pages.map((page) => (page === open ? openPage : stored[next++]));
}

/** The events of some pages, in the order given. */
export async function readPages(
  read: ReadFields,
  user: Chronicle,
  pages: readonly number[],
  named: boolean = true,
): Promise<Interaction[]> {
  return decode(await readPageBytes(read, user, pages), named);
}

export function readPageRange(
  read: ReadFields,
  user: Chronicle,
  from: number,
  to: number,
  named?: boolean,
): Promise<Interaction[]> {
  return readPages(read, user, range(from, to), named);
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, k) => from + k);
}

function latestPages(user: Chronicle, pages: number): number[] {
  return range(Math.max(0, historyPages(user) - pages), historyPages(user));
}

/** The events of a user's last `pages` pages, in order of arrival. Without `named`, their ids are left empty. */
export function readLatestEvents(
  read: ReadFields,
  user: Chronicle,
  pages: number,
  named?: boolean,
): Promise<Interaction[]> {
  return readPages(read, user, latestPages(user, pages), named);
}

/** The contacts that a user's last `pages` pages make. */
export async function readLatestContacts(read: ReadFields, user: Chronicle, pages: number): Promise<Contacts> {
  const contacts = new Contacts(Math.min(user.events, pages * HISTORY_PAGE));
  const interaction = blankInteraction();
  for (const page of await readPageBytes(read, user, latestPages(user, pages))) {
    for (const input = pageReader(page); input.more;) {
      readInteraction(input, false, interaction);
      contacts.add(contacts.open(interaction), interaction);
    }
  }
  return contacts;
}
