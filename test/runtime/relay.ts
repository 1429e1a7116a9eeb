import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between a client and the test's Redis, to lose answers as a network does. */
export async function startRelay(target) {
  const url = new URL(target);
  const upstream = { host: url.hostname, port: Number(url.port || 6379) };
  const cuts = new Set();
  let trap: { text: string; resolve(value: unknown): void } | undefined;

  const server = createServer((client) => {
    const redis = connect(upstream);
    let onAnswer = (bytes) => client.write(bytes);
    const cut = () => {
      client.destroy();
      redis.destroy();
      cuts.delete(cut);
    };
    cuts.add(cut);
    for (const socket of [client, redis]) socket.on("error", cut).on("close", cut);
    redis.on("data", (bytes) => onAnswer(bytes));
    client.on("data", (bytes) => {
      if (trap && bytes.includes(trap.text)) {
        const { resolve } = trap;
        trap = undefined;
        onAnswer = () => resolve({ cut });
      }
      redis.write(bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  url.host = `127.0.0.1:${server.address().port}`;

  return {
    url: url.href,
    /** Silences the connection that next sends `text`. Resolves once Redis has answered, with a way to cut it. */
    loseAnswerTo: (text) =>
      new Promise((resolve) => {
        trap = { text, resolve };
      }),
    close() {
      for (const cut of cuts) cut();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
