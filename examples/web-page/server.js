// A shop's back end, cut down to its page and the route that hands out tokens. docs/client.md says how to run it.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { EddyClient } from "eddy-recommender/client";

const { EDDY_URL = "http://127.0.0.1:7070", EDDY_KEY, PORT = "8080" } = process.env;

// The key stays on this side.
const eddy = new EddyClient({ url: EDDY_URL, key: EDDY_KEY });
const page = readFileSync(new URL("index.html", import.meta.url));

/** Stands in for the shop's sign-in. The user comes from the session, never from what the browser claims to be. */
const sessions = new Map();

function userOf(request, response) {
  let session = /\bsession=([\w-]+)/.exec(request.headers.cookie ?? "")?.[1];
  if (!sessions.has(session)) {
    session = randomUUID();
    sessions.set(session, `visitor-${randomUUID()}`);
    response.setHeader("set-cookie", `session=${session}; HttpOnly; SameSite=Lax`);
  }
  return sessions.get(session);
}

const server = createServer(async (request, response) => {
  const userId = userOf(request, response);
  const send = (type, body) => response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
  try {
    if (request.url === "/session") send("application/json", JSON.stringify({ url: EDDY_URL, userId }));
    else if (request.url === "/token") send("text/plain", (await eddy.createToken(userId)).token);
    else send("text/html; charset=utf-8", page);
  } catch (error) {
    console.error(error.message);
    response.writeHead(502).end();
  }
});
server.listen(Number(PORT), "127.0.0.1", () => console.log(`The shop is at http://127.0.0.1:${PORT}`));
