export { mapFactors, searchItems } from "./items.ts";
export { reportOnRanker } from "./ranker.ts";
export { sampleUsers } from "./users.ts";
