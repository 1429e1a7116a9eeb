import { startBackends } from "./index.ts";

const ports = process.argv.includes("--free-ports") ? {} : { kafkaPort: 9092, redisPort: 6379 };

try {
  const { kafka, redis, stop } = await startBackends(ports);
  console.log("Kafka and Redis are running. Ctrl-C stops them and discards their data.\n");
  console.log(`  eddy serve --kafka ${kafka} --redis ${redis}`);
  console.log(`  EDDY_TEST_KAFKA=${kafka} EDDY_TEST_REDIS=${redis} npx vitest run`);
  // Neither containers nor signal handlers keep Node's event loop alive.
  const keepAlive = setInterval(() => {}, 60_000);
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  clearInterval(keepAlive);
  await stop();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
