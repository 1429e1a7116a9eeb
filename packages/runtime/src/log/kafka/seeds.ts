import { randomInt } from "node:crypto";
import type { KafkaOptions } from "./client.ts";

/**
 * A new kafkajs client always starts with the first seed broker, and waits out one that hangs. So each client
 * gets another first.
 */
export function withRotatedSeeds<Options extends KafkaOptions>(options: Options): Options {
  const first = randomInt(options.brokers.length);
  return { ...options, brokers: [...options.brokers.slice(first), ...options.brokers.slice(0, first)] };
}
