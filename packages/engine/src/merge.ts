import type { Item, User } from "@eddy/contracts";

/** Fields and attributes of the change replace those that are held, and null removes them. */
export function merge<T extends Item | User>(held: T | undefined, change: T): T {
  const attributes = change.attributes && withoutNulls({ ...held?.attributes, ...change.attributes });
  return withoutNulls({ ...held, ...change, ...(attributes && { attributes }) });
}

function withoutNulls<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null)) as T;
}
