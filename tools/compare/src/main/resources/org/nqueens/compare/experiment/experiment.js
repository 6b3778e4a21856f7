/**
 * @typedef {object} PageData
 * @property {string} setting
 * @property {string[]} conclusion
 * @property {string} command
 * @property {string} caption Says on each chart what was asked.
 * @property {string[]} warnings
 * @property {string[]} core
 * @property {Cell[]} cells
 * @property {Curves[]} curves Those of all puzzles together come first.
 * @property {string[][]} table
 *
 * @typedef {object} Cell One contestant's runs on one puzzle or generator.
 * @property {string} algorithm Without its settings.
 * @property {Place} onLine
 * @property {Place} onMap
 * @property {string} puzzle
 * @property {Rate} [success]
 * @property {Rate} [onSolvable]
 * @property {Estimate[]} steps The 10th, 50th and 90th percentiles; empty if there are none.
 * @property {Estimate[]} seconds
 * @property {number} timedOut
 * @property {string} outcomes The ways in which its runs ended.
 *
 * @typedef {{ key: string, isOfPuzzles: boolean }} Sweep
 * @typedef {{ name: string, axes: Sweep[], at: number[] }} Place It lacks a value if the contestant has no such setting.
 * @typedef {{ id: string, title: string, subtitle: string, bars: string, y: Axis, best: (values: number[]) => number, of: (cell: Cell) => Partial<Point> }} Measure
 * @typedef {{ value: number, low: number, high: number }} Rate
 * @typedef {{ value: number, isLowerBound: boolean }} Estimate
 * @typedef {[cost: number, answered: number][]} Curve
 * @typedef {{ algorithm: string, puzzle: string, runs: number, steps: Curve, seconds: Curve, others: string }} Curves
 */

/** @type {(cell: Cell) => Partial<Point>} */
const notRun = (cell) => ({ missing: cell.outcomes || "not run" });

/** @type {(share: Rate) => Partial<Point>} */
const rate = ({ value, low, high }) => ({ y: value, low, high });

/** @type {(percentiles: Estimate[]) => Partial<Point>} */
const median = ([low, middle, high]) => ({ y: middle.value, low: low.value, high: high.value, sign: middle.isLowerBound ? "> " : "" });

/**
 * A contestant that lacks the swept setting is the same at every value, so it is drawn as a level line.
 * @type {(measure: Measure) => Chart}
 */
function lineChart(measure) {
  const [sweep] = data.cells[0]?.onLine.axes ?? [];
  const axis = sweep && axisOver(sweep.key, data.cells.flatMap((cell) => cell.onLine.at));
  const sweptFirst = d3.sort(data.cells, (cell) => -cell.onLine.at.length);
  const lines = d3.groups(sweptFirst, (cell) => cell.onLine.name).map(([name, cells]) => {
    const isLevel = sweep && cells[0].onLine.at.length === 0;
    const placed = isLevel ? axis.domain.map((x) => ({ cell: cells[0], x })) : cells.map((cell) => ({ cell, x: cell.onLine.at[0] }));
    const timedOut = d3.sum(cells, (cell) => cell.timedOut);
    return {
      name,
      note: [isLevel && `${sweep.key} was not swept for it`, timedOut > 0 && `${asCount(timedOut)} of its runs timed out`].filter(Boolean).join("; "),
      points: placed.map(({ cell, x }) => ({ place: sweep ? `${sweep.key} = ${x}` : cell.puzzle, x, ...measure.of(cell) })),
    };
  });
  return { ...measure, subtitle: `${measure.subtitle} ${measure.bars}`, lines, x: axis };
}

/**
 * Each map frames its own best value. A bound is never the best, as the true value is not known.
 * @type {(measure: Measure, ofOneAlgorithm: Cell[]) => Chart[]}
 */
function heatMaps(measure, ofOneAlgorithm) {
  return d3.groups(ofOneAlgorithm.filter((cell) => cell.onMap.at.length === 2), (cell) => cell.onMap.name).map(([name, cells]) => {
    const [across, up] = cells[0].onMap.axes;
    /** @type {Point[]} */
    const points = cells.map(({ onMap: { at: [x, row] } }, i) => ({ place: `${across.key} = ${x}, ${up.key} = ${row}`, x, row, ...measure.of(cells[i]) }));
    const exact = points.filter((point) => hasValue(point) && !isBound(point));
    const best = measure.best(exact.map((point) => point.y));
    exact.forEach((point) => Object.assign(point, { best: point.y === best }));
    const axes = { x: axisOver(across.key, points.map((point) => point.x)), rows: axisOver(up.key, points.map((point) => point.row)) };
    return { ...measure, ...axes, id: measure.id + "-map", choice: name, lines: [{ name, points }] };
  });
}

/** @type {(puzzle: string) => Curves[]} */
const curvesOn = (puzzle) => data.curves.filter((curves) => curves.puzzle === puzzle);

/** @type {(curves: Curves) => string} */
const answered = ({ runs, seconds }) => `answered ${asCount(seconds.at(-1)?.[1] ?? 0)} of ${asCount(runs)}`;

/** @type {(puzzle: string) => Chart} */
const runLengths = (puzzle) => ({
  id: "run-lengths",
  title: "Run lengths",
  choice: puzzle,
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
  choice: puzzle,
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

const SHARE = { label: "solved", format: asPercent, domain: [0, 1] };
const INTERVALS = "Bars are 95% intervals.";
const PERCENTILES = "Bars run from the 10th to the 90th percentile.";

/** @type {Measure[]} */
const MEASURES = [
  { id: "success", title: "Success rate", subtitle: "The share of runs that found a solution.", bars: INTERVALS, y: SHARE, best: d3.max,
    of: (cell) => (cell.success ? rate(cell.success) : notRun(cell)) },
  { id: "solvable", title: "Success on solvable puzzles", subtitle: "Only those that a complete solver solved count.", bars: INTERVALS, y: SHARE, best: d3.max,
    of: (cell) => (cell.onSolvable ? rate(cell.onSolvable) : cell.success ? { missing: "none is solvable" } : notRun(cell)) },
  { id: "steps", title: "Cost in steps", subtitle: "Medians, with > if timeouts cut one short.", bars: PERCENTILES, y: { label: "median steps", format: asCount, log: true }, best: d3.min,
    of: (cell) => (cell.steps.length > 0 ? median(cell.steps) : cell.seconds.length > 0 ? { missing: "reports no steps" } : notRun(cell)) },
  { id: "time", title: "Cost in time", subtitle: "Medians, with > if timeouts cut one short.", bars: PERCENTILES, y: { label: "median time", format: asTime, log: true }, best: d3.min,
    of: (cell) => (cell.seconds.length > 0 ? median(cell.seconds) : notRun(cell)) },
];

drawHeader();
byId("conclusion").append(...data.conclusion.map((sentence) => element("p", "", ...withWholeNumbers(sentence))));
byId("command").textContent = data.command;
drawTable((row) => data.table[row + 1][0], () => "");
const measures = MEASURES.filter(({ id }) => id !== "solvable" || data.cells.some((cell) => cell.onSolvable));
d3.group(data.cells, (cell) => cell.algorithm).forEach((cells) => measures.forEach((measure) => addFigure(...heatMaps(measure, cells))));
// Lines along a setting would only repeat heat maps that have every contestant.
if (data.cells.some((cell) => cell.onLine.axes[0]?.isOfPuzzles || cell.onMap.at.length < 2)) {
  measures.forEach((measure) => addFigure(lineChart(measure)));
}
[runLengths, cactus].forEach((chartOf) => addFigure(...[...new Set(data.curves.map((curves) => curves.puzzle))].map(chartOf)));
