/** @type {(value: number) => string} */
const number = (value) => value.toLocaleString("en");
/** @type {(count: number, noun: string) => string} */
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(state: State) => string} */
function rejection({ step: { square, attackers }, queens }) {
  const named = attackers.map((attacker) => `the ${includes(queens, attacker) ? "" : "fixed "}queen on ${nameOf(attacker)}`);
  if (named.length) return `${nameOf(square)} is attacked by ${named.join(" and ")}.`;
  return `${nameOf(square)} is ${includes(data.blocked, square) ? "blocked" : "rejected, though no queen attacks it"}.`;
}

/** @type {(state: State) => string} */
function move({ step: { square }, from }) {
  if (!from) return `A queen goes on ${nameOf(square)}.`;
  return from.column === square.column ? `The queen on ${nameOf(from)} stays.` : `The queen on ${nameOf(from)} moves to ${nameOf(square)}.`;
}

/** @type {(state: State, replay: Replay) => string} */
function report({ index, step: { kind, board }, queens, counts }, { reports }) {
  if (kind === "W" && !board.length) return "What it reports is not n rows of n squares with one queen in each.";
  const first = reports.find(({ step }) => step.kind === kind && step.board.every((queen, row) => queen.column === board[row]?.column));
  const told = kind === "W" ? `It reports [${board.map(({ column }) => column).join(", ")}], which is no solution.`
    : first.index < index ? `It reports the solution of step ${number(first.index)} again.`
    : `Solution ${number(counts.F)} is found.`;
  return queens.every((queen) => includes(board, queen)) ? told : `${told} That board, drawn in outline, is not the one standing.`;
}

/**
 * Tells one step.
 * @type {(state: State, replay: Replay) => string}
 */
function story(state, replay) {
  const { isLocal } = replay;
  const { step, lifted, queens } = state;
  if (!step) return "The search is about to start.";
  const back = step.kind === "B" ? "" : isLocal && step.depth === 0 ? "It starts again." : `Backtrack: ${lifted === 1 ? "a queen comes" : lifted + " queens come"} off.`;
  const told = { P: move, M: move, B: () => "It turns to another board.", R: rejection, F: report, W: report }[step.kind](state, replay);
  const pairs = attackingPairs(queens).length;
  const conflicts = pairs ? `${pairs === 1 ? "Two" : `${number(pairs)} pairs of`} queens attack each other.` : "No queen is attacked.";
  return [lifted ? back : "", told, pairs || (isLocal && step.kind !== "F") ? conflicts : ""].join(" ").trim();
}

/** @type {(ending: string) => boolean} */
const hasFinished = (ending) => ending === "complete" || ending === "limit-reached";

/** @type {(ending: string, counts: State["counts"], track: Track, replay: Replay) => string} */
function summaryOf(ending, { P, M, B, F, W }, { answer, isUnread }, { reports }) {
  if (isUnread) return "The search could not be read, so only lines are shown.";
  const how = {
    "complete": "The search is over",
    "limit-reached": "The search has reached its limit",
    "steps-cut": "The recording stops here, though the search goes on",
    "gave-up": "The search gives up here",
    "crashed": "The program crashes here",
    "timed-out": "The program ran out of time, and was stopped here",
  }[ending];
  const distinct = new Set(reports.filter(({ step }) => step.kind === "F").map(({ step }) => step.board.map(nameOf).join())).size;
  const found = plural(distinct, "solution") + (F > distinct ? ` and ${plural(F - distinct, "repeat")}` : "") + (W ? ` and ${plural(W, "wrong board")}` : "");
  const work = [P || !M ? plural(P, "placement") : "", M ? plural(M, "move") : "", B ? plural(B, "further board") : ""].filter(Boolean).join(" and ");
  return `${how}: ${found} in ${work}.${answer && " " + answer}${hasFinished(ending) && F > 1 ? " The board shows the last solution." : ""}`;
}

/**
 * Counts the kinds of step that the search takes at all.
 * @type {(counts: State["counts"], total: State["counts"]) => string}
 */
function tally({ P, R, M, B, F, W }, total) {
  return [
    total.P && `${number(P)} placed`,
    total.R && `${number(P + R)} tested`,
    total.M && plural(M, "move"),
    total.B && plural(B, "further board"),
    plural(F, "solution"),
    total.W && plural(W, "wrong board"),
  ].filter(Boolean).join(" · ");
}
