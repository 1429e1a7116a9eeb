import { describeIssues, type ShopEvent } from "@eddy/contracts";
import { CommandPacker } from "@eddy/engine";
import {
  appendByPartition,
  type Entry,
  MAX_ENTRY_BYTES,
  type Message,
  type Reader,
  type ServiceContext,
} from "@eddy/runtime";
import type { z } from "zod";

const utf8 = new TextDecoder("utf-8", { fatal: true });
/** Leaves room in an entry for the key and the headers. */
const DEAD_VALUE_BYTES = MAX_ENTRY_BYTES - 32 * 1024;
const DEAD_KEY_BYTES = 16 * 1024;
const REASON_LENGTH = 2000;

/** Gives the event, or the reason why the message is none. */
function parse(value: Buffer | null, schema: z.ZodType<ShopEvent>): ShopEvent | string {
  if (!value) return "the message has no value";
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(value));
  } catch (error) {
    return `the message is not JSON in UTF-8: ${(error as Error).message}`;
  }
  const result = schema.safeParse(json);
  return result.success ? result.data : describeIssues(result.error);
}

function deadLetter({ key, value, offset }: Message, topic: string, partition: number, reason: string): Entry {
  const whole = (value?.length ?? 0) <= DEAD_VALUE_BYTES && (key?.length ?? 0) <= DEAD_KEY_BYTES;
  return {
    key: key?.subarray(0, DEAD_KEY_BYTES),
    value: value?.subarray(0, DEAD_VALUE_BYTES) ?? null,
    headers: {
      "eddy-reason": reason.slice(0, REASON_LENGTH),
      "eddy-topic": topic,
      "eddy-partition": String(partition),
      "eddy-offset": String(offset),
      ...(!whole && { "eddy-truncated": "true" }),
    },
  };
}

/** Reads one partition of the events topic. It may repeat itself after a crash: the user stage drops repeated origins. */
export function openEventsReader(
  { log, topics, shards }: ServiceContext,
  partition: number,
  schema: z.ZodType<ShopEvent>,
  weights: Readonly<Record<string, number>>,
): Reader {
  const packer = new CommandPacker(shards, `${topics.events}/${partition}`, weights);
  const reader = {
    start: undefined,
    done: undefined as number | undefined,
    async read(messages: readonly Message[], next: number): Promise<void> {
      const deadLetters: Entry[] = [];
      for (const message of messages) {
        const event = parse(message.value, schema);
        if (typeof event === "string") {
          deadLetters.push(deadLetter(message, topics.events, partition, event));
          packer.add(message.offset, message.time, { kind: "rejected" });
        } else packer.add(message.offset, message.time, event);
      }
      if (deadLetters.length > 0) await log.append(topics.deadLetters, 0, deadLetters);
      await appendByPartition(log, topics.interactions, packer.take());
      reader.done = next;
    },
  };
  return reader;
}
