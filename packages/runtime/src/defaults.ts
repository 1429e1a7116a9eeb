// What flags need. It imports nothing, so a command that starts no service loads none of the runtime.

export const DEFAULT_SHARDS = 4;

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
