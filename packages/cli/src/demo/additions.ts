import { type Demo, demoSchema } from "@eddy/contracts";
import type { Additions } from "../serve/launch.ts";
import { HOME_SCENARIO } from "./home-page.ts";
import { TASTES } from "./tastes.ts";

/** The usual faults of producers. They go to the topic, since HTTP would refuse them and leave no dead letter. */
const BAD_MESSAGES = [
  '{"userId": "baker-7", "itemId": "dutch-oven-large", "type": "wishlist"}',
  '{"userId": "painter-31", "itemId": "wash-brush-artist", "type": "rating"}',
  '{"user": "cyclist-4", "itemId": "bike-pump-road", "type": "view"}',
  '{"userId": "hiker-90", "itemId": "trail-tent-winter", "ty',
];

/** What the demo's server has beyond that of `serve`. */
export const DEMO_ADDITIONS: Additions = {
  scenarios: { [HOME_SCENARIO]: { n: 6 } },
  async attach({ server, log, topics }): Promise<void> {
    server.get(
      "/v1/demo",
      { config: { scope: "any" }, schema: { summary: "The generated shop", response: { 200: demoSchema } } },
      (): Demo => ({ categories: TASTES.map(({ name }) => name).sort() }),
    );
    const entries = BAD_MESSAGES.map((text) => ({ value: Buffer.from(text) }));
    await log.append(topics.events, 0, entries);
  },
};
