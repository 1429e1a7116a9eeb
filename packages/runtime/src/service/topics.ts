import type { Retention } from "../log/log.ts";

/** What Eddy needs of one topic. */
export interface TopicPlan {
  name: string;
  /** The group that reads it, if one does. */
  group?: string;
  /** Whether Eddy writes to it. */
  written: boolean;
  /** Absent, like `retention`, for a topic of the shop's. */
  partitions?: number;
  /** Whether it must have exactly so many partitions. */
  sharded?: boolean;
  retention?: Retention;
}

export type OwnTopic = TopicPlan & { partitions: number; retention: Retention };

type Role = "events" | "interactions" | "deltas" | "deadLetters" | "lists";
export type Topics = Record<Role, string>;

/**
 * How long a stage may be down. Deltas are the largest by far, but get no less: those past the last checkpoint must
 * outlast the same outage. There is no cap on size, which would delete unread messages during a large import.
 */
const OUTAGE_DAYS = 7;
/** For the topics that people read. */
const KEPT_DAYS = 14;

/** Every topic that Eddy makes. */
export function ownTopics(namespace: string, shards: number): Record<Role, OwnTopic> {
  const consumed = (suffix: string, internal: boolean): OwnTopic => {
    const name = `${namespace}.${suffix}`;
    const retention = { days: OUTAGE_DAYS, consumed: true };
    return { name, group: name, written: internal, partitions: shards, sharded: internal, retention };
  };
  const kept = (suffix: string, bytes?: number): OwnTopic => {
    return {
      name: `${namespace}.${suffix}`,
      written: true,
      partitions: 1,
      retention: { days: KEPT_DAYS, bytes, consumed: false },
    };
  };
  return {
    events: consumed("events", false),
    interactions: consumed("interactions", true),
    deltas: consumed("deltas", true),
    deadLetters: kept("dead-letters"),
    lists: kept("lists", 2 ** 30),
  };
}

/** A topic of the shop's, which Eddy only reads. */
export function sourceTopic(namespace: string, source: { name: string; topic: string }): TopicPlan & { group: string } {
  return { name: source.topic, group: `${namespace}.source.${source.name}`, written: false };
}

export interface Acl {
  resource: "topic" | "group";
  name: string;
  operations: ("Read" | "Write" | "DescribeConfigs")[];
}

/** Kafka lets whoever may read a topic or a group describe it too. */
export function aclsOf({ name, group, written, retention }: TopicPlan): Acl[] {
  const topic: Acl = { resource: "topic", name, operations: ["Read"] };
  if (written) topic.operations.push("Write");
  if (retention) topic.operations.push("DescribeConfigs");
  return group ? [topic, { resource: "group", name: group, operations: ["Read"] }] : [topic];
}
