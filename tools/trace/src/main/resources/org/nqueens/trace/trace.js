/** Browsers limit how often the address may change. */
const MILLISECONDS_BETWEEN_ADDRESSES = 110;

const cards = data.trees.map((tracks) => new Card(tracks));
const lastStep = Math.max(...cards.map(({ replay }) => replay.steps.length));
const summary = lastStep + 1;
/** @type {(stepsIn: (card: Card) => number[]) => number[]} */
const merged = (stepsIn) => cards.flatMap(stepsIn).sort((a, b) => a - b);
const backtracks = merged(({ replay }) => replay.backtracks);
const solutions = merged(({ replay }) => replay.reports.map(({ index }) => index));
const mistakes = merged(({ mistake }) => (mistake ? [mistake.step] : []));
const hasCrashed = cards.some(({ ending }) => ending === "crashed");
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const link = /** @type {HTMLAnchorElement} */ (byId("link"));
let position = 0;
let frame = 0; // the pending animation frame; 0 when paused
let addressTimer = 0;

/** Changes the address at once, or as soon as it may change again. */
function updateAddress() {
  if (addressTimer || location.hash === link.hash) return;
  history.replaceState(null, "", link.hash);
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    updateAddress();
  }, MILLISECONDS_BETWEEN_ADDRESSES);
}

/** @param {number} step */
function show(step) {
  position = Math.max(0, Math.min(step, summary));
  cards.forEach((card) => card.show(position));
  const label = position === summary ? "Summary" : `Step ${number(position)} of ${number(lastStep)}`;
  Object.assign(scrub, { value: position, ariaValueText: label });
  Object.assign(link, { href: `#step=${position}`, textContent: label });
  updateAddress();
}

/** Stops playing, and tells a screen reader where. It could not keep up with the steps in between. */
function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  byId("play").textContent = "Play";
  const stories = cards.map((card) => (cards.length > 1 ? `${card.name}: ` : "") + `${card.story.textContent} ${card.reason.textContent}`.trim());
  const reasons = cards.filter(({ mistake }) => mistake?.step === position).map(({ mistake }) => mistake.sentence);
  byId("announcement").textContent = [...(position < summary ? [link.textContent + "."] : []), ...stories, ...reasons].join(" ");
}

function play() {
  let before = performance.now();
  let reached = position % summary;
  /** @type {FrameRequestCallback} */
  const advance = (now) => {
    reached += (Number(speed.value) * Math.max(0, Math.min(now - before, 250))) / 1000;
    before = now;
    if (Math.floor(reached) !== position) show(Math.floor(reached));
    if (position < summary) frame = requestAnimationFrame(advance);
    else pause();
  };
  byId("play").textContent = "Pause";
  frame = requestAnimationFrame(advance);
}

/** @param {number} step */
function jump(step) {
  show(step);
  pause();
}

/** @type {(steps: number[], backwards: boolean) => void} */
function seek(steps, backwards) {
  jump((backwards ? steps.findLast((step) => step < position) : steps.find((step) => step > position)) ?? position);
}

/** @param {number} by */
function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

/** @typedef {(event: MouseEvent | KeyboardEvent) => void} Action */

/** @satisfies {Record<string, Action>} */
const actions = {
  start: () => jump(0),
  back: () => jump(position - 1),
  play: () => (frame ? pause() : play()),
  forward: () => jump(position + 1),
  backtrack: (event) => seek(backtracks, event.shiftKey),
  solution: (event) => seek(solutions, event.shiftKey),
  mistake: () => jump(mistakes.find((step) => step > position) ?? mistakes[0] ?? position),
  end: () => jump(summary),
};
/** @type {Record<string, Action>} */
const keys = {
  "home": actions.start, "arrowleft": actions.back, " ": actions.play, "arrowright": actions.forward,
  "b": actions.backtrack, "s": actions.solution, "m": actions.mistake, "end": actions.end,
  "[": () => cards.forEach(({ lines }) => lines?.move(-1)), "]": () => cards.forEach(({ lines }) => lines?.move(1)),
  "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
};
const followLink = () => jump(Number(/step=(\d+)/.exec(location.hash)?.[1] ?? mistakes[0] ?? (hasCrashed ? lastStep : 0)));

Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
Object.assign(scrub, { max: summary, oninput: () => jump(Number(scrub.value)) });
// Space always plays, wherever the focus is. Enter presses a button.
addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  const movesTheLine = event.target instanceof Element && event.target.matches(".lines input") && event.key.startsWith("Arrow");
  if (action && !movesTheLine && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action(event);
  }
});
addEventListener("hashchange", followLink);
addEventListener("resize", () => show(position));
matchMedia("print").addEventListener("change", () => show(position));

const constraints = Object.entries({ "fixed queen": data.fixed.length, "blocked square": data.blocked.length }).filter(([, count]) => count);
// Without a board to read, not even the size of a program's search is known.
byId("title").textContent = data.trees.flat().every(({ isUnread }) => isUnread) ? "The lines of a program" : [`The search for ${plural(data.size, "queen")}`, ...constraints.map(([noun, count]) => plural(count, noun))].join(", ");
byId("warnings").append(...data.trees.flat().filter(({ ending }) => !hasFinished(ending)).map(({ conclusion }) => element("p", "warning", conclusion + ".")));
byId("backtrack").hidden = byId("of-trees").hidden = byId("backtrack-key").hidden = cards.every(({ replay }) => replay.isLocal);
byId("of-mistakes").hidden = byId("mistake-keys").hidden = byId("mistake").hidden = mistakes.length === 0;
link.style.minWidth = `${9 + 2 * number(lastStep).length}ch`;
byId("cards").append(...cards.map((card) => card.element));
followLink();
