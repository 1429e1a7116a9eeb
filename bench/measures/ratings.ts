import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomLcg } from "d3-random";
import type { Context } from "../context.ts";
import { eddy, python, scratchFolder } from "../harness/program.ts";
import { FIGURES } from "../report/figures.ts";

const TEST_SHARE = 0.2;

/** A seeded random fifth is held out. Both files keep the header and the order. */
function split(path: string): [train: string, test: string] {
  const [header, ...rows] = readFileSync(path, "utf8").trimEnd().split("\n");
  const random = randomLcg(1);
  const [train, test] = [[header], [header]];
  for (const row of rows) (random() < TEST_SHARE ? test : train).push(row);
  const folder = scratchFolder();
  const write = (name: string, lines: string[]): string => {
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
    return join(folder, name);
  };
  return [write("train.csv", train), write("test.csv", test)];
}

/** Each side is timed as a whole command: it starts, reads both files, learns, and predicts every held-out rating. */
export async function measureRatings(context: Context, path: string): Promise<void> {
  const { sheet, options } = context;
  const [train, test] = split(path);
  await sheet.attempt("eddy evaluate", async () => {
    const args = ["evaluate", train, "--test", test, "--model", "factors", "--only", "ratings", "--json"];
    const { output, seconds } = await eddy(context, args).finish();
    const { rmse, answered } = JSON.parse(output).results[0].all.metrics;
    if (answered.value < 1) throw new Error("Eddy left ratings unpredicted, so its error cannot be compared");
    sheet.add(FIGURES.evaluate, seconds, "--model factors --only ratings");
    sheet.add(FIGURES.rmse, rmse.value, `to four places, ${rmse.value.toFixed(4)}`);
  });
  if (!options.python) return;
  const { output, seconds } = await python(options.python, ["surprise", train, test]).finish();
  const { rmse, fitSeconds } = JSON.parse(output);
  sheet.add(FIGURES.surprise, seconds, `defaults, RMSE ${rmse.toFixed(4)}`);
  sheet.add("Surprise SVD, fitting alone, s", fitSeconds);
}
