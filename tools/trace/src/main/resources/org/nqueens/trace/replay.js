/** A recording, indexed so that the state after any step is found at once. Step 0 is the empty board. */
class Replay {
  constructor({ name, ending, events }) {
    Object.assign(this, { name, length: events.length, solutions: [], backtracks: [] });
    this.ending = { "steps-cut": "The recording stops", "gave-up": "It gives up" }[ending] ?? "Done";
    const root = { depth: 0, slot: 0, step: 0, parent: null };
    this.nodes = [root]; // in the order of the search; a node's slot is its place across the tree
    this.steps = [{ kind: "", node: root, nodeCount: 1, counts: { P: 0, R: 0, M: 0, F: 0 } }];
    events.forEach((event) => this.add(event));
    this.isLocal = this.steps.at(-1).counts.M > 0;
    this.inRowOrder = this.nodes.every((node) => !node.parent || node.row === node.depth - 1);
  }

  add([kind, depth, ...numbers]) {
    const before = this.steps.at(-1);
    const step = this.steps.length;
    const [row, column, attackerRow, attackerColumn] = numbers;
    let node = before.node;
    while (node.depth > depth) node = node.parent;
    if (node !== before.node) this.backtracks.push(step);
    const lifted = before.node.depth - node.depth;
    if (kind === "P") {
      const last = this.nodes.at(-1);
      node = { depth: depth + 1, row, column, step, parent: node, slot: last.slot + (last === node ? 0 : 1) };
      this.nodes.push(node);
    } else if (kind === "F") {
      node.solvedAt = step;
      this.solutions.push({ step, queens: numbers.map((found, i) => ({ row: i, column: found })) });
    }
    const attacker = kind === "R" && attackerRow !== undefined ? { row: attackerRow, column: attackerColumn } : null;
    const counts = { ...before.counts, [kind]: before.counts[kind] + 1 };
    this.steps.push({ kind, square: kind === "F" ? null : { row, column }, attacker, node, lifted, counts, nodeCount: this.nodes.length });
  }

  /** Returns a step with the queens that are on the board after it, oldest first. */
  at(wanted) {
    const index = Math.min(wanted, this.length);
    const step = this.steps[index];
    const queens = [];
    for (let node = step.node; node.parent; node = node.parent) queens.unshift(node);
    const rejected = [];
    for (let i = index; i > 0 && this.steps[i].kind === "R" && this.steps[i].node === step.node; i--) rejected.push(this.steps[i].square);
    return { ...step, index, rejected, queens: this.isLocal ? this.movedQueens(index) : queens };
  }

  movedQueens(index) {
    const byRow = new Map();
    for (let i = index; i > 0 && byRow.size < data.size; i--) {
      const { kind, square } = this.steps[i];
      if (kind === "M" && !byRow.has(square.row)) byRow.set(square.row, square);
    }
    return [...byRow.values()];
  }
}

const nameOf = ({ row, column }) => `(${row}, ${column})`;
const attacks = (a, b) => a !== b && (a.row === b.row || a.column === b.column || Math.abs(a.row - b.row) === Math.abs(a.column - b.column));
const attackingPairs = (queens) => queens.flatMap((a, i) => queens.slice(0, i).filter((b) => attacks(a, b)).map((b) => [a, b]));
