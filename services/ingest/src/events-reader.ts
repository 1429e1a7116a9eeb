import type { Weights } from "@eddy/contracts";
import { CommandPacker } from "@eddy/engine";
import {
  appendByPartition,
  type Entry,
  type Message,
  packLetter,
  type Reader,
  type ServiceContext,
} from "@eddy/runtime";
import { type Intake, sequenceOf } from "./intake.ts";

/** Reads one partition of the events topic or of a source. It may repeat itself after a crash: the user stage drops repeated origins. */
export function openEventsReader(
  { log, topics, shards }: ServiceContext,
  { topic, group, decode }: Intake,
  partition: number,
  weights: Weights,
  topicId = "",
): Reader {
  const origin = `${group}/${partition}/${topicId}`;
  const packer = new CommandPacker(shards, origin, weights);
  const reader = {
    start: undefined,
    done: undefined as number | undefined,
    async read(messages: readonly Message[], next: number): Promise<void> {
      const deadLetters: Entry[] = [];
      for (const message of messages) {
        const { offset, time } = message;
        const decoding = decode(message);
        const { records, fault } = decoding instanceof Promise ? await decoding : decoding;
        records.forEach((record, line) => {
          if (record) packer.add(sequenceOf(offset, line), time, record);
        });
        if (fault !== undefined) {
          deadLetters.push(packLetter({ message, topic, partition, group, origin, reason: fault }));
          packer.add(sequenceOf(offset, records.length), time, { kind: "rejected" });
        } else if (!records.some(Boolean)) packer.add(offset, time, { kind: "skipped" });
      }
      if (deadLetters.length > 0) await log.append(topics.deadLetters, 0, deadLetters);
      await appendByPartition(log, topics.interactions, packer.take());
      reader.done = next;
    },
  };
  return reader;
}
