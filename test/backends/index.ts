/**
 * Real Kafka and Redis for tests, benchmarks and development: in containers where a Docker engine answers, otherwise
 * as native processes. EDDY_TEST_NATIVE=1 chooses native processes without looking for Docker.
 */
import { dockerHost, startKafkaContainer, startRedisContainer } from "./containers.ts";
import { startNativeKafka } from "./kafka.ts";
import { checkPort, freePort } from "./ports.ts";
import type { Server } from "./process.ts";
import { startNativeRedis } from "./redis.ts";

export { freePort, type Server };

export interface Backends {
  /** `host:port` */
  kafka: string;
  /** A `redis://` URL. */
  redis: string;
  stop(): Promise<void>;
}

async function placement(wanted: number | undefined): Promise<{ docker: string | undefined; port: number }> {
  const docker = process.env.EDDY_TEST_NATIVE === "1" ? undefined : await dockerHost();
  return { docker, port: await (wanted ? checkPort(wanted) : freePort()) };
}

/** Starts an empty Kafka, on a free port unless one is given. */
export async function startKafka(wantedPort?: number, javaOptions: readonly string[] = []): Promise<Server> {
  const { docker, port } = await placement(wantedPort);
  return docker ? startKafkaContainer(docker, port, javaOptions) : startNativeKafka(port, javaOptions);
}

/** Starts an empty Redis, on a free port unless one is given. */
export async function startRedis(wantedPort?: number): Promise<Server> {
  const { docker, port } = await placement(wantedPort);
  return docker ? startRedisContainer(docker, port) : startNativeRedis(port);
}

/** Starts both, or neither. */
export async function startBackends(options: { kafkaPort?: number; redisPort?: number } = {}): Promise<Backends> {
  const starting = [startKafka(options.kafkaPort), startRedis(options.redisPort)] as const;
  const results = await Promise.allSettled(starting);
  const stop = async () => {
    await Promise.all(results.map((result) => result.status === "fulfilled" && result.value.stop()));
  };
  try {
    const [kafka, redis] = await Promise.all(starting);
    return { kafka: kafka.address, redis: redis.address, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
