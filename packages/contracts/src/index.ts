export * from "./api.ts";
export * from "./config.ts";
export * from "./errors.ts";
export * from "./event.ts";
export * from "./id.ts";
export * from "./limits.ts";
export * from "./records.ts";
export * from "./timestamp.ts";
