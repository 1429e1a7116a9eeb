import { OperatorError } from "@eddy/contracts";
import {
  type Acl,
  aclsOf,
  checkTopics,
  createLogger,
  DEFAULT_SHARDS,
  describeSettings,
  ownTopics,
  settingsOf,
  sourceTopic,
  type TopicPlan,
} from "@eddy/runtime";
import type { Command } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import { readConfig } from "../serve/config-file.ts";
import { type BackendFlags, backendFlags } from "../serve/flags.ts";
import { kafkaAccessOf } from "../serve/kafka-flags.ts";

interface TopicsFlags extends BackendFlags {
  config?: string;
  create?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  eddy topics --config eddy.yaml
  eddy topics --kafka 127.0.0.1:9092 --create

With --kafka it checks each topic, and the exit code is 1 if any has a fault.`;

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

async function runTopics(flags: TopicsFlags): Promise<void> {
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

export function topicsCommand(): Command {
  const command = new EddyCommand("topics")
    .description("print the topics, settings and ACLs that Eddy needs, and check them")
    .option("--config <file>", "the config, for its sources")
    .option("--create", "first create those of Eddy's topics that are missing")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(runTopics);
  // It takes the flags of a service as they stand, though it has no use for a store.
  for (const flag of backendFlags()) command.addOption(flag.hideHelp(["data", "redis"].includes(flag.name())));
  return command;
}
