export { GLOBAL_SHARD, type Graph, HEAP_BYTES, MODEL_NAMES, type ModelName } from "@eddy/models";
export * from "./experiments/index.ts";
export * from "./export/pages.ts";
export { orderOf } from "./export/records.ts";
export * from "./inspection/index.ts";
export * from "./item/generations.ts";
export * from "./item/item-owner.ts";
export { readJournalProgress } from "./item/journal.ts";
export * from "./item/publisher.ts";
export * from "./item/rehearsal.ts";
export * from "./item/replica.ts";
export type { Learner } from "./learner.ts";
export * from "./offline-engine.ts";
export * from "./query/audience.ts";
export * from "./query/catalogue.ts";
export { type FoundUser, findUser } from "./query/find-user.ts";
export * from "./query/history.ts";
export * from "./query/list/cursor.ts";
export * from "./query/list/list-request.ts";
export * from "./query/list/why-not.ts";
export * from "./query/predictor.ts";
export * from "./query/recommender.ts";
export * from "./query/records.ts";
export * from "./query/visitors.ts";
export * from "./rebuild/planner.ts";
export * from "./rebuild/survey.ts";
export * from "./skip.ts";
export {
  FORMAT,
  itemShardName,
  type Readers,
  type ReadFields,
  readersOf,
  userShardName,
  type Write,
} from "./storage.ts";
export * from "./user/expiry.ts";
export { PASSING_SOURCE } from "./user/origins.ts";
export { lessonsWanted } from "./user/tutor.ts";
export * from "./user/user-shard.ts";
export { CommandPacker, type Notice, type Order, userShardOf } from "./wire/commands.ts";
export { FLUSH_MESSAGE } from "./wire/deltas.ts";
export type { Origin } from "./wire/interaction.ts";
export { FAR_HOPS } from "./wire/relay.ts";
