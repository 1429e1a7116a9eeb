import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  brokerOptions,
  KAFKA_HEAP,
  KAFKA_READY,
  KAFKA_SETTINGS,
  kafkaClassPath,
  newClusterId,
  requireJava,
} from "./kafka.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { run } from "./process.ts";
import { Restartable } from "./restartable.ts";

export interface Broker {
  address: string;
  server: Restartable;
}

/** Nodes that are each a broker and a controller. Every partition is on all of them, and a write needs a majority. */
export async function startKafkaCluster(size: number): Promise<Broker[]> {
  await requireJava();
  // A broker that is restarted often gains nothing from the optimising compiler.
  const java = ["java", ...KAFKA_HEAP, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", await kafkaClassPath()];
  const newAddress = async (): Promise<string> => `${LOOPBACK}:${await freePort()}`;
  const controllers = await Promise.all(Array.from({ length: size }, newAddress));
  const cluster = `--cluster-id=${newClusterId()}`;
  return Promise.all(
    controllers.map(async (controller, id) => {
      const address = await newAddress();
      const server = await Restartable.start("Kafka", KAFKA_READY, async (folder) => {
        const config = join(folder, "server.properties");
        const settings = Object.entries({
          ...KAFKA_SETTINGS,
          "node.id": id,
          listeners: `PLAINTEXT://${address},CONTROLLER://${controller}`,
          "controller.quorum.voters": controllers.map((voter, id) => `${id}@${voter}`).join(),
          "default.replication.factor": size,
          "offsets.topic.replication.factor": size,
          "min.insync.replicas": Math.floor(size / 2) + 1,
          "log.dirs": join(folder, "data"),
        });
        await writeFile(config, settings.map(([key, value]) => `${key}=${value}\n`).join(""));
        await run(...java, "kafka.tools.StorageTool", "format", cluster, "-c", config);
        return [...java, ...brokerOptions(folder), "kafka.Kafka", config];
      });
      return { address, server };
    }),
  );
}
