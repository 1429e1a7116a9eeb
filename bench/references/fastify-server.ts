// The least that a recommender in Node.js can do: read a finished list from Redis, and send it.
import Fastify from "fastify";
import { Redis } from "ioredis";

const redis = new Redis(process.argv[2], { enableAutoPipelining: true });
const server = Fastify();
server.get<{ Querystring: { userId: string } }>("/list", async (request, reply) => {
  const list = await redis.get(request.query.userId);
  return reply
    .code(list ? 200 : 404)
    .type("application/json")
    .send(list);
});
console.log(await server.listen({ host: "127.0.0.1", port: 0 }));
