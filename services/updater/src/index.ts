import type { Config } from "@eddy/contracts";
import type { Generations } from "@eddy/engine";
import { type ConsumeOptions, consumingService, type Service, type ServiceContext } from "@eddy/runtime";
import { Activity } from "./activity.ts";
import { ItemStage } from "./item-stage.ts";
import { Turn } from "./turn.ts";
import { UserStage } from "./user-stage.ts";

export { acceptLosses } from "./accept-loss.ts";

/** Learns, for the user shards and item shards that the consumer groups give to this process. */
export function createUpdater(context: ServiceContext, replica: Generations, config: Config): Service {
  const { log, topics } = context;
  const shared = { activity: new Activity(), turn: new Turn() };
  const users: ConsumeOptions = {
    batchBytes: 256 * 1024,
    open: (shard) => UserStage.open(context, shard, replica, config.expire, shared.activity),
  };
  const items: ConsumeOptions = {
    // An event's delta is several times its size, and the item stage has to keep pace.
    batchBytes: 8 * users.batchBytes,
    open: (shard) => ItemStage.open(context, shard, replica, shared),
  };
  return consumingService(log, { [topics.interactions]: users, [topics.deltas]: items }, context);
}
