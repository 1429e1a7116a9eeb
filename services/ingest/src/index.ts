import { type Config, createEventSchema, DEFAULT_WEIGHTS } from "@eddy/contracts";
import { type ConsumeOptions, consumingService, type Service, type ServiceContext } from "@eddy/runtime";
import { Replayer } from "./dead-letters/replayer.ts";
import { addDeadLetterRoutes } from "./dead-letters/routes.ts";
import { openEventsReader } from "./events-reader.ts";
import { HttpWriter } from "./http-writer.ts";
import { eventDecoder, type Intake } from "./intake.ts";
import { addRebuildRoutes } from "./rebuild.ts";
import { addRestoreRoute } from "./restore.ts";
import { addRoutes } from "./routes.ts";
import { openSources } from "./sources/open.ts";

/** Validates what arrives on Kafka and over HTTP, and passes it on by user. It keeps no state of its own. */
export async function createIngest(context: ServiceContext, config: Config): Promise<Service> {
  const weights = { ...DEFAULT_WEIGHTS, ...config.types };
  const eventSchema = createEventSchema(Object.keys(weights));
  const topic = context.topics.events;
  const events: Intake = { topic, group: topic, decode: eventDecoder(eventSchema) };
  const sources = await openSources(context, config.sources, Object.keys(weights));
  const writer = new HttpWriter(context, weights);
  addRoutes(context.server, eventSchema, writer);
  addRebuildRoutes(context, writer, weights);
  addRestoreRoute(context.server, weights, writer);
  addDeadLetterRoutes(context, new Replayer(context, [events, ...sources.map(({ intake }) => intake)], writer));

  const consumers = [{ intake: events, group: undefined }, ...sources].map(
    ({ intake, group }): [string, ConsumeOptions] => [
      intake.topic,
      {
        group,
        batchBytes: 512 * 1024,
        // Every batch here becomes requests to Kafka and Redis at each later hop.
        paceMs: 50,
        open: async (partition, topicId) => openEventsReader(context, intake, partition, weights, topicId),
      },
    ],
  );
  return consumingService(context.log, Object.fromEntries(consumers));
}
