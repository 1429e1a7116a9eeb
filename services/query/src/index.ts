import type { Config } from "@eddy/contracts";
import type { Generations, ModelName } from "@eddy/engine";
import type { Follower, Service, ServiceContext } from "@eddy/runtime";
import { addAdminRoutes } from "./admin/routes.ts";
import { addAudienceRoute } from "./audience.ts";
import { addCatalogueRoute } from "./catalogue.ts";
import { openExperiments } from "./experiments/index.ts";
import { addExportRoutes } from "./export.ts";
import { addHistoryRoute } from "./history.ts";
import { keepIndex } from "./index-upkeep.ts";
import { addListRoutes } from "./lists.ts";
import { addPredictionRoutes } from "./predictions.ts";
import { keepProfiles } from "./profile-upkeep.ts";
import { addRecordRoutes } from "./records.ts";
import { addStatusRoute } from "./status.ts";
import { View } from "./view.ts";

/** Answers from a replica in memory and one read of the user's state. */
export function createQuery(
  context: ServiceContext,
  replica: Generations,
  follower: Follower,
  config: Config<ModelName>,
): Service {
  const view = new View(context, replica, follower);
  const experiments = openExperiments(context, Object.keys(config.scenarios));
  addListRoutes(context.server, view, config, experiments.tracker);
  addPredictionRoutes(context.server, view);
  addAudienceRoute(context.server, view);
  addHistoryRoute(context.server, view);
  addRecordRoutes(context.server, view);
  addCatalogueRoute(context.server, view);
  addExportRoutes(context, view);
  addStatusRoute(context, view);
  addAdminRoutes(context, view, config.model ?? "hybrid");
  const stopping = new AbortController();
  return {
    start: async () => {
      void view.degradation.watch(stopping.signal);
      replica.tend((learner, dropped) => {
        const signal = AbortSignal.any([stopping.signal, dropped]);
        void keepIndex(learner, context.logger, signal);
        void keepProfiles(learner, signal);
      });
    },
    stop: () => {
      stopping.abort();
      return experiments.stop();
    },
    // Once loaded, it can answer through an outage of the log or the store.
    get trouble(): string | undefined {
      return replica.loaded ? experiments.trouble : (follower.trouble ?? "loading the models");
    },
    get notice(): string | undefined {
      return context.store.trouble ?? follower.trouble ?? view.degradation.wiped;
    },
  };
}
