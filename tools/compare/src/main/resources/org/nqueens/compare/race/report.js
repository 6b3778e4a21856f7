/**
 * @typedef {object} PageData
 * @property {string} headline
 * @property {string} setting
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
 * @property {boolean} bound
 * @property {boolean} best
 */

/** @type {(row: Measured, seconds: number) => Partial<Point>} */
const timed = (row, seconds) => (row.bound
  ? { y: seconds, sign: "< " }
  : { y: seconds, low: seconds / row.spread, high: seconds * row.spread, sign: row.noisy ? "~" : "" });

/** @type {(id: string, title: string, subtitle: string, y: Axis, measure: (row: Measured) => Partial<Point>) => HTMLElement} */
function raceChart(id, title, subtitle, y, measure) {
  const lines = d3.groups(data.rows, (row) => row.algorithm).map(([name, rows]) => ({
    name,
    points: rows.map((row) => ({
      place: data.puzzles[row.puzzle],
      x: data.sizes[row.puzzle],
      ...(row.seconds === undefined ? { missing: row.status } : measure(row)),
    })),
  }));
  return figure({ id, title, subtitle, lines, y, x: data.sizes.length > 1 ? axisOver("n", data.sizes) : undefined });
}

const NO_STEPS = { missing: "reports no steps" };

drawHeader();
byId("headline").textContent = data.headline.replace(/(?<=\d) us\b/g, " µs");
chooseStyles(data.rows.map((row) => row.algorithm));
byId("charts").append(
  raceChart("time", "Time", "Lower is faster. Bars are 95% intervals, and ~ marks a noisy time.",
    { label: "one run", format: asTime, log: true }, (row) => timed(row, row.seconds)),
  raceChart("work", "Work", "Queens placed, or moved by a local search. The same on any machine.",
    { label: "steps", format: asCount, log: true }, (row) => (row.steps ? { y: row.steps } : NO_STEPS)),
  raceChart("cost", "Cost of a step", "Time divided by work: what the data structure is worth.",
    { label: "one step", format: asTime, log: true }, (row) => (row.steps ? timed(row, row.seconds / row.steps) : NO_STEPS)),
);
drawTable((row) => {
  const [label, size] = [data.puzzles[data.rows[row].puzzle], data.table[row + 1][0]];
  return label === "n = " + size.replaceAll(",", "") ? "n = " + size : `${label} (n = ${size})`;
}, (row) => (data.rows[row].best ? "best" : ""));
