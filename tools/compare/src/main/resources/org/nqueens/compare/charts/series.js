/**
 * @typedef {object} Chart
 * @property {string} id Names the saved file.
 * @property {string} title
 * @property {string} subtitle Says what the marks and the bars are.
 * @property {Line[]} lines
 * @property {Axis} [x] Without one, each point's place is a row with a label, and the values run across.
 * @property {Axis} [rows] Makes it a heat map of one line, with these values upwards and y as the colour.
 * @property {Axis} y
 * @property {string} [choice] What a menu calls it, among other charts of its kind.
 * @property {{ name: string, at: (x: number) => number }[]} [guides] Formulas to set the lines beside, as far as they fit.
 * @property {boolean} [isCurve] Whether the lines are staircases of many points, with no markers.
 *
 * @typedef {object} Axis
 * @property {string} label
 * @property {(value: number) => string} format
 * @property {boolean} [log]
 * @property {boolean} [isEven] Whether its ticks are evenly spaced, whatever their values.
 * @property {number[]} [domain] By default, just enough for the data.
 * @property {number[]} [ticks]
 *
 * @typedef {{ name: string, points: Point[], note?: string }} Line
 *
 * @typedef {object} Point
 * @property {string} place Where it is, in words.
 * @property {number} [x]
 * @property {number} [row]
 * @property {number} [y]
 * @property {boolean} [best] Whether it gets a ring, and a label come what may.
 * @property {number} [low] The ends of its error bar.
 * @property {number} [high]
 * @property {string} [sign] Goes before the value: "< " or "> " for a bound, and "~" for a noisy one.
 * @property {string} [missing] Why it has no value.
 *
 * @typedef {{ colour: string, dash: string, marker: string }} Style
 */

/** One for each core solver, from Okabe and Ito's palette for colour-blind readers. */
const OWN_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#c4599b"];
const DASHES = ["", "7 4", "2 3", "9 3 2 3", "4 4"];
const MARKERS = [d3.symbolCircle, d3.symbolSquare, d3.symbolTriangle, d3.symbolDiamond, d3.symbolStar, d3.symbolWye, d3.symbolCross];

/** How far apart two colours must be in CIELAB to be told apart as thin lines. */
const DISTINCT = 45;

/** @type {Map<string, Style>} */
const styles = new Map();

/**
 * A name decides its colour, so that it is the same in every report, unless that is too like one that is taken.
 * @type {(name: string, taken: string[]) => string}
 */
function colourFor(name, taken) {
  const hash = [...name].reduce((sum, sign) => Math.imul(sum ^ sign.codePointAt(0), 16777619) >>> 0, 2166136261);
  const candidates = d3.range(60).map((i) => d3.hcl((hash + 137.5 * i) % 360, 62, 42 + 8 * (((hash >>> 12) + i) % 3)).formatHex());
  /** @type {(colour: string) => number} */
  const room = (colour) => {
    const { l, a, b } = d3.lab(colour);
    return Math.min(...taken.map((other) => d3.lab(other)).map((other) => Math.hypot(l - other.l, a - other.a, b - other.b)));
  };
  return candidates.find((colour) => room(colour) >= DISTINCT) ?? d3.greatest(candidates, room);
}

/**
 * Gives a style to each name of a chart that has none yet. Dashes and markers say again what the colours say.
 * @type {(names: string[]) => void}
 */
function chooseStyles(names) {
  const colours = new Map(names.map((name) => [name, styles.get(name)?.colour ?? OWN_COLOURS[data.core.indexOf(name)]]));
  for (const name of names.toSorted()) {
    colours.set(name, colours.get(name) ?? colourFor(name, [...colours.values()].filter(Boolean)));
  }
  names.filter((name) => !styles.has(name)).forEach((name) => styles.set(name, {
    colour: colours.get(name),
    dash: DASHES[styles.size % DASHES.length],
    marker: d3.symbol(MARKERS[styles.size % MARKERS.length], 44)(),
  }));
}

/** @type {(value: number, units: string[]) => string} */
function scaled(value, units) {
  const unit = Math.max(0, Math.min(units.length - 1, Math.floor(Math.log10(value * 1.0005) / 3)));
  return Number((value / 1000 ** unit).toPrecision(3)).toLocaleString("en") + units[unit];
}

/** @type {(seconds: number) => string} */
const asTime = (seconds) => scaled(seconds * 1e9, [" ns", " µs", " ms", " s"]);

/** @type {(count: number) => string} */
const asCount = (count) => (Math.abs(count) < 1e6 ? d3.format(",.12~r")(count) : scaled(count, ["", " k", " M", " G", " T"]));

/** @type {(share: number) => string} */
const asPercent = (share) => Number((100 * share).toFixed(1)) + "%";

/**
 * Returns an axis with a tick for each of some values. If they crowd together, it is logarithmic, as for 10, 100, 1000,
 * or failing that evenly spaced, as for 0.9, 0.99, 0.999.
 * @type {(label: string, values: number[]) => Axis}
 */
function axisOver(label, values) {
  const ticks = [...new Set(values)].toSorted(d3.ascending);
  /** @type {(places: number[]) => boolean} */
  const spread = (places) => d3.pairs(places).every(([a, b]) => b - a >= (places.at(-1) - places[0]) / places.length / 3);
  const log = !spread(ticks) && ticks[0] > 0 && spread(ticks.map(Math.log));
  return { label, format: asCount, ticks, log, isEven: !log && !spread(ticks), domain: [ticks[0], ticks.at(-1)] };
}
