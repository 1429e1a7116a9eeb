import { readFile } from "node:fs/promises";
import { type Config, createConfigSchema, describeIssues, OperatorError } from "@eddy/contracts";
import { MODEL_NAMES, type ModelName } from "@eddy/engine";

const configSchema = createConfigSchema(MODEL_NAMES);

/** YAML, and so also JSON. With no file, the defaults. */
export async function readConfig(path: string | undefined): Promise<Config<ModelName>> {
  if (path === undefined) return configSchema.parse({});
  // The package is CommonJS, so in the bundle it has only a default export.
  const { parse, YAMLError } = (await import("yaml")).default;
  let content: unknown;
  try {
    content = parse(await readFile(path, "utf8"), { logLevel: "error" });
  } catch (error) {
    // The parser's messages and warnings quote the file, which holds keys.
    let cause =
      error instanceof ReferenceError ? "an alias is unknown; quote text that starts with *" : (error as Error).message;
    if (error instanceof YAMLError) cause = `it is not valid YAML at line ${error.linePos?.[0].line} (${error.code})`;
    throw new OperatorError(`cannot read the config ${path}: ${cause}`);
  }
  const result = configSchema.safeParse(content ?? {});
  if (!result.success) throw new OperatorError(`the config ${path} is wrong: ${describeIssues(result.error)}`);
  return result.data;
}
