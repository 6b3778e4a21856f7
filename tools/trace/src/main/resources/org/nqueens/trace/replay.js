/**
 * The data, as TracePage writes it.
 * @typedef {{ size: number, fixed: Square[], blocked: Square[], trees: Track[][] }} PageData
 * @typedef {{ name: string, summary: string, ending: string, conclusion: string, answer: string, isUnread: boolean,
 *   steps: Column<Recorded>, memory: Memory,
 *   sources: Record<string, string>, board?: { name: string, shape: string }, mistake?: Mistake,
 *   fault?: string, lines?: Lines, why?: Why }} Track
 * @typedef {{ sentences: Column<string>, marks: Column<string>, markedSteps: number }} Why
 * @typedef {{ memory: Memory, marked: number, cut: string }} Lines
 * @typedef {{ step: number, sentence: string, culprits: Square[], missing: Square[], concerned?: number }} Mistake
 * @typedef {[kind: Kind, depth: number, ...numbers: number[]]} Recorded
 * @typedef {"P" | "R" | "M" | "B" | "F" | "W"} Kind Placed, rejected, moved, turned to another board, found a solution, or reported a wrong board.
 * @typedef {{ row: number, column: number }} Square
 */
/**
 * A value for each step, with each distinct value held once.
 * @template T
 * @typedef {{ values: T[], ids: number[] }} Column
 */
/**
 * @typedef {{ key: string, kind: Kind, depth: number, square?: Square, attackers?: Square[], board?: Square[] }} Step
 * @typedef {{ square?: Square, depth: number, slot: number, parent?: TreeNode, report?: Reported }} TreeNode
 * @typedef {{ index: number, step: Step }} Reported
 * @typedef {{ index: number, step?: Step, queens: Square[], rejected: Square[], lifted: number, from?: Square,
 *   counts: Record<Kind, number> }} State What stands after a step. A moved queen came from `from`.
 */

const STEPS_BETWEEN_SAVES = 128;

/** @type {(square: Square) => string} */
const nameOf = ({ row, column }) => `(${row},${column})`;
/** @type {(squares: Square[], square: Square) => boolean} */
const includes = (squares, { row, column }) => squares.some((other) => other.row === row && other.column === column);
/** @type {(a: Square, b: Square) => boolean} */
const attacks = (a, b) => a.row === b.row || a.column === b.column || Math.abs(a.row - b.row) === Math.abs(a.column - b.column);
/** @type {(queens: Square[]) => Square[][]} */
const attackingPairs = (queens) => queens.flatMap((a, i) => queens.slice(0, i).filter((b) => attacks(a, b)).map((b) => [a, b]));

/** @type {(track: Track) => Step[]} */
function stepsOf({ steps }) {
  const distinct = steps.values.map(([kind, depth, ...numbers]) => {
    const [row, column, attackerRow, attackerColumn] = numbers;
    const step = { key: [kind, depth, kind === "R" ? [row, column] : numbers].join(), kind, depth };
    return "FWB".includes(kind)
      ? { ...step, board: numbers.map((found, i) => ({ row: i, column: found })) }
      : { ...step, square: { row, column }, attackers: numbers.length > 2 ? [{ row: attackerRow, column: attackerColumn }] : [] };
  });
  return steps.ids.map((id) => distinct[id]);
}

/**
 * Merges the steps of tracks that make the same placements. No track places a queen until all are ready to, and in
 * between the deepest step comes first. `taken[t][i]` is how many of its own steps track t has taken after i of these.
 * Tracks may reject a square because of different queens.
 * @type {(tracks: Step[][]) => { steps: Step[], taken: number[][] }}
 */
function inStepByPlacement(tracks) {
  /** @type {(step: Step) => number} */
  const urgency = ({ kind, depth }) => (kind === "P" || kind === "M" ? -1 : depth);
  /** @type {Step[]} */
  const steps = [];
  const taken = tracks.map(() => [0]);
  for (;;) {
    const heads = tracks.map((track, t) => track[taken[t][steps.length]]);
    const first = heads.reduce((best, head) => (!best || (head && urgency(head) > urgency(best)) ? head : best));
    if (!first) return { steps, taken };
    heads.forEach((head, t) => taken[t].push(taken[t][steps.length] + (head?.key === first.key ? 1 : 0)));
    const attackers = heads.filter((head) => head?.key === first.key).flatMap((head) => head.attackers ?? []);
    steps.push(attackers.length > 1 ? { ...first, attackers: attackers.filter((queen, i) => !includes(attackers.slice(0, i), queen)) } : first);
  }
}

/** @type {(before: State, step: Step) => State} */
function after(before, step) {
  const { kind, depth, square } = step;
  const staying = kind === "M" || depth >= before.queens.length ? before.queens : before.queens.slice(0, depth);
  const lifted = before.queens.length - staying.length;
  const from = kind === "M" ? staying.find(({ row }) => row === square.row) : undefined;
  const queens = kind === "B" ? step.board : from ? staying.with(staying.indexOf(from), square) : kind === "P" || kind === "M" ? [...staying, square] : staying;
  const rejected = kind === "R" ? [square, ...(lifted ? [] : before.rejected.slice(0, data.size))] : [];
  const counts = { ...before.counts };
  counts[kind]++;
  return { index: before.index + 1, step, queens, rejected, lifted, from, counts };
}

/** Steps, indexed so that the state after any of them is found at once. Step 0 is the empty board. */
class Replay {
  /** @param {Step[]} steps */
  constructor(steps) {
    this.steps = steps;
    /** @type {Reported[]} */
    this.reports = [];
    /** @type {number[]} */
    this.backtracks = [];
    /** @type {TreeNode[]} */
    this.nodes = [{ depth: 0, slot: 0 }]; // the root, then one for each placement; a slot is a place across the tree
    /** @type {State} */
    this.last = { index: 0, queens: [], rejected: [], lifted: 0, counts: { P: 0, R: 0, M: 0, B: 0, F: 0, W: 0 } };
    this.saved = [this.last];
    steps.forEach((step) => this.add(step));
    this.isLocal = this.last.counts.M + this.last.counts.B > 0;
    this.inRowOrder = this.nodes.every(({ square, depth }) => !square || square.row === depth - 1);
    this.height = this.nodes.reduce((most, { depth }) => Math.max(most, depth), data.size);
  }

  /** @param {Step} step */
  add(step) {
    this.last = after(this.last, step);
    const { index, lifted } = this.last;
    if (index % STEPS_BETWEEN_SAVES === 0) this.saved.push(this.last);
    if (lifted) this.backtracks.push(index);
    const newest = this.nodes.at(-1);
    if (step.kind === "P") {
      const parent = ancestor(newest, step.depth);
      this.nodes.push({ square: step.square, depth: parent.depth + 1, parent, slot: newest.slot + (parent === newest ? 0 : 1) });
    } else if (step.kind === "F" || step.kind === "W") {
      this.reports.push({ index, step });
      ancestor(newest, step.depth).report ??= this.reports.at(-1);
    }
  }

  /** @param {number} index */
  at(index) {
    const start = this.saved[Math.floor(index / STEPS_BETWEEN_SAVES)];
    return this.steps.slice(start.index, index).reduce(after, start);
  }
}

/** @type {(node: TreeNode, depth: number) => TreeNode} */
const ancestor = (node, depth) => (node.depth > depth ? ancestor(node.parent, depth) : node);
