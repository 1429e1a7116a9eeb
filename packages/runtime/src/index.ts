export * from "./backend.ts";
export * from "./http/index.ts";
export * from "./log/log.ts";
export * from "./service/deployment.ts";
export * from "./service/follower.ts";
export * from "./service/service.ts";
export * from "./service/until.ts";
export * from "./store/store.ts";
