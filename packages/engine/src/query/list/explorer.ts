import { type Draw, type Occasion, STRATEGIES, type Strategy, type StrategyName } from "@eddy/models";
import type { Learner } from "../../learner.ts";

/** Picks the items of the slots that explore. */
export class Explorer {
  constructor(private readonly learner: Learner) {}

  /** The strategy needs the user's circle. */
  readsTraits(name: StrategyName): boolean {
    return this.#strategy(name).readsTraits === true;
  }

  draw(name: StrategyName, occasion: Occasion): Draw {
    return this.#strategy(name).draw(occasion);
  }

  #strategy(name: StrategyName): Strategy {
    return this.learner.space.use<Strategy>(STRATEGIES[name]);
  }
}
