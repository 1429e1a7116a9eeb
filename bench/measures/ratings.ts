import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomLcg } from "d3-random";
import type { Context } from "../context.ts";
import { eddy, python, scratchFolder } from "../harness/program.ts";
import { FIGURES } from "../report/figures.ts";

const TEST_SHARE = 0.2;
const FLAGS = "--model factors --only ratings";
/** The target is a time to a given error, which MovieLens 1M reaches long before the default number of passes. */
const PASSES_TO_TARGET = 3;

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
  const evaluate = async (flags: string, time: string, error: string): Promise<void> => {
    const { output, seconds } = await eddy(context, [
      "evaluate",
      train,
      "--test",
      test,
      "--json",
      ...flags.split(" "),
    ]).finish();
    const { rmse, answered } = JSON.parse(output).results[0].all.metrics;
    if (answered.value < 1) throw new Error("Eddy left ratings unpredicted, so its error cannot be compared");
    sheet.add(time, seconds, flags);
    sheet.add(error, rmse.value, `to four places, ${rmse.value.toFixed(4)}`);
  };
  await sheet.attempt("eddy evaluate", async () => {
    await evaluate(`${FLAGS} --passes ${PASSES_TO_TARGET}`, FIGURES.evaluate, FIGURES.rmse);
    await evaluate(FLAGS, "eddy evaluate with all passes, s", "RMSE with all passes");
  });
  if (!options.python) return;
  const { output, seconds } = await python(options.python, ["surprise", train, test]).finish();
  const { rmse, fitSeconds } = JSON.parse(output);
  sheet.add(FIGURES.surprise, seconds, `defaults, RMSE ${rmse.toFixed(4)}`);
  sheet.add("Surprise SVD, fitting alone, s", fitSeconds);
}
