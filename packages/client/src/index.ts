export { type ClientOptions, EddyClient, type Shown } from "./client.ts";
export type { TokenSource } from "./credentials.ts";
export { EddyError, type FieldError } from "./error.ts";
export type * from "./types.ts";
