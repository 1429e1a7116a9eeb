import type { Grounds } from "./model.ts";
import type { Taste } from "./taste.ts";

/** The parts that are above 0, as shares of their sum, the largest first. */
export function sharesOf<K>(parts: Iterable<readonly [K, number]>): [K, number][] {
  const rises = [...parts].filter(([, part]) => part > 0);
  const total = rises.reduce((sum, [, part]) => sum + part, 0);
  return rises.map(([key, part]): [K, number] => [key, part / total]).sort((a, b) => b[1] - a[1]);
}

/** From items, and what each adds to a score. */
export function contactsOf(parts: Iterable<readonly [number, number]>): Grounds["contacts"] {
  return sharesOf(parts).map(([item, share]) => ({ item, share }));
}

/** `parts` holds what each contact adds to a score. What the user disliked is never given as a reason. */
export function credit({ items, affinities, length }: Taste, parts: readonly number[]): Grounds["contacts"] {
  const rises: [number, number][] = [];
  for (let k = 0; k < length; k++) if (affinities[k] > 0 && parts[k] > 0) rises.push([items[k], parts[k]]);
  return contactsOf(rises);
}

/** For a score that is popularity plus what the contacts add. */
export function historyOrPopularity(taste: Taste, parts: readonly number[]): Grounds {
  const contacts = credit(taste, parts);
  const rise = parts.reduce((sum, part) => sum + part, 0);
  return { kind: rise > 0 && contacts.length > 0 ? "history" : "popular", contacts };
}
