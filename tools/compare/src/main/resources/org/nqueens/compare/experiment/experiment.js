/**
 * @typedef {object} PageData
 * @property {string} setting
 * @property {string[]} conclusion
 * @property {string} command
 * @property {string[]} warnings
 * @property {string[]} builtIn
 * @property {string} swept The key that the charts run along; empty if none was swept.
 * @property {Cell[]} cells
 * @property {Curves[]} curves Those of all puzzles together come first.
 * @property {string[][]} table
 *
 * @typedef {object} Cell One contestant's runs on one puzzle or generator.
 * @property {string} line
 * @property {string} puzzle
 * @property {number} [x] The swept value, unless the contestant has no such setting.
 * @property {{ value: number, low: number, high: number }} [success]
 * @property {Estimate[]} steps The 10th, 50th and 90th percentiles; empty if there are none.
 * @property {Estimate[]} seconds
 * @property {number} timedOut
 * @property {string} outcomes The ways in which its runs ended.
 *
 * @typedef {{ value: number, isLowerBound: boolean }} Estimate
 * @typedef {[cost: number, answered: number][]} Curve
 * @typedef {{ algorithm: string, puzzle: string, runs: number, steps: Curve, seconds: Curve, others: string }} Curves
 */

const sweptAxis = data.swept ? axisOver(data.swept, data.cells.map((cell) => cell.x).filter(Number.isFinite)) : undefined;

/** @type {(cell: Cell) => Partial<Point>} */
const notRun = (cell) => ({ missing: cell.outcomes || "not run" });

/** @type {(percentiles: Estimate[]) => Partial<Point>} */
const median = ([low, middle, high]) => ({ y: middle.value, low: low.value, high: high.value, sign: middle.isLowerBound ? "> " : "" });

/**
 * A contestant that lacks the swept setting is the same at every value, so it is drawn as a level line.
 * @type {(id: string, title: string, subtitle: string, y: Axis, measure: (cell: Cell) => Partial<Point>) => HTMLElement}
 */
function sweepChart(id, title, subtitle, y, measure) {
  const lines = d3.groups(data.cells, (cell) => cell.line).map(([name, cells]) => {
    const isLevel = sweptAxis && cells[0].x === undefined;
    const placed = isLevel ? sweptAxis.domain.map((x) => ({ ...cells[0], x })) : cells;
    const timedOut = d3.sum(cells, (cell) => cell.timedOut);
    return {
      name,
      note: [isLevel && `${data.swept} was not swept for it`, timedOut > 0 && `${asCount(timedOut)} of its runs timed out`].filter(Boolean).join("; "),
      points: placed.map((cell) => ({ place: sweptAxis ? `${data.swept} = ${cell.x}` : cell.puzzle, x: cell.x, ...measure(cell) })),
    };
  });
  return figure({ id, title, subtitle, lines, y, x: sweptAxis });
}

/** @type {(puzzle: string) => Curves[]} */
const curvesOn = (puzzle) => data.curves.filter((curves) => curves.puzzle === puzzle);

/** @type {(curves: Curves) => string} */
const answered = ({ runs, seconds }) => `answered ${asCount(seconds.at(-1)?.[1] ?? 0)} of ${asCount(runs)}`;

/** @type {(puzzle: string) => Chart} */
const runLengths = (puzzle) => ({
  id: "run-lengths",
  title: "Run lengths",
  subtitle: `The share of runs that answered within so many steps, on ${puzzle}.`,
  isCurve: true,
  x: { label: "steps", format: asCount, log: true },
  y: { label: "answered", format: asPercent, domain: [0, 1] },
  lines: curvesOn(puzzle).map((curves) => ({
    name: curves.algorithm,
    note: curves.steps.length === 0 && curves.seconds.length > 0 ? "reports no steps" : answered(curves),
    points: curves.steps.map(([steps, runs]) => ({ place: asCount(steps) + " steps", x: steps, y: runs / curves.runs })),
  })),
});

/** @type {(puzzle: string) => Chart} */
const cactus = (puzzle) => ({
  id: "cactus",
  title: "Cactus plot",
  subtitle: `Each contestant's answers from quickest to slowest, on ${puzzle}. Lower and further right is better.`,
  isCurve: true,
  x: { label: "runs answered", format: asCount, domain: [0, d3.max(curvesOn(puzzle), (curves) => curves.runs)] },
  y: { label: "time of one run", format: asTime, log: true },
  lines: curvesOn(puzzle).map((curves) => ({
    name: curves.algorithm,
    note: answered(curves) + (curves.others ? "; " + curves.others : ""),
    points: curves.seconds.map(([seconds, runs]) => ({ place: "run " + asCount(runs), x: runs, y: seconds })),
  })),
});

/**
 * Makes a chart of one puzzle's runs, with a choice of the others.
 * @type {(chartOf: (puzzle: string) => Chart) => HTMLElement}
 */
function chartWithChoice(chartOf) {
  const puzzles = [...new Set(data.curves.map((curves) => curves.puzzle))];
  const choice = element("select", "", ...puzzles.map((puzzle) => element("option", "", puzzle)));
  choice.ariaLabel = "Puzzle";
  choice.hidden = puzzles.length < 2;
  let shown = figure(chartOf(puzzles[0] ?? "no puzzle"), choice);
  choice.addEventListener("change", () => {
    const before = shown;
    shown = figure(chartOf(puzzles[choice.selectedIndex]), choice);
    before.replaceWith(shown);
    choice.focus();
  });
  return shown;
}

const PERCENTILES = "Bars run from the 10th to the 90th percentile, and > marks a median that timeouts cut short.";

drawHeader();
byId("conclusion").append(...data.conclusion.map((sentence) => element("p", "", sentence)));
byId("command").textContent = data.command;
chooseStyles([...data.cells.map((cell) => cell.line), ...data.curves.map((curves) => curves.algorithm)]);
byId("charts").append(
  sweepChart("success", "Success rate", "The share of runs that found a solution. Bars are 95% confidence intervals.",
    { label: "solved", format: asPercent, domain: [0, 1] },
    (cell) => (cell.success ? { y: cell.success.value, low: cell.success.low, high: cell.success.high } : notRun(cell))),
  sweepChart("steps", "Cost in steps", PERCENTILES, { label: "median steps", format: asCount, log: true },
    (cell) => (cell.steps.length > 0 ? median(cell.steps) : cell.seconds.length > 0 ? { missing: "reports no steps" } : notRun(cell))),
  sweepChart("time", "Cost in time", PERCENTILES, { label: "median time", format: asTime, log: true },
    (cell) => (cell.seconds.length > 0 ? median(cell.seconds) : notRun(cell))),
  chartWithChoice(runLengths),
  chartWithChoice(cactus),
);
drawTable((row) => data.table[row + 1][0], () => "");
