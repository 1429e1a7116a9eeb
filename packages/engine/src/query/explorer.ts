import type { Allowed, Circle, Opinion, Taste } from "@eddy/models";
import type { Learner } from "../learner.ts";

export type StrategyName = "thompson";

export interface Occasion {
  taste: Taste;
  circle: Circle | undefined;
  allowed: Allowed;
  slots: number;
  random: () => number;
}

export interface Draw extends Opinion {
  /** Of an item that `candidates` gave: the chance that such a draw holds it. Ask before the next draw. */
  propensity?(item: number): number;
}

/** Picks the items of the slots that explore. */
export class Explorer {
  constructor(private readonly learner: Learner) {}

  draw(_strategy: StrategyName, { random }: Occasion): Draw {
    return this.learner.thompson.draw(random);
  }
}
