// A match as a row of a list.
import { dateText, endingText, fullName, gameName, handicapText, namesOf, span, termsText } from "../format.js";
import { isOfferedDraw } from "../match/reader.js";
import { T } from "../text.js";
import { Avatar, profileOf } from "../ui/people.js";
import { classes, html } from "../ui/preact.js";

const SOON_SECONDS = 6 * 3600;

/** @param {{id: string, face?: Seat, title: string, aside?: Children, look?: string, children: Children}} props */
const Row = ({ id, face, title, aside, look, children }) => html`
  <div class=${classes("listed", look)}>
    <${Avatar} user=${face} />
    <a href="/match/${id}">
      <span class="top">
        <b><bdi>${title}</bdi></b>
        ${aside}
      </span>
      ${children}
    </a>
  </div>
`;

/** A match that is not yet the reader's, in the lobby. @param {Terms} terms */
export const termsRow = (terms) => html`
  <${Row}
    key=${terms.id}
    id=${terms.id}
    face=${terms.seats.find((seat) => seat.user_id)}
    title=${namesOf(terms.seats.filter((seat) => seat.user_id))}
    aside=${html`
      <small>${T.lobby.freeSeats(terms.seats.filter((seat) => seat.status === "open").length)}</small>
    `}
  >
    <small>${termsText(terms)}</small>
  <//>
`;

/** @param {Match} match */
export function challengeRow(match) {
  const sender = match.seats.find((seat) => seat.user_id === match.creator_id);
  return html`
    <${Row} key=${match.id} id=${match.id} face=${sender} title=${sender ? fullName(sender) : ""} look="urgent">
      <small>${termsText(match)}</small>
    <//>
  `;
}

/** @param {{match: Match, seat?: number | null, unread?: number, marks?: (string | false)[]}} props `seat` is the one whose list it is. */
export function MatchRow({ match, seat = match.you, unread = 0, marks = [] }) {
  // A match on one device is the whole table's, and nobody's win or loss.
  const others = match.seats.filter((each) => match.one_device || each.seat !== seat);
  const named = others.filter((each) => each.user_id);
  // A challenge, or what became of one, may be from a stranger with a friend's name.
  const names = match.state
    ? namesOf(others.map((each) => ({ ...each, rating: null }))) || T.table.robot
    : named.map((each) => (profileOf(each) ? fullName(each) : each.label)).join(", ") || T.inbox.openOffer;
  const toAct = match.seats[match.to_act[0]];
  // The server tells it to the reader, and "You won" would belie another player's "Lost".
  // On a shared device, the last entry could tell the table what the host drew.
  const lastMove = match.one_device ? toAct && T.oneDevice.goOf(toAct.label) : match.last_entry?.summary;
  const latest = (seat === match.you || match.you === null) && (endingText(match) || lastMove);
  const tags = [
    match.draw_offer && (isOfferedDraw(match) ? T.inbox.drawOffered : T.inbox.drawPending),
    unread > 0 && T.inbox.unread(unread),
    ...marks,
  ];
  const facts = match.state
    ? [
        scoreText(match, match.one_device ? null : seat),
        match.tournament_id && T.tournaments.one,
        gameName(match.ruleset),
        match.series && T.series.game(match.series.game, match.series.best_of),
        match.rated && T.terms.rated,
        match.one_device && T.oneDevice.mark,
        match.options.deck !== "standard" && match.deck_name && T.terms.deck(match.deck_name),
        handicapText(match),
        !match.ended_at && !match.last_entry && T.inbox.since(dateText(match.started_at ?? "")),
      ]
    : [termsText(match)];
  return html`
    <${Row}
      id=${match.id}
      face=${(match.one_device && toAct) || named[0]}
      title=${seat === match.you || seat === null ? names : T.history.against(names)}
      aside=${match.ended_at ? (!match.one_device || match.result?.annulled) && outcomeOf(match, seat) : timeOf(match)}
      look=${match.legal_moves.length > 0 && !match.one_device && "urgent"}
    >
      <span class="latest">${latest || (match.state && !match.version && T.inbox.dealt)}</span>
      <small>
        ${tags.map(
          (tag) =>
            tag &&
            html`
              <mark>${tag}</mark>
            `,
        )}
        ${facts.filter(Boolean).join(" · ")}
      </small>
    <//>
  `;
}

/** Each side's, with this seat's first. @param {Match} match @param {number | null} seat */
function scoreText({ state, seats, you }, seat) {
  const sides = [seats[seat ?? 0], ...seats].filter(
    (one, n, all) => all.findIndex(({ team }) => team === one.team) === n,
  );
  const robot = state?.game === "scuttle" && state.robot ? [state.robot.score] : [];
  const scores = [...sides.map((each) => state?.players[each.seat].score), ...robot].join("–");
  return seat !== null && seat === you ? T.inbox.yourScore(scores) : scores;
}

/** Of whoever must move. @param {Match} match */
function timeOf({ seats, to_act: [toAct], deadline, you }) {
  const seat = seats[toAct];
  if (!deadline)
    return (
      seat?.vacation_until &&
      html`
        <small>${toAct === you ? T.inbox.paused : T.inbox.away}</small>
      `
    );
  const seconds = Number(seat.time_left);
  // A list is not a running clock, so it shows no seconds until the last minute.
  const left = T.time.left(span(seconds < 60 ? seconds : seconds - (seconds % (seconds > SOON_SECONDS ? 3600 : 60))));
  return html`
    <small class=${toAct === you && seconds < SOON_SECONDS ? "soon" : null}>${left}</small>
  `;
}

/** @param {Match} match @param {number | null} seat */
function outcomeOf({ result, seats, ended_at: endedAt }, seat) {
  const side = seat === null ? "" : result?.winners.includes(seat) ? "won" : "lost";
  const outcome = !result ? "aborted" : result.annulled ? "annulled" : result.draw ? "drawn" : side;
  const change = seat !== null && seats[seat].rating_change;
  return html`
    <small>
      <b class=${outcome}>
        ${[T.history.outcomes[outcome], change && T.history.change(change)].filter(Boolean).join(" ")}
      </b>
      ${` ${dateText(endedAt ?? "")}`}
    </small>
  `;
}
