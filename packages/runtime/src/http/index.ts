export { listen } from "./listen.ts";
export { problemResponse, responseOfType } from "./openapi.ts";
export { fieldProblem, HttpProblem } from "./problem.ts";
export { createServer, type Server } from "./server.ts";
