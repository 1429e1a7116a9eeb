import type {} from "vitest";
import type { TestProject } from "vitest/node";
import { type Backends, startBackends } from "./index.ts";

declare module "vitest" {
  interface ProvidedContext {
    kafka: string;
    redis: string;
  }
}

/** Servers that are already running, such as those of `npm run backends`. */
function fromEnvironment(): Backends | undefined {
  const { EDDY_TEST_KAFKA: kafka, EDDY_TEST_REDIS: redis } = process.env;
  if (kafka && redis) return { kafka, redis, stop: async () => {} };
  if (kafka || redis) throw new Error("Set both EDDY_TEST_KAFKA and EDDY_TEST_REDIS, or neither.");
  return undefined;
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const { kafka, redis, stop } = fromEnvironment() ?? (await startBackends());
  project.provide("kafka", kafka);
  project.provide("redis", redis);
  return stop;
}
