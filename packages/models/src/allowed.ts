import type { ItemSpace } from "./item-space.ts";
import type { Allowed, Scope } from "./model.ts";

/** What any request may be allowed, or any request of the scope. */
export function servableIn({ catalogue }: ItemSpace, scope?: Scope): Allowed {
  const test = (item: number): boolean => catalogue.servable[item] === 1 && (!scope || scope.has(item));
  return Object.assign(test, { among: () => scope?.few() });
}

/** Those that also pass the test. What spares a search for all of them spares one for these. */
export function narrowed(allowed: Allowed, test: (item: number) => boolean): Allowed {
  return within(allowed, (item) => test(item) && allowed(item));
}

/** What was allowed before a list took the chosen items. */
export function allowedBefore(chosen: readonly number[], allowed: Allowed): Allowed {
  const taken = new Set(chosen);
  return within(allowed, (item) => allowed(item) || taken.has(item));
}

function within({ among, scope }: Allowed, test: (item: number) => boolean): Allowed {
  return Object.assign(test, { among, scope });
}
