import type { Allowed, Opinion } from "./model.ts";
import type { Circle } from "./portrait.ts";
import type { Taste } from "./taste.ts";

/** One request, as a strategy sees it. */
export interface Occasion {
  taste: Taste;
  /** Given to a strategy that has `readsTraits`, if the user has an id. */
  circle: Circle | undefined;
  allowed: Allowed;
  slots: number;
  random: () => number;
}

/** Its `candidates` gives as many items as are asked for, or all that are allowed. */
export interface Draw extends Opinion {
  /**
   * Of an item that `candidates` last gave: the chance that such a draw holds it. Ask before any state changes. The
   * items that were given may have ceased to be allowed, but no others.
   */
  propensity(item: number): number;
}

/** A way to choose items where too little is known to rank them. */
export interface Strategy {
  readonly readsTraits?: boolean;
  draw(occasion: Occasion): Draw;
}

/** The propensity of a strategy that leaves nothing to chance. */
export function certain(): number {
  return 1;
}
