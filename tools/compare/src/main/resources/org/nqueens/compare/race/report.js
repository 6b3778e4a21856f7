/**
 * @typedef {object} PageData
 * @property {string} headline
 * @property {string} setting
 * @property {string} caption Says on each chart what was asked.
 * @property {string[]} warnings
 * @property {string[]} builtIn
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
 * @property {boolean} noisy
 * @property {number} [bound] In place of seconds, if no more is known than that the time is below it.
 * @property {boolean} best
 */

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
      best: id === "time" && row.best && row.puzzle === lastTimed,
      ...(row.status === "ok" ? measure(row) : { missing: row.status }),
    })),
  }));
  addFigure({ id, title, subtitle, lines, y, x: data.sizes.length > 1 ? axisOver("n", data.sizes) : undefined });
}

const NO_STEPS = { missing: "reports no steps" };

drawHeader();
byId("headline").textContent = data.headline.replace(/(?<=\d) us\b/g, " µs");
raceChart("time", "Time", "Lower is faster. Bars are 95% intervals, ~ marks a noisy time, < an upper bound, and a ring the lead on the last board.",
  { label: "one run", format: asTime, log: true }, (row) => timeOf(row, 1));
raceChart("work", "Work", "Queens placed, or moved by a local search. The same on any machine.",
  { label: "steps", format: asCount, log: true }, (row) => (row.steps ? { y: row.steps } : NO_STEPS));
raceChart("cost", "Cost of a step", "Time divided by work: what the data structure is worth.",
  { label: "one step", format: asTime, log: true }, (row) => (row.steps ? timeOf(row, row.steps) : NO_STEPS));
drawTable((row) => {
  const [label, size] = [data.puzzles[data.rows[row].puzzle], data.table[row + 1][0]];
  return label === "n = " + size.replaceAll(",", "") ? "n = " + size : `${label} (n = ${size})`;
}, (row) => (data.rows[row].best ? "best" : ""));
