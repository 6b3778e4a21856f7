/**
 * What a track held at each of its first steps. A value is JSON, and null where the variable does not exist.
 * @typedef {{ name: string, values: Column<string | null>, bits: number }} Variable A mask has more than 0 bits.
 * @typedef {{ places: Column<Place>, lastRead: Column<Entry | null>, variables: Variable[] }} Memory
 * @typedef {{ file: string, line: number }} Place
 * @typedef {{ array: string, index: number }} Entry
 * @typedef {string | number | boolean | null} Simple
 * @typedef {Simple | (Simple | Simple[])[]} Value
 */

/** @type {<T>(column: Column<T>, step: number) => T | undefined} */
const valueAt = ({ values, ids }, step) => values[ids[step - 1]];

/**
 * Keeps a long number as its digits, since JavaScript would round it, and calls null what its own language does.
 * @type {(json: string, nothing: string) => Value}
 */
const parse = (json, nothing) => JSON.parse(json.replace(/"(?:[^"\\]|\\.)*"|(-?[\d.]{16,})/g, (text, digits) => (digits ? `"${digits}"` : text)), (_, value) => value ?? nothing);

/**
 * Draws an array as cells. One of Booleans shows each index, filled where it is true.
 * @type {(name: string, value: Value, marked?: Entry) => HTMLElement}
 */
function cellsOf(name, value, marked) {
  if (!Array.isArray(value)) return element("span", "simple", String(value));
  const isGrid = value.length === data.size && value.every((row) => Array.isArray(row) && row.length === data.size && row.every((item) => typeof item !== "string" || item.length < 2));
  return element("span", isGrid ? "cells grid" : "cells", ...(value.length ? [] : ["empty"]), ...value.map((item, i) => {
    if (Array.isArray(item)) return cellsOf(`${name}[${i}]`, item, marked);
    const cell = element("span", item === true ? "cell on" : "cell", String(typeof item === "boolean" ? i : item));
    cell.classList.toggle("decides", marked?.array === name && marked.index === i);
    cell.title = `${name}[${i}] is ${item}`;
    cell.dataset.value = String(item);
    return cell;
  }));
}

/**
 * Draws a number in binary, lowest bit first, as the columns of the board are.
 * @type {(json: string, bits: number) => HTMLElement}
 */
function bitsOf(json, bits) {
  return element("span", "cells bits", ...Array.from({ length: bits }, (_, i) => {
    const bit = (BigInt(json) >> BigInt(i)) & 1n;
    return element("span", `cell${bit ? " on" : ""}${i < data.size ? "" : " beyond"}`, String(bit));
  }), element("span", "simple", json));
}

/** One variable. An unseen copy of its longest value keeps its room, so that nothing moves from step to step. */
class VariableView {
  /**
   * @param {Variable} variable
   * @param {Track} track
   */
  constructor(variable, track) {
    this.variable = variable;
    this.nothing = Object.keys(track.sources).some((file) => file.endsWith(".py")) ? "None" : "null";
    this.longest = variable.values.values.reduce((longest, json) => (json?.length > longest.length ? json : longest), "");
    this.kind = variable.bits ? "mask" : this.longest.startsWith("[[") ? "nested" : this.longest.startsWith("[") ? "array" : "plain";
    this.value = element("span", "value");
    this.element = element("div", `variable ${this.kind}`, element("b", "", variable.name),
      element("span", "room", element("span", "unseen", this.draw(this.longest)), this.value));
  }

  /** @type {(json: string, marked?: Entry) => HTMLElement} */
  draw(json, marked) {
    return this.variable.bits ? bitsOf(json, this.variable.bits) : cellsOf(this.variable.name, parse(json, this.nothing), marked);
  }

  /** @type {(step: number, marked?: Entry) => void} */
  show(step, marked) {
    const json = valueAt(this.variable.values, step);
    this.value.replaceChildren(json ? this.draw(json, marked) : "–");
  }
}

/**
 * Puts simple values on one line, and the rest in a table.
 * @type {(views: VariableView[]) => HTMLElement[]}
 */
function laidOut(views) {
  /** @type {(kind: string) => HTMLElement[]} */
  const all = (kind) => views.filter((view) => view.kind === kind).map((view) => view.element);
  const masks = all("mask");
  const origin = element("div", "variable origin soft", element("b", ""), "↓ bit 0, for column 0");
  return [element("div", "plains", ...all("plain")), element("div", "table", ...(masks.length ? [origin, ...masks] : []), ...all("array"), ...all("nested"))];
}

/** The real variables of one track. */
class MemoryView {
  /**
   * @param {Track} track
   * @param {boolean} named whether it shares its board with other tracks
   */
  constructor(track, named) {
    this.track = track;
    this.views = track.memory.variables.map((variable) => new VariableView(variable, track));
    this.note = element("p", "note");
    this.element = element("div", "memory", ...(named ? [element("h3", "", track.name)] : []), this.note,
      ...(track.why ? [element("details", "", element("summary", "soft", "Its variables"), ...laidOut(this.views))] : laidOut(this.views)));
  }

  /**
   * Returns the array entry at which the test of a square ended, unless it is the puzzle that forbids the square.
   * @type {(step: number, state: State) => Entry | undefined}
   */
  decidingEntry(step, { step: { kind, square, attackers = [] }, queens }) {
    const byThePuzzle = attackers.length ? !includes(queens, attackers[0]) : kind === "R" && includes(data.blocked, square);
    return kind === "R" && !byThePuzzle ? valueAt(this.track.memory.lastRead, step) : undefined;
  }

  /**
   * Shows the variables at one of the track's own steps, and returns the entry that rejected a square.
   * @param {number} step
   * @param {State} [state] the board, if the track took the step that led to it
   */
  show(step, state) {
    const { places } = this.track.memory;
    const place = valueAt(places, step);
    const entry = state?.step && this.decidingEntry(step, state);
    this.views.forEach((view) => view.show(step, entry));
    const cell = /** @type {HTMLElement} */ (this.element.querySelector(".value .decides"));
    const decided = cell && { name: `${entry.array}[${entry.index}]`, value: cell.dataset.value };
    const kind = state?.step?.kind;
    const verb = { P: "✓ Placed", M: "✓ Moved", B: "✓ Another board", R: "✗ Rejected", F: "★ Found", W: "✗ Wrong board" }[kind];
    this.note.title = place?.file ?? "";
    this.element.dataset.kind = kind ?? "";
    this.note.textContent = step === 0 ? "Before its first step."
      : step > places.ids.length ? `Not kept after step ${number(places.ids.length)}.`
      : !state ? `No step here. As at its step ${number(step)}:`
      : `${verb}${place?.line && state.step.square ? `, line ${place.line}` : ""}${decided ? `: ${decided.name} is ${decided.value}` : ""}.`;
    return decided;
  }
}
