import type { TopicPlan } from "../../service/topics.ts";
import { weakerSettings } from "../settings.ts";
import type { KafkaOptions } from "./client.ts";
import { registerCodecs } from "./codecs.ts";
import { codeOf, reasonOf } from "./errors.ts";
import { probe } from "./probe.ts";
import { TopicAdmin } from "./topic-admin.ts";
import { TopicReader } from "./topic-reader.ts";

async function faultsOf(options: KafkaOptions, plan: TopicPlan, create: boolean): Promise<string[]> {
  const { name, group, partitions, retention } = plan;
  const admin = new TopicAdmin(name, options, { name: group ?? name, from: [] });
  const reader = new TopicReader(name, options);
  const faults: string[] = [];
  const attempt = <T>(what: string, work: Promise<T>): Promise<T | undefined> =>
    work.catch((error: unknown) => {
      const missing = codeOf(error) === "UNKNOWN_TOPIC_OR_PARTITION";
      faults.push(missing ? "does not exist" : `cannot ${what}: ${reasonOf(error)}`);
      return undefined;
    });

  if (create && partitions) await attempt("be created", admin.ensure(partitions, retention));
  const bounds = await attempt("be described", admin.bounds());
  if (bounds) {
    if (plan.sharded && bounds.length !== partitions) {
      faults.push(`has ${bounds.length} partitions, and needs ${partitions}: one for each of the --shards`);
    }
    const settings = retention && (await attempt("show its settings", admin.settings()));
    if (retention && settings) faults.push(...weakerSettings(retention, settings));
    await attempt("be read", reader.read(0, bounds[0].end, 1));
    if (group) await attempt(`be used by the group ${group}`, admin.saved());
  }
  admin.close();
  reader.close();
  return faults;
}

/** Tries all that Eddy will do with each topic, short of writing to it and joining its group. */
export async function checkTopics(
  options: KafkaOptions,
  plans: readonly TopicPlan[],
  create: boolean,
): Promise<string[][]> {
  registerCodecs();
  await probe(options);
  return Promise.all(plans.map((plan) => faultsOf(options, plan, create)));
}
