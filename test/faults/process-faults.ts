import { expect } from "vitest";
import { eventually } from "../support/eddy.ts";
import type { Role } from "./rig.ts";
import type { Fault } from "./scene.ts";

export const kill =
  (role: Role): Fault =>
  async (scene) => {
    await scene.rig.end(role, "SIGKILL");
    if (role !== "query") await scene.answers("whole");
    await scene.rig.start(role);
  };

/** The frozen updater wakes with batches and leases that have since passed to another. */
export const freezeUpdater: Fault = async (scene) => {
  const { rig } = scene;
  const [{ eddy }] = rig.services.updater;
  eddy.signal("SIGSTOP");
  const successor = await rig.start("updater");
  await successor.ready();
  await scene.sharedBy(1);
  await scene.applies();
  eddy.signal("SIGCONT");
  await scene.sharedBy(2);
  expect(await rig.end("updater", "SIGTERM")).toBe(0);
};

export const scaleUpdaters: Fault = async (scene) => {
  const { rig } = scene;
  await Promise.all([rig.start("updater"), rig.start("updater")]);
  await scene.sharedBy(3);
  await scene.applies();
  for (let left = 3; left > 1; left--) {
    await scene.jitter();
    expect(await rig.end("updater", "SIGTERM")).toBe(0);
  }
};

/** A kill makes ingest repeat itself only now and then. This does so each time. */
export const rewindIngest: Fault = async ({ rig }) => {
  const topic = "eddy.events";
  expect(await rig.end("ingest", "SIGTERM")).toBe(0);
  const [{ partitions }] = await rig.withAdmin((admin) => admin.fetchOffsets({ groupId: topic, topics: [topic] }));
  const earlier = partitions.map(({ partition, offset }) => {
    return { topic, partition, offset: String(Math.max(0, Number(offset) - 100)) };
  });
  // As the admin's `setOffsets` does, but for its long poll of 5 s.
  await eventually(async () => {
    const consumer = rig.kafka().consumer({ groupId: topic, maxWaitTimeInMs: 50 });
    try {
      await consumer.connect();
      await consumer.subscribe({ topic });
      await consumer.run({ autoCommit: false, eachBatch: async () => {} });
      await consumer.commitOffsets(earlier);
    } finally {
      await consumer.disconnect();
    }
  });
  await rig.start("ingest");
};
