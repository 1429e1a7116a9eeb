import { OperatorError } from "@eddy/contracts";
import {
  type Acl,
  aclsOf,
  checkTopics,
  createLogger,
  describeSettings,
  ownTopics,
  settingsOf,
  sourceTopic,
  type TopicPlan,
} from "@eddy/runtime";
import { DEFAULT_SHARDS } from "@eddy/runtime/defaults";
import { readConfig } from "./config-file.ts";
import type { BackendFlags } from "./flags.ts";
import { kafkaAccessOf } from "./kafka-flags.ts";

export interface TopicsFlags extends BackendFlags {
  config?: string;
  create?: boolean;
  json?: boolean;
}

function describeTopic({ name, partitions, retention }: TopicPlan): string[] {
  return retention ? [`  --topic ${name} --partitions ${partitions}${describeSettings(settingsOf(retention))}`] : [];
}

function describeAcl({ resource, name, operations }: Acl): string {
  return `  --${resource} ${name}${operations.map((operation) => ` --operation ${operation}`).join("")}`;
}

function report(plans: readonly TopicPlan[], acls: readonly Acl[], faults: string[][] | undefined): string {
  const verdicts = faults?.flatMap((found, index) =>
    found.length > 0 ? found.map((fault) => `  FAULT ${plans[index].name} ${fault}`) : `  ok    ${plans[index].name}`,
  );
  return [
    "Topics, each for kafka-topics.sh --create:",
    ...plans.flatMap(describeTopic),
    "\nACLs, each for kafka-acls.sh --add --allow-principal User:NAME:",
    ...acls.map(describeAcl),
    ...(verdicts
      ? ["\nChecks, of all but the rights to write and to join a group:", ...verdicts]
      : ["\nAdd --kafka to check them."]),
  ].join("\n");
}

export async function runTopics(flags: TopicsFlags): Promise<void> {
  const { namespace, kafka, create = false } = flags;
  if (create && !kafka) throw new OperatorError("--create needs --kafka");
  const { sources = [] } = await readConfig(flags.config);
  const plans: TopicPlan[] = [
    ...Object.values(ownTopics(namespace, flags.shards ?? DEFAULT_SHARDS)),
    ...sources.map((source) => sourceTopic(namespace, source)),
  ];
  const acls = plans.flatMap(aclsOf);
  const faults = kafka
    ? await checkTopics(kafkaAccessOf(kafka, flags), plans, create, createLogger("warn"))
    : undefined;
  const topics = plans.map(({ name, partitions, retention }, index) => {
    return { name, partitions, settings: retention && settingsOf(retention), faults: faults?.[index] };
  });
  console.log(flags.json ? JSON.stringify({ topics, acls }, undefined, 2) : report(plans, acls, faults));
  if (faults?.flat().length) process.exitCode = 1;
}
