export { assign, newRecommendationId } from "./assignment.ts";
export { readTallies } from "./attribution.ts";
export { type Enrol, type Exposure, enrolCommand } from "./enrolment.ts";
export { reportOn } from "./report.ts";
export { countUser, emptyTally, type UserOutcome } from "./tally.ts";
