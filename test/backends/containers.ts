import { GenericContainer, getContainerRuntimeClient, Wait } from "testcontainers";
import { KAFKA_HEAP, KAFKA_READY, KAFKA_SETTINGS, KAFKA_VERSION, newClusterId } from "./kafka.ts";
import { LOOPBACK } from "./ports.ts";
import type { Server } from "./process.ts";
import { REDIS_READY, REDIS_SETTINGS } from "./redis.ts";

/** The host on which a Docker engine publishes ports, or nothing if no engine answers. */
export async function dockerHost(): Promise<string | undefined> {
  const client = await getContainerRuntimeClient().catch(() => undefined);
  const host = client?.info.containerRuntime.host;
  return host === "localhost" ? LOOPBACK : host;
}

/** Testcontainers publishes on every interface, and these servers have no password. */
class Container extends GenericContainer {
  publish(host: string, hostPort: number, port: number): this {
    this.withExposedPorts({ container: port, host: hostPort });
    if (host === LOOPBACK) {
      this.hostConfig.PortBindings = { [`${port}/tcp`]: [{ HostIp: LOOPBACK, HostPort: String(hostPort) }] };
    }
    return this;
  }

  async serve(address: string, ready: string): Promise<Server> {
    const started = await this.withWaitStrategy(Wait.forLogMessage(ready)).withStartupTimeout(120_000).start();
    return { address, stop: async () => void (await started.stop()) };
  }
}

/** Not `@testcontainers/kafka`, which runs only Confluent's images. */
export function startKafkaContainer(host: string, port: number, javaOptions: readonly string[]): Promise<Server> {
  const settings = Object.entries({
    ...KAFKA_SETTINGS,
    // The broker reaches itself on INTERNAL, since the published address means nothing inside the container.
    listeners: "EXTERNAL://:9092,INTERNAL://localhost:9094,CONTROLLER://localhost:9093",
    "advertised.listeners": `EXTERNAL://${host}:${port},INTERNAL://localhost:9094`,
    "listener.security.protocol.map": "EXTERNAL:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT",
    "inter.broker.listener.name": "INTERNAL",
    // The image formats its storage without --standalone, so it needs a static quorum.
    "controller.quorum.voters": "1@localhost:9093",
  });
  const variables = settings.map(([key, value]) => [`KAFKA_${key.toUpperCase().replaceAll(".", "_")}`, value]);
  return new Container(`apache/kafka:${KAFKA_VERSION}`)
    .withEnvironment({
      ...Object.fromEntries(variables),
      KAFKA_HEAP_OPTS: KAFKA_HEAP.join(" "),
      KAFKA_OPTS: javaOptions.join(" "),
      CLUSTER_ID: newClusterId(),
    })
    .publish(host, port, 9092)
    .serve(`${host}:${port}`, KAFKA_READY);
}

export function startRedisContainer(host: string, port: number): Promise<Server> {
  return new Container("redis:8.8")
    .withCommand(["redis-server", ...REDIS_SETTINGS])
    .publish(host, port, 6379)
    .serve(`redis://${host}:${port}`, REDIS_READY);
}
