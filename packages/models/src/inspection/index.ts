export { Hybrid } from "../models/hybrid.ts";
export { HYBRID_FEATURES } from "./features.ts";
export { project } from "./projection.ts";
