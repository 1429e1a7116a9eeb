import { readFile } from "node:fs/promises";
import { type Config, createConfigSchema, describeIssues, OperatorError } from "@eddy/contracts";
import { MODEL_NAMES, type ModelName } from "@eddy/engine";

const configSchema = createConfigSchema(MODEL_NAMES);

/** YAML, and so also JSON. With no file, the defaults. */
export async function readConfig(path: string | undefined): Promise<Config<ModelName>> {
  if (path === undefined) return configSchema.parse({});
  // The package is CommonJS, so in the bundle it has only a default export.
  const { parse } = (await import("yaml")).default;
  let content: unknown;
  try {
    content = parse(await readFile(path, "utf8"));
  } catch (error) {
    // Further lines quote the file, which holds keys.
    throw new OperatorError(`cannot read the config ${path}: ${(error as Error).message.replace(/:?\n.*/s, "")}`);
  }
  const result = configSchema.safeParse(content ?? {});
  if (!result.success) throw new OperatorError(`the config ${path} is wrong: ${describeIssues(result.error)}`);
  return result.data;
}
