import { z } from "zod";
import { sentAs } from "./sent-as.ts";

const MOST_VARIANTS = 10;
const NAME = "must be 1 to 64 letters, digits, _, . or -";

export const experimentNameSchema = z.string(NAME).regex(/^[A-Za-z0-9_.-]{1,64}$/, NAME);

const variantSchema = z
  .strictObject({
    name: experimentNameSchema,
    weight: z.number().min(0.01).max(100).default(1).describe("Its part of the experiment's users"),
    model: z.string().optional().describe("A model that lists can name"),
    scenario: z.string().optional().describe("One of the config's scenarios"),
    external: z.boolean().default(false).describe("The shop's own recommender fills the list"),
  })
  .refine(({ external, model, scenario }) => !external || (model ?? scenario) === undefined, {
    path: ["external"],
    message: "cannot go with a model or a scenario",
  });

const SHARE = "must be a share from 0 to 1, such as 0.01 for 1%";

export const experimentPlanSchema = z.strictObject({
  name: experimentNameSchema,
  route: z.enum(["recommendations", "similar-items"]).default("recommendations"),
  scenario: z.string().optional().describe("It takes the requests that name this scenario, or else those with none"),
  variants: z
    .array(variantSchema)
    .min(2, "must hold a control and at least one other variant")
    .max(MOST_VARIANTS)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, "must have different names")
    .describe("The first is the control"),
  traffic: z.number(SHARE).min(0, SHARE).max(1, SHARE).describe("The share of users who take part. It may only rise"),
  windowHours: z
    .number()
    .min(0)
    .max(24 * 90)
    .default(24 * 7)
    .describe("How long after a user's first list their events count with no recommendationId"),
  alpha: z.number().min(0.0001).max(0.5).default(0.05).describe("The chance of ever seeing a false verdict"),
  stopped: z.boolean().default(false),
});

export const experimentChangeSchema = z.strictObject({
  name: experimentNameSchema,
  traffic: experimentPlanSchema.shape.traffic.optional(),
  stopped: z.boolean().optional(),
});

export const experimentSchema = experimentPlanSchema.extend({
  id: z.string().describe("Drawn at creation. It salts the assignment"),
  startedAt: z.iso.datetime(),
  stoppedAt: z.iso.datetime().optional(),
});

// A tuple would reach the document in a form that OpenAPI 3.1 does not have.
const intervalSchema = sentAs(z.tuple([z.number(), z.number()]), () => z.array(z.number()).length(2));

const metricSchema = z.object({
  value: z.number().optional().describe("The mean over users. Absent with no users"),
  difference: z
    .object({
      value: z.number().describe("This variant less the control"),
      relative: z.number().optional().describe("As a share of the control's value, unless that is 0"),
      interval: intervalSchema.optional().describe("Valid however often it is read"),
      verdict: z.enum(["better", "worse", "undecided"]),
    })
    .optional()
    .describe("Absent for the control, and while either has no users"),
});

export const experimentReportSchema = z.object({
  experiment: experimentSchema,
  sampleRatio: z.object({
    pValue: z.number().describe("Valid however often it is read"),
    alarm: z.boolean().describe("Users are not split as the weights say, so every verdict is withheld"),
  }),
  revenueCap: z.number().optional().describe("What cappedRevenue counts of one user at most"),
  variants: z.array(
    z.object({
      name: z.string(),
      users: z.int(),
      expectedUsers: z.number(),
      clickers: z.int(),
      buyers: z.int(),
      totalRevenue: z.number(),
      metrics: z.object({
        clickRate: metricSchema,
        purchaseRate: metricSchema,
        revenue: metricSchema,
        cappedRevenue: metricSchema,
      }),
    }),
  ),
});

/** What the answer with a list says of its tracking. */
export const receiptSchema = z.object({
  recommendationId: z.string(),
  experiment: z.string().optional(),
  variant: z.string().optional(),
  external: z.literal(true).optional().describe("The list is empty: fill it from the shop's own recommender"),
});

/** One line of the `lists` topic. */
export const servedListSchema = z.object({
  recommendationId: z.string(),
  timestamp: z.number(),
  route: experimentPlanSchema.shape.route,
  userId: z.string().optional(),
  basket: z.array(z.string()).optional(),
  model: z.string().optional(),
  scenario: z.string().optional(),
  experiment: z.string().optional(),
  variant: z.string().optional(),
  items: z.array(
    z.object({ itemId: z.string(), source: z.string(), propensity: z.number().positive().max(1).optional() }),
  ),
});

export type ExperimentPlan = z.output<typeof experimentPlanSchema>;
export type Experiment = z.output<typeof experimentSchema>;
export type Variant = Experiment["variants"][number];
export type ExperimentReport = z.output<typeof experimentReportSchema>;
export type MetricReport = z.output<typeof metricSchema>;
export type Receipt = z.output<typeof receiptSchema>;
export type ServedList = z.output<typeof servedListSchema>;
