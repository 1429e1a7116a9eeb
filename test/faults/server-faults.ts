import { expect } from "vitest";
import { clusterIsWhole } from "../backends/redis-cluster.ts";
import type { RedisNode } from "../backends/redis-node.ts";
import { eventually } from "../support/eddy.ts";
import { SHARDS } from "./rig.ts";
import type { Fault, Scene } from "./scene.ts";

/** With one broker, writes must be refused meanwhile. With more, they must go on. */
async function outlastBroker(scene: Scene): Promise<void> {
  if (scene.rig.brokers.length > 1) await scene.applies();
  else await scene.rises(() => scene.load.refusals);
  await scene.answers("whole");
}

function replicasInSync({ rig }: Scene): Promise<void> {
  return rig.withAdmin(async (admin) => {
    const { topics } = await admin.fetchTopicMetadata();
    for (const { isr } of topics.flatMap(({ partitions }) => partitions)) expect(isr).toHaveLength(rig.brokers.length);
  });
}

export const restartBroker: Fault = async (scene) => {
  const { server } = scene.pick(scene.rig.brokers);
  await server.end(scene.pick(["SIGKILL", "SIGTERM"] as const));
  await outlastBroker(scene);
  await server.restart();
  await replicasInSync(scene);
};

export const freezeBroker: Fault = async (scene) => {
  const { server } = scene.pick(scene.rig.brokers);
  server.signal("SIGSTOP");
  await Promise.all([outlastBroker(scene), scene.rig.brokers.length === 1 && scene.scrapesWithout("log")]);
  server.signal("SIGCONT");
  await replicasInSync(scene);
};

/** Redis comes back from a snapshot, without the commits that it acknowledged since. */
export const rewindRedis: Fault = async (scene) => {
  const [{ client, server }] = scene.rig.redis;
  await client.save();
  await scene.applies();
  await scene.jitter();
  await server.end("SIGKILL");
  await scene.answers("degraded");
  await server.restart();
};

export const freezeRedis: Fault = async (scene) => {
  const [{ server }] = scene.rig.redis;
  server.signal("SIGSTOP");
  await scene.answers("degraded");
  await scene.scrapesWithout("store");
  server.signal("SIGCONT");
};

export const fillRedis: Fault = async (scene) => {
  const limit = (bytes: number) =>
    Promise.all(scene.rig.redis.map(({ client }) => client.config("SET", "maxmemory", bytes)));
  const [updater] = scene.rig.services.updater;
  await limit(1);
  await eventually(async () => expect((await updater.call("GET", "/readyz")).body.detail).toContain("out of memory"));
  await scene.answers("whole");
  await limit(0);
};

/** The master that holds a key, and its replica. */
function pairOf(nodes: RedisNode[], key: string): Promise<RedisNode[]> {
  return eventually(async () => {
    const { client } = nodes[0];
    const slot = await client.cluster("KEYSLOT", key);
    const [, , ...holders] = (await client.cluster("SLOTS")).find(([first, last]) => first <= slot && slot <= last);
    expect(holders).toHaveLength(2);
    return holders.map(([, port]) => nodes.find((node) => node.port === port));
  });
}

/** A master dies or hangs while its replica is behind, so the replica takes over without the last commits. */
export const failOver: Fault = async (scene) => {
  const nodes = scene.rig.redis;
  const shard = `${scene.pick(["users", "items"])}-${scene.pick([...Array(SHARDS).keys()])}`;
  const lease = `eddy:{${shard}}:lease`;
  const [master, replica] = await pairOf(nodes, lease);
  replica.server.signal("SIGSTOP");
  await master.client.call("CLIENT", "KILL", "TYPE", "replica");
  const token = await master.client.hget(lease, "token");
  await eventually(async () => expect(await master.client.hget(lease, "token")).not.toBe(token));
  const hangs = scene.pick([true, false]);
  if (hangs) master.server.signal("SIGSTOP");
  else await master.server.end("SIGKILL");
  replica.server.signal("SIGCONT");
  await eventually(async () => expect((await replica.client.role())[0]).toBe("master"));
  // Eddy must find the new master while the old one is still away.
  await scene.applies();
  if (hangs) master.server.signal("SIGCONT");
  else await master.server.restart();
  await clusterIsWhole(nodes);
};
