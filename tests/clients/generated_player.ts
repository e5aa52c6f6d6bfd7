// Plays a match through the types that openapi-typescript makes. Its argument is the site.
import createClient from "openapi-fetch";
import type { paths } from "./generated.js";

declare const process: { argv: string[] };

const baseUrl = process.argv[2];
const guest = await createClient<paths>({ baseUrl }).POST("/api/v1/guests", { body: {} });
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${guest.data!.token}` } });

for (const ruleset of ["cuttle", "scuttle"] as const) {
  let match = (await api.POST("/api/v1/matches", { body: { ruleset, seats: ["me", "bot:easy"] } })).data!;
  const path = { match_id: match.id };
  while (match.status === "active") {
    const { version, legal_moves: [legal] } = match;
    const answer = legal
      ? await api.POST("/api/v1/matches/{match_id}/moves", { params: { path }, body: { move: legal.move, version } })
      : await api.GET("/api/v1/matches/{match_id}", { params: { path, query: { wait: 10, after: version } } });
    match = answer.data!;
  }
  // This compiles only if `game` tells the two states apart.
  const spent: string[] = match.state!.game === "cuttle" ? match.state!.scrap : match.state!.discard_pile;
  console.log(Array.isArray(spent) && match.result!.reason);
}
