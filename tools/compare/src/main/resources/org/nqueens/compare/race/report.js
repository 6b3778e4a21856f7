/**
 * @typedef {object} PageData
 * @property {string} headline
 * @property {string} setting
 * @property {string} caption Says on each chart what was asked.
 * @property {string} task
 * @property {string[]} warnings
 * @property {boolean} isTimed
 * @property {string[]} core
 * @property {string[]} puzzles Their labels.
 * @property {number[]} sizes Of the same puzzles, if all are plain boards; otherwise empty.
 * @property {Measured[]} rows
 * @property {string[][]} table A header, and then a line for each of the rows.
 *
 * @typedef {object} Measured
 * @property {string} algorithm
 * @property {number} puzzle
 * @property {string} status
 * @property {number} [seconds]
 * @property {number} [spread] The factor by which the time may be out.
 * @property {number} [steps]
 * @property {number} [checks]
 * @property {number[]} widths The placements at each depth, if they are known.
 * @property {boolean} noisy
 * @property {number} [bound] In place of seconds, if no more is known than that the time is below it.
 * @property {boolean} best
 */

/** The bounds that write-ups give for backtracking. Stirling's series gives n! between the whole numbers too. */
const BOUNDS = [
  { name: "nⁿ", at: (/** @type {number} */ n) => n ** n },
  { name: "n!", at: (/** @type {number} */ n) => Math.sqrt(2 * Math.PI * n) * (n / Math.E) ** n * (1 + 1 / (12 * n)) },
  { name: "n·2ⁿ", at: (/** @type {number} */ n) => n * 2 ** n },
];
const fewestChecks = d3.least(data.rows.filter((row) => row.checks), (a, b) => b.puzzle - a.puzzle || a.checks - b.checks);
const lastTimed = data.rows.findLast((row) => row.best)?.puzzle;

/** @type {(row: Measured, steps: number) => Partial<Point>} */
const timeOf = ({ bound, seconds, spread, noisy }, steps) => (bound === undefined
  ? { y: seconds / steps, low: seconds / steps / spread, high: seconds / steps * spread, sign: noisy ? "~" : "" }
  : { y: bound / steps, sign: "< " });

/** @type {(id: string, title: string, subtitle: string, y: Axis, measure: (row: Measured) => Partial<Point>) => void} */
function raceChart(id, title, subtitle, y, measure) {
  const lines = d3.groups(data.rows, (row) => row.algorithm).map(([name, rows]) => ({
    name,
    points: rows.map((row) => ({
      place: data.puzzles[row.puzzle],
      x: data.sizes[row.puzzle],
      best: id === "time" ? row.best && row.puzzle === lastTimed : id === "checks" && row === fewestChecks,
      ...(row.status === "ok" ? measure(row) : { missing: row.status }),
    })),
  }));
  const x = data.sizes.length > 1 ? axisOver("n", data.sizes) : undefined;
  addFigure({ id, title, subtitle, lines, y, x, guides: data.isTimed || data.task === "find" || data.sizes[0] < 1 ? [] : BOUNDS });
}

/**
 * Returns a chart of the search trees on one puzzle.
 * @type {(rows: Measured[]) => Chart}
 */
function widthChart(rows) {
  const label = data.puzzles[rows[0].puzzle];
  return {
    id: "widths",
    title: `Width of the tree, on ${label}`,
    choice: label,
    subtitle: "Placements at each depth. The first queen is at depth 1.",
    lines: rows.map((row) => ({ name: row.algorithm, points: row.widths.map((y, i) => ({ place: `depth ${i + 1}`, x: i + 1, y })) })),
    x: { label: "depth", format: asCount, domain: [1, Math.max(2, rows[0].widths.length)] },
    y: { label: "placements", format: asCount, domain: [0, d3.max(rows, (row) => d3.max(row.widths))] },
  };
}

const NO_STEPS = { missing: "reports no steps" };

drawHeader();
byId("headline").textContent = data.headline.replace(/(?<=\d) us\b/g, " µs");
if (data.isTimed) {
  raceChart("time", "Time", "Lower is faster. Bars are 95% intervals, ~ marks a noisy time, < an upper bound, and a ring the lead on the last board.",
    { label: "one run", format: asTime, log: true }, (row) => timeOf(row, 1));
}
raceChart("work", "Work", "Queens placed, or moved by a local search. The same on any machine.",
  { label: "steps", format: asCount, log: true }, (row) => (row.steps ? { y: row.steps } : NO_STEPS));
if (data.isTimed) {
  raceChart("cost", "Cost of a step", "Time divided by work: what the data structure is worth.",
    { label: "one step", format: asTime, log: true }, (row) => (row.steps ? timeOf(row, row.steps) : NO_STEPS));
} else {
  document.querySelector("h1").textContent = "N-Queens: which does less work";
  document.querySelectorAll(".timed").forEach((part) => part.remove());
}
if (data.rows.some((row) => row.checks)) {
  raceChart("checks", "Consistency checks", "Pairs of squares tested against each other, the same on any machine. A ring marks the fewest on the last board.",
    { label: "checks", format: asCount, log: true }, (row) => (row.checks ? { y: row.checks } : { missing: "reports no checks" }));
}
addFigure(...d3.groups(data.rows.filter((row) => row.widths.length), (row) => row.puzzle).toReversed().map(([, rows]) => widthChart(rows)));
drawTable((row) => {
  const [label, size] = [data.puzzles[data.rows[row].puzzle], data.table[row + 1][0]];
  return label === "n = " + size.replaceAll(",", "") ? "n = " + size : `${label} (n = ${size})`;
}, (row) => (data.rows[row].best ? "best" : ""));
