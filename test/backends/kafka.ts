import { randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cached } from "./cache.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { launch, run, type Server } from "./process.ts";

export const KAFKA_VERSION = "4.4.0";
export const KAFKA_READY = "Kafka Server started";
export const KAFKA_HEAP = ["-Xms128m", "-Xmx512m"];

/** One node as broker and controller, tuned to start and to form groups quickly. */
export const KAFKA_SETTINGS = {
  "node.id": "1",
  "process.roles": "broker,controller",
  "controller.listener.names": "CONTROLLER",
  "offsets.topic.replication.factor": "1",
  "offsets.topic.num.partitions": "1",
  "transaction.state.log.replication.factor": "1",
  "transaction.state.log.min.isr": "1",
  "transaction.state.log.num.partitions": "1",
  "share.coordinator.state.topic.replication.factor": "1",
  "share.coordinator.state.topic.min.isr": "1",
  "group.initial.rebalance.delay.ms": "0",
  // The default of 128 MiB would take a quarter of the heap.
  "log.cleaner.dedupe.buffer.size": String(16 * 2 ** 20),
};

export const newClusterId = (): string => randomBytes(16).toString("base64url");

const MISSING_TOOLS = "Kafka needs either Docker, or Java 25+ and Maven: install them and try again.";

const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>eddy</groupId><artifactId>kafka</artifactId><version>0</version><packaging>pom</packaging>
  <dependencies>
    <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>${KAFKA_VERSION}</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version></dependency>
  </dependencies>
</project>`;

/** A Java class path with the broker, the Java clients and their compression codecs. */
export async function kafkaClassPath(): Promise<string> {
  const folder = await cached(`kafka-${KAFKA_VERSION}`, async (folder) => {
    await run("mvn", "--version").catch(() => {
      throw new Error(MISSING_TOOLS);
    });
    const pom = join(folder, "pom.xml");
    await writeFile(pom, POM);
    const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies";
    await run("mvn", "--batch-mode", "--quiet", "--file", pom, goal, `-DoutputDirectory=${join(folder, "libs")}`);
  });
  return join(folder, "libs", "*");
}

export async function requireJava(): Promise<void> {
  const version = await run("java", "-version").catch(() => "");
  const major = Number(/version "(\d+)/.exec(version)?.[1] ?? 0);
  if (major < 25) throw new Error(MISSING_TOOLS);
}

/** The codecs unpack native libraries into the temporary folder, and a killed broker would leave them there. */
export function brokerOptions(scratch: string): string[] {
  return [`-Djava.io.tmpdir=${scratch}`, "-Dorg.slf4j.simpleLogger.logFile=System.out"];
}

export async function startNativeKafka(port: number, javaOptions: readonly string[]): Promise<Server> {
  await requireJava();
  const java = ["java", ...KAFKA_HEAP, "-XX:+UseSerialGC", "-cp", await kafkaClassPath()];
  const address = `${LOOPBACK}:${port}`;
  const controller = `${LOOPBACK}:${await freePort()}`;
  const scratch = await mkdtemp(join(tmpdir(), "eddy-kafka-"));
  const config = join(scratch, "server.properties");
  const settings = Object.entries({
    ...KAFKA_SETTINGS,
    listeners: `PLAINTEXT://${address},CONTROLLER://${controller}`,
    "advertised.listeners": `PLAINTEXT://${address},CONTROLLER://${controller}`,
    "controller.quorum.bootstrap.servers": controller,
    "log.dirs": join(scratch, "data"),
  });
  try {
    await writeFile(config, settings.map(([key, value]) => `${key}=${value}\n`).join(""));
    const cluster = `--cluster-id=${newClusterId()}`;
    await run(
      ...java,
      "-XX:TieredStopAtLevel=1",
      "kafka.tools.StorageTool",
      "format",
      "--standalone",
      cluster,
      "-c",
      config,
    );
  } catch (error) {
    await rm(scratch, { recursive: true, force: true });
    throw error;
  }
  const options = [...brokerOptions(scratch), ...javaOptions];
  return { address, stop: await launch("Kafka", [...java, ...options, "kafka.Kafka", config], KAFKA_READY, scratch) };
}
