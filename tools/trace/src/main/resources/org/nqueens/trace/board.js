const CROWN = "M.24 .7L.13 .27L.35 .47L.5 .16L.65 .47L.87 .27L.76 .7zM.24 .75h.52v.1h-.52z";
const CROSS = "M.28 .28l.44 .44m0 -.44l-.44 .44";
const FRAME = "M.05 .05h.9v.9h-.9z";

/** @type {(className: string, d: string) => (square: Square) => SVGElement} */
const onSquare = (className, d) => ({ row, column }) => shape("path", { class: className, d, transform: `translate(${column} ${row})` });
/** @type {(className: string, squares: Square[]) => SVGElement} */
const fill = (className, squares) => shape("path", { class: className, d: squares.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join("") });
/** @type {(ends: Square[]) => SVGElement} */
const ray = ([from, to]) => shape("path", { class: "attack", d: `M${from.column + 0.5} ${from.row + 0.5}L${to.column + 0.5} ${to.row + 0.5}` });

/**
 * Draws the puzzle, with numbered rows and columns if it is labelled.
 * @type {(labelled: boolean) => SVGElement}
 */
function emptyBoard(labelled) {
  const n = data.size;
  const lines = Array.from({ length: n }, (_, i) => i);
  const squares = lines.flatMap((row) => lines.map((column) => ({ row, column })));
  const edge = labelled ? 0.06 * Math.max(n, 5) : 0;
  /** @type {(i: number, x: number, y: number) => SVGElement} */
  const label = (i, x, y) => shape("text", { x, y, "font-size": 0.65 * edge }, String(i));
  const labels = labelled ? lines.filter((i) => i % Math.ceil(n / 14) === 0) : [];
  return shape("svg", { class: "board", viewBox: `${-edge} ${-edge} ${n + edge} ${n + edge}`, role: "img" },
    shape("rect", { class: "light", width: n, height: n }),
    fill("dark", squares.filter(({ row, column }) => (row + column) % 2)),
    fill("blocked", data.blocked),
    ...data.fixed.flatMap((queen) => [onSquare("fixed", FRAME)(queen), onSquare("queen", CROWN)(queen)]),
    ...labels.flatMap((i) => [label(i, i + 0.5, -edge / 2), label(i, -edge / 2, i + 0.5)]));
}

/**
 * Draws what changes from step to step. A queen in outline was reported or is missing, but does not stand.
 * @type {(state: State, mistake?: Mistake) => SVGElement[]}
 */
function piecesOf({ step, queens, rejected, from }, mistake) {
  const { kind, square, attackers = [], board = [] } = step ?? {};
  const concerned = queens.slice(0, mistake?.concerned);
  const absent = board.filter((queen) => !includes([...queens, ...data.fixed], queen));
  return [
    ...[...attackingPairs(queens), ...attackers.map((attacker) => [attacker, square])].map(ray),
    ...queens.map((queen) => onSquare(concerned.includes(queen) ? "queen" : "queen faded", CROWN)(queen)),
    ...[...absent, ...(mistake?.missing ?? [])].map(onSquare("absent", CROWN)),
    ...rejected.map((tested, age) => onSquare(age ? "cross old" : "cross", CROSS)(tested)),
    ...attackers.map(onSquare("culprit", FRAME)),
    ...(from ? [onSquare("current old", FRAME)(from)] : []),
    ...(kind === "P" || kind === "M" ? [onSquare("current", FRAME)(square)] : []),
    ...(mistake ? [...mistake.culprits, ...mistake.missing] : []).map(onSquare("blamed", FRAME)),
  ];
}

/**
 * Writes an algorithm's marks on the squares, with its least numbers in bold. One beside a queen is small.
 * @type {(text: string, queens: Square[]) => SVGElement[]}
 */
function marksOf(text, queens) {
  const marks = text.split("\t").map((mark, i) => ({ mark, row: Math.floor(i / data.size), column: i % data.size })).filter(({ mark }) => mark);
  const least = Math.min(...marks.map(({ mark }) => Number(mark)).filter(Number.isFinite));
  return marks.map(({ mark, row, column }) => {
    const [x, y, size] = includes(queens, { row, column }) ? [0.78, 0.22, 0.4] : [0.5, 0.5, 0.5];
    const className = Number(mark) === least ? "mark least" : "mark";
    return shape("text", { class: className, x: column + x, y: row + y, "font-size": size * Math.min(1, 2.8 / mark.length) }, mark);
  });
}

/** @type {(queens: Square[]) => SVGElement} */
function thumbnail(queens) {
  const board = emptyBoard(false);
  board.ariaHidden = "true";
  board.append(fill("queen", queens));
  return board;
}
