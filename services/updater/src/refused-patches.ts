import { type Item, LIMITS } from "@eddy/contracts";
import { packLetter, type ServiceContext } from "@eddy/runtime";

/**
 * Only the item stage knows what a patch is merged into, and by then its request has been answered. So a patch that
 * it refuses becomes a dead letter, before the checkpoint that passes it.
 */
export async function reportRefusedPatches(
  { log, topics, logger }: ServiceContext,
  shard: number,
  offset: number,
  patches: readonly Item[],
): Promise<void> {
  const reason = `the patch would make the item larger than ${LIMITS.recordBytes} bytes; PUT a smaller one`;
  const letters = patches.map((patch) => {
    logger.warn({ itemId: patch.itemId }, `a patch is a dead letter: ${reason}`);
    const message = {
      key: Buffer.from(patch.itemId),
      value: Buffer.from(JSON.stringify(patch)),
      offset,
      time: Date.now(),
    };
    return packLetter({
      message,
      topic: topics.deltas,
      partition: shard,
      group: topics.deltas,
      origin: `${topics.deltas}/${shard}`,
      reason,
    });
  });
  await log.append(topics.deadLetters, 0, letters);
}
