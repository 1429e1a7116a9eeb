import { type Config, createEventSchema, DEFAULT_WEIGHTS } from "@eddy/contracts";
import { consumingService, type Service, type ServiceContext } from "@eddy/runtime";
import { openEventsReader } from "./events-reader.ts";
import { HttpWriter } from "./http-writer.ts";
import { addRoutes } from "./routes.ts";

/** Validates what arrives on Kafka and over HTTP, and passes it on by user. It keeps no state. */
export function createIngest(context: ServiceContext, config: Config): Service {
  const weights = { ...DEFAULT_WEIGHTS, ...config.types };
  const eventSchema = createEventSchema(Object.keys(weights));
  addRoutes(context.server, eventSchema, new HttpWriter(context, weights));
  return consumingService(context.log, {
    [context.topics.events]: {
      batchBytes: 512 * 1024,
      open: async (partition) => openEventsReader(context, partition, eventSchema, weights),
    },
  });
}
