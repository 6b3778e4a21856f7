/** @typedef {(width: number, height: number, replay: Replay, state: State, isMistake: boolean) => SVGElement[]} Drawing */

/**
 * Draws the latest part of the tree. An ancestor that has scrolled away stays at the left edge.
 * @type {Drawing}
 */
function drawTree(width, height, replay, state, isMistake) {
  const down = height / (replay.height + 1.7);
  const radius = Math.min(0.42 * down, 17);
  const across = Math.max(2.4 * radius, 5);
  const newest = replay.nodes[state.counts.P];
  const firstSlot = Math.max(0, newest.slot + 2 - Math.floor(width / across));
  /** @type {(node: TreeNode) => number} */
  const xOf = (node) => (Math.max(0, node.slot - firstSlot) + 0.6) * across;
  /** @type {(node: TreeNode) => number} */
  const yOf = (node) => (node.depth + 0.5) * down;
  const tip = ancestor(newest, state.queens.length);
  /** @type {Set<TreeNode>} */
  const path = new Set();
  for (let node = tip; node; node = node.parent) path.add(node);
  const shown = new Set(path);
  for (let i = state.counts.P; i > 0 && replay.nodes[i].slot >= firstSlot; i--) {
    for (let node = replay.nodes[i]; !shown.has(node); node = node.parent) shown.add(node);
  }
  /** @type {(nodes: Set<TreeNode>) => string} */
  const edges = (nodes) => [...nodes].filter(({ parent }) => parent)
    .map((node) => `M${xOf(node.parent)} ${yOf(node.parent)}v${down / 2}H${xOf(node)}V${yOf(node)}`).join("");
  /** @type {(node: TreeNode) => SVGElement} */
  const draw = (node) => {
    const { square, report } = node;
    const className = isMistake && node === tip ? "node on wrong" : path.has(node) ? "node on" : "node";
    const group = shape("g", { class: className, transform: `translate(${xOf(node)} ${yOf(node)})` },
      shape("circle", { r: square ? radius : radius / 2 }));
    if (square && radius >= 7) {
      const label = replay.inRowOrder ? String(square.column) : `${square.row},${square.column}`;
      group.append(shape("text", { "font-size": radius * Math.min(1.2, 2.7 / label.length) }, label));
    }
    if (report?.index <= state.index) {
      group.append(shape("text", { class: "report", y: 0.8 * down, "font-size": Math.max(12, 1.5 * radius) }, report.step.kind === "F" ? "★" : "✗"));
    }
    return group;
  };
  return [
    shape("path", { class: "edges", d: edges(shown) }),
    shape("path", { class: "edges on", d: edges(path), "stroke-width": Math.min(4, 1 + radius / 3) }),
    ...[...shown].reverse().map(draw),
    ...(firstSlot > 0 ? [shape("text", { class: "partial", x: width - 2, y: 7 }, "Latest part only")] : []),
  ];
}

/**
 * Local search has no tree, so its place shows how many pairs of queens attacked each other after each recent step.
 * @type {Drawing}
 */
function drawConflicts(width, height, replay, state) {
  const across = 24;
  let earlier = replay.at(Math.max(0, state.index - Math.floor(width / across)));
  const counts = replay.steps.slice(earlier.index, state.index).map((step) => {
    earlier = after(earlier, step);
    return attackingPairs(earlier.queens).length;
  });
  const unit = (height - 50) / Math.max(4, ...counts);
  return [
    shape("text", { x: width / 2, y: 10 }, "Attacking pairs after each step"),
    ...counts.map((count, i) => shape("g", { class: i === counts.length - 1 ? "bar on" : "bar" },
      shape("rect", { x: i * across + 3, y: height - 2 - count * unit, width: across - 6, height: count * unit + 2 }),
      shape("text", { x: (i + 0.5) * across, y: height - 12 - count * unit }, String(count)))),
  ];
}
