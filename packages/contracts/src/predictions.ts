import { z } from "zod";
import { countParameter, idParameter, lengthParameter, repeatable } from "./api.ts";
import { LIMITS } from "./limits.ts";

interface PredictionQuerySchemas<Model extends string> {
  predictions: z.ZodType<{ userId: string; itemId: string[]; model?: Model; k?: number }>;
  similarUsers: z.ZodType<{ userId: string; n: number; model?: Model }>;
}

function modelThat<Model extends string>(does: string, models: readonly Model[]): z.ZodType<Model | undefined> {
  return z.enum(models, `must be a model that ${does}: ${models.join(", ")}`).optional();
}

/** The parameters of `/v1/predictions` and `/v1/similar-users`, given the models that can answer each. */
export function predictionQuerySchemas<Model extends string>(
  predicting: readonly Model[],
  comparing: readonly Model[],
): PredictionQuerySchemas<Model> {
  return {
    predictions: z.strictObject({
      userId: idParameter.describe("Whose ratings to predict"),
      itemId: repeatable(idParameter, LIMITS.listLength, true)
        .nonoptional("is required")
        .describe("The answers come in this order"),
      model: modelThat("can predict", predicting).describe("The default is hybrid"),
      k: lengthParameter.optional().describe("How many neighbours a model of neighbours asks"),
    }),
    similarUsers: z.strictObject({
      userId: idParameter.describe("Whom the users should resemble"),
      n: countParameter("users", 10),
      model: modelThat("can compare users", comparing).describe("The default is user-knn"),
    }),
  };
}

export const predictionsSchema = z.object({
  predictions: z.array(
    z.object({
      itemId: z.string(),
      rating: z.number().optional().describe("On the shop's own scale. Left out until the shop has a rating"),
      probability: z.number().optional().describe("That the user likes the item, or for `neural`, chooses it next"),
    }),
  ),
});

export const similarUsersSchema = z.object({
  users: z.array(
    z.object({
      userId: z.string(),
      score: z.number(),
      correlation: z.number().optional().describe("Of centred ratings, before any shrinkage"),
      overlap: z.int().optional().describe("How many items both users have met"),
    }),
  ),
});

export type Predictions = z.output<typeof predictionsSchema>;
export type SimilarUsers = z.output<typeof similarUsersSchema>;
