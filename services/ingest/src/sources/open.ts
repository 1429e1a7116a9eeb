import { OperatorError, type Source } from "@eddy/contracts";
import { type Group, type Log, readSources, type ServiceContext, sourceTopic, writeSources } from "@eddy/runtime";
import type { Intake } from "../intake.ts";

export interface OpenSource {
  intake: Intake;
  group: Group;
}

/** Fails if the topic is missing, or may not be used. */
async function startOf(log: Log, { topic, start }: Source): Promise<Omit<Group, "name">> {
  try {
    // The id comes first, so that offsets of an earlier topic can never pass for those of a later one.
    const topicId = await log.idOf?.(topic);
    const ends = await log.ends(topic);
    if (start === "earliest") return { from: [] };
    return { from: start === "latest" ? ends : await log.offsetsAt(topic, start), topicId };
  } catch (error) {
    throw new OperatorError(
      `cannot read the source ${topic} (${(error as Error).message}). A source needs --kafka, and a topic that ` +
        `exists, since Eddy never creates one of yours. "eddy topics --config FILE" prints the ACLs.`,
    );
  }
}

/**
 * Compiles the mappings, and tells every process which topics count towards lag. Where a source begins is settled
 * when it is first seen: were `latest` looked up at each start, a restart could skip what came in between.
 */
export async function openSources(
  { log, store, namespace, topics, logger }: ServiceContext,
  sources: readonly Source[] | undefined,
  types: readonly string[],
): Promise<OpenSource[]> {
  const known = await readSources(store);
  if (!sources) {
    for (const { topic } of known) {
      logger.warn(
        `this ingest does not read ${topic}, which counts towards lag; "sources: []" in its config ends that`,
      );
    }
    return [];
  }
  const { compileSource } = await import("./decoder.ts");
  const opening = sources.map(async (source): Promise<OpenSource> => {
    const { topic } = source;
    if (Object.values(topics).includes(topic))
      throw new OperatorError(`${topic} is Eddy's own, and cannot be a source`);
    const decode = compileSource(source, types);
    const name = sourceTopic(namespace, source).group;
    const start = await startOf(log, source);
    const earlier = known.find(({ group }) => group.name === name);
    if (earlier && earlier.topic !== topic) {
      throw new OperatorError(
        `the source ${source.name} has read ${earlier.topic}; give it a new name to read ${topic}`,
      );
    }
    return { intake: { topic, group: name, decode }, group: earlier?.group ?? { name, ...start } };
  });
  const opened = await Promise.all(opening);
  await writeSources(
    store,
    opened.map(({ intake, group }) => ({ topic: intake.topic, group })),
  );
  return opened;
}
