export type { ApiKey, Scope } from "./keys.ts";
export { listen } from "./listen.ts";
export { problemResponse, responseOfType } from "./openapi.ts";
export { fieldProblem, HttpProblem } from "./problem.ts";
export { createServer, type Server, type ServerOptions } from "./server.ts";
