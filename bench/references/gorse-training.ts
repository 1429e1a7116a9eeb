import { call } from "../harness/connection.ts";
import { until } from "../harness/time.ts";

/** In the order in which Gorse runs them. */
const TASKS = [
  "Generate item-to-item recommendation",
  "Train Collaborative Filtering Model",
  "Generate recommendation",
  "Collect Garbage in Cache",
];
const CHECKED_USERS = 100;

interface Task {
  Name: string;
  Status: string;
  StartTime: string;
  FinishTime: string;
}

/** Starts a round of training at once, in place of the hourly one, and gives its milliseconds once Gorse is at rest. */
export async function train(url: string): Promise<number> {
  const started = Date.now();
  // The end of any import starts a round, even if the file is empty.
  const body = new FormData();
  body.set("file", new Blob([]));
  await call(`${url}/api/bulk/feedback`, { method: "POST", body });
  let tasks: (Task | undefined)[] = [];
  const hasEnded = async (): Promise<boolean> => {
    const recent = (await call<Task[]>(`${url}/api/dashboard/tasks`)).filter(
      ({ StartTime }) => Date.parse(StartTime) >= started,
    );
    tasks = TASKS.map((name) => recent.find(({ Name }) => Name === name));
    return tasks.at(-1)?.Status === "Complete";
  };
  await until("Gorse to train", hasEnded, { leastMs: 500 });
  const missing = TASKS.filter((_, k) => tasks[k]?.Status !== "Complete");
  if (missing.length > 0) throw new Error(`Gorse did not complete: ${missing.join(", ")}`);
  return Date.parse((tasks.at(-2) as Task).FinishTime) - started;
}

/** By default Gorse gives everyone the newest items, which is no recommendation and much quicker. */
export async function checkPersonalized(url: string, userIds: readonly string[]): Promise<void> {
  const checked = userIds.slice(0, CHECKED_USERS).map(encodeURIComponent);
  const lists = new Set<string>();
  let factored = 0;
  for (const userId of checked) {
    const list = await call<string[]>(`${url}/api/recommend/${userId}`);
    const own = await call<{ Id: string }[] | null>(`${url}/api/collaborative-filtering/${userId}?n=100`);
    if (list.length === 10 && list.some((itemId) => own?.some(({ Id }) => Id === itemId))) factored++;
    lists.add(list.join());
  }
  if (factored > 0.9 * checked.length && lists.size > checked.length / 2) return;
  throw new Error(
    `Gorse's lists are not personalized: of ${checked.length}, ${lists.size} differ and ${factored} draw on factors`,
  );
}
