import { itemShardName, readJournalProgress, readUserProgress, type UserProgress, userShardName } from "@eddy/engine";
import { addGauge, ingestLag, probe, readerOf, readNote, readPublished, type ServiceContext } from "@eddy/runtime";

const OUTCOMES = ["applied", "duplicate", "rejected", "skipped"] as const;

interface Lag {
  messages: number;
  /** The age of the oldest message that waits. */
  seconds: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Of a topic with one partition for each shard, whose readers have come to `offsets`. */
async function lagOf({ log }: ServiceContext, topic: string, offsets: readonly number[]): Promise<Lag> {
  const ends = await log.ends(topic);
  const ages = offsets.map(async (offset, shard) => {
    const [oldest] = offset < ends[shard] ? await log.read(topic, shard, offset, 1) : [];
    return oldest ? (Date.now() - oldest.time) / 1000 : 0;
  });
  return {
    messages: sum(offsets.map((offset, shard) => Math.max(0, ends[shard] - offset))),
    seconds: Math.max(0, ...(await Promise.all(ages))),
  };
}

/** Figures of the whole installation. Every process gives them, so that a stage that is down still shows its lag. */
export function addPipelineMetrics(context: ServiceContext): void {
  const { log, store, topics, shards, registry } = context;
  const eachShard = <T>(read: (shard: number) => Promise<T>): Promise<T[]> =>
    Promise.all(Array.from({ length: shards }, (_, shard) => read(shard)));
  const readUsers = (): Promise<UserProgress[]> =>
    eachShard((shard) => readUserProgress(readerOf(store, userShardName(shard))));
  // Checkpoints are up to a minute apart, so by them alone a stage that keeps pace would seem to fall behind.
  const itemOffsetOf = async (shard: number): Promise<number> => {
    const name = itemShardName(shard);
    const { checkpoint } = await readJournalProgress(readerOf(store, name));
    return Math.max(checkpoint.offset, (await readPublished(store, name)).next);
  };
  const stoppedOn = async (topic: string): Promise<number> =>
    (await eachShard((shard) => readNote(store, topic, shard))).filter(({ loss }) => loss).length;

  const users = probe(readUsers);
  const deadLetters = probe(async () => sum(await log.ends(topics.deadLetters)));
  const stopped = probe(async () => ({
    users: await stoppedOn(topics.interactions),
    items: await stoppedOn(topics.deltas),
  }));
  const unread = probe(() => ingestLag(context));
  const lags = probe(async () => {
    const offsets = (await readUsers()).map(({ offset }) => offset);
    const users = await lagOf(context, topics.interactions, offsets);
    return { users, items: await lagOf(context, topics.deltas, await eachShard(itemOffsetOf)) };
  });

  addGauge(
    registry,
    {
      name: "eddy_lag_messages",
      help: "Messages that wait for a stage. Past ingest, each holds many events.",
      label: "stage",
    },
    async () => {
      const [ingest, later] = await Promise.all([unread(), lags()]);
      return { ingest, users: later?.users.messages, items: later?.items.messages };
    },
  );
  addGauge(
    registry,
    { name: "eddy_lag_seconds", help: "The age of the oldest message that waits for a stage.", label: "stage" },
    () => lags().then((lag) => ({ users: lag?.users.seconds, items: lag?.items.seconds })),
  );
  // A gauge, since it steps back when Redis loses its last writes, and `rate` would take that for a restart from 0.
  addGauge(registry, { name: "eddy_events", help: "Events so far.", label: "outcome" }, async () => {
    const progress = await users();
    const totalOf = (outcome: (typeof OUTCOMES)[number]): number | undefined =>
      progress && sum(progress.map(({ counts }) => counts[outcome]));
    return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, totalOf(outcome)]));
  });
  addGauge(registry, { name: "eddy_dead_letters", help: "Dead letters written so far." }, deadLetters);
  addGauge(
    registry,
    { name: "eddy_stopped_shards", help: "Shards that wait for a loss to be accepted.", label: "stage" },
    stopped,
  );
  addGauge(
    registry,
    { name: "eddy_backend_up", help: "Whether the log and the store answered this scrape.", label: "backend" },
    async () => {
      const [letters, progress] = await Promise.all([deadLetters(), users()]);
      return { log: Number(letters !== undefined), store: Number(progress !== undefined) };
    },
  );
}
