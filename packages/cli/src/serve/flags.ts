import { apiKeySchema, describeIssues, OperatorError } from "@eddy/contracts";
import type { BackendOptions } from "@eddy/runtime";
import { DEFAULT_SHARDS, LOG_LEVELS } from "@eddy/runtime/defaults";
import { InvalidArgumentError, Option } from "commander";
import { type KafkaSecurityFlags, kafkaAccessOf, kafkaSecurityFlags } from "./kafka-flags.ts";
import { originsFlag } from "./origins.ts";

export interface ServerFlags {
  port: number;
  host: string;
  key?: string;
  origins?: string[];
  config?: string;
  logLevel: (typeof LOG_LEVELS)[number];
}

export interface BackendFlags extends KafkaSecurityFlags {
  data?: string;
  kafka?: string;
  redis?: string;
  namespace: string;
  shards?: number;
}

export const ROLES = ["ingest", "updater", "query"] as const;
export type Role = (typeof ROLES)[number];

export const DEFAULT_NAMESPACE = "eddy";
const DEFAULT_FOLDER = "eddy-data";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function namespaceName(text: string): string {
  if (/^[A-Za-z0-9][\w.-]{0,99}$/.test(text)) return text;
  throw new InvalidArgumentError("It must be up to 100 letters, digits, dots, dashes and underscores.");
}

export function serverFlags(port: number, logLevel: ServerFlags["logLevel"]): Option[] {
  return [
    new Option("--port <port>", "the port to listen on; 0 picks a free one")
      .argParser(wholeNumber(0, 65_535))
      .default(port),
    new Option("--host <address>", "the address to listen on; any but loopback needs a key").default("127.0.0.1"),
    new Option("--key <key>", "an API key that may do everything"),
    originsFlag(),
    new Option("--config <file>", "event types, sources and scoped keys, as YAML or JSON"),
    new Option("--log-level <level>", "what to log").choices(LOG_LEVELS).default(logLevel),
  ];
}

export function backendFlags(): Option[] {
  return [
    new Option("--data <dir>", `the folder of the embedded back end (default: ${DEFAULT_FOLDER})`).conflicts([
      "kafka",
      "redis",
    ]),
    new Option("--kafka <host:port>", "Kafka brokers, separated by commas"),
    ...kafkaSecurityFlags(),
    new Option("--redis <url>", "a Redis server, or any node of a Redis Cluster"),
    new Option("--namespace <name>", "the prefix of topics, groups and keys")
      .argParser(namespaceName)
      .default(DEFAULT_NAMESPACE),
    new Option(
      "--shards <n>",
      `how many updaters can share the work; set at first start (default: ${DEFAULT_SHARDS})`,
    ).argParser(wholeNumber(1, 64)),
  ];
}

export function backendOf(flags: BackendFlags): BackendOptions {
  const { data, kafka, redis } = flags;
  if (kafka === undefined && redis === undefined) return { folder: data ?? DEFAULT_FOLDER };
  if (kafka === undefined || redis === undefined) throw new OperatorError("--kafka and --redis must be given together");
  return { kafka: kafkaAccessOf(kafka, flags), redis };
}

/** Checked here and not by commander, whose messages repeat the value. */
export function checkKey(key: string): string {
  const result = apiKeySchema.safeParse(key);
  if (!result.success) throw new OperatorError(`--key ${describeIssues(result.error)}`);
  return key;
}
