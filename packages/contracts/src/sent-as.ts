import { z } from "zod";

/**
 * Has the OpenAPI document show `sent` for a schema whose rules lie in code. It is worked out only when the document
 * is. A refined or described copy of the schema loses it, while a wrapper such as `optional` keeps it.
 */
export function sentAs<Schema extends z.ZodType>(schema: Schema, sent: () => z.ZodType): Schema {
  schema._zod.toJSONSchema = () => {
    const { $schema, ...json } = z.toJSONSchema(sent(), { io: "input" });
    return json;
  };
  return schema;
}
