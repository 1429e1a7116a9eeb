import {
  type Predictions,
  predictionQuerySchemas,
  predictionsSchema,
  type SimilarUsers,
  similarUsersSchema,
} from "@eddy/contracts";
import { isHiddenItem, Predictor } from "@eddy/engine";
import type { Server } from "@eddy/runtime";
import type { View } from "./view.ts";

export function addPredictionRoutes(server: Server, view: View): void {
  const predictor = view.replica.derive((learner) => new Predictor(learner, (userId) => view.readerOf(userId)));
  const schemas = predictionQuerySchemas(predictor().modelsThat("predict"), predictor().modelsThat("similarUsers"));
  /** A hidden item keeps its place, so that answers line up with questions, but nothing is predicted for it. */
  const isHidden = (itemId: string): boolean => isHiddenItem(view.replica.learner, itemId);
  const config = { scope: "read" } as const;
  server.get(
    "/v1/predictions",
    {
      config: { ...config, tokens: true },
      schema: {
        summary: "How a user would rate some items",
        querystring: schemas.predictions,
        response: { 200: predictionsSchema },
      },
    },
    async ({ query: { userId, itemId, model = "hybrid", k } }): Promise<Predictions> => {
      await view.refresh();
      const predictions = await predictor().predict(userId, itemId, { model, k });
      return { predictions: predictions.map((one) => (isHidden(one.itemId) ? { itemId: one.itemId } : one)) };
    },
  );
  server.get(
    "/v1/similar-users",
    {
      config,
      schema: {
        summary: "Users like one user, the nearest first",
        querystring: schemas.similarUsers,
        response: { 200: similarUsersSchema },
      },
    },
    async ({ query: { userId, n, model = "user-knn" } }): Promise<SimilarUsers> => {
      await view.refresh();
      return { users: await predictor().similarUsers(userId, n, model) };
    },
  );
}
