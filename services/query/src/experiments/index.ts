import type { ServiceContext } from "@eddy/runtime";
import { Experiments } from "./experiments.ts";
import { ListLog } from "./list-log.ts";
import { addListLogRoute } from "./lists-route.ts";
import { addExperimentRoutes } from "./routes.ts";
import { Tracker } from "./tracker.ts";

export interface Experimenting {
  tracker: Tracker;
  /** Until the experiments are read, their users would be served as if in none. */
  readonly trouble: string | undefined;
  stop(): Promise<void>;
}

export function openExperiments(context: ServiceContext, scenarios: readonly string[]): Experimenting {
  const experiments = new Experiments(context, scenarios);
  const log = new ListLog(context);
  addExperimentRoutes(context, experiments);
  addListLogRoute(context);
  return {
    tracker: new Tracker(experiments, log),
    get trouble(): string | undefined {
      return experiments.loaded ? undefined : (experiments.follower.trouble ?? "loading the experiments");
    },
    stop(): Promise<void> {
      log.flush();
      return experiments.follower.stop();
    },
  };
}
