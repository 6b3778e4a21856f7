/** One board and its tree, with the memory and source of each track that walks that tree. */
class Card {
  /** @param {Track[]} tracks */
  constructor(tracks) {
    const { steps, taken } = inStepByPlacement(tracks.map(stepsOf));
    this.tracks = tracks;
    this.taken = taken;
    this.replay = new Replay(steps);
    this.mistake = tracks[0].mistake; // a track with a mistake or with reasons has a card to itself
    this.why = tracks[0].why;
    this.ending = (tracks.find(({ ending }) => hasFinished(ending)) ?? tracks[0]).ending;
    this.name = tracks.map(({ name }) => name).join(", ");
    this.counts = element("span", "counts");
    this.story = element("p", "story");
    this.reason = element("p", "why");
    this.reason.dataset.longest = this.why?.sentences.values.reduce((longest, each) => (each?.length > longest.length ? each : longest), "");
    this.pieces = shape("g", { class: "pieces" });
    this.board = emptyBoard(true);
    this.board.append(this.pieces);
    this.tree = shape("svg", { role: "img", "aria-label": this.replay.isLocal ? "Attacking pairs after each step" : "The search tree" });
    this.solutions = new SolutionsView(this.replay.reports);
    this.memories = tracks.map((track) => new MemoryView(track, tracks.length > 1));
    this.sources = tracks.map((track) => (Object.keys(track.sources).length ? new SourceView(track) : null));
    this.lines = tracks[0].lines && new LinesView(tracks[0], this.sources[0], this.mistake?.step ?? 0);
    const sources = tracks.length > 1 ? [] : this.sources.filter(Boolean).map((source) => source.element);
    if (tracks.length > 1) this.memories.forEach((memory, t) => memory.element.append(element("p", "summary soft", tracks[t].summary), this.sources[t]?.element ?? ""));
    this.element = element("section", tracks.length > 1 ? "card shared" : "card",
      element("div", "heading", element("h2", "", tracks.length > 1 ? `One tree, walked by ${tracks.length} searches` : this.name), this.counts),
      ...tracks.flatMap((track) => this.remarksOn(track)),
      element("div", "panes",
        element("div", "search", element("div", "told", this.story, this.why ? this.reason : ""),
          ...(tracks[0].isUnread ? [] : [this.board, element("div", "tree", this.tree), this.solutions.element]),
          element("div", "memories", ...this.memories.map((memory) => memory.element), this.lines?.memory ?? "")),
        ...(sources.length ? [element("div", "sources", this.lines?.controls ?? "", ...sources)] : [])));
  }

  /**
   * Says what holds at every step: how the board was read, and where the search goes wrong.
   * @param {Track} track
   */
  remarksOn({ name, summary, board, mistake, fault }) {
    const remarks = summary && this.tracks.length === 1 ? [element("p", "summary soft", summary)] : [];
    if (board) remarks.push(element("p", "reading soft", `In ${name}, the board is the variable `, element("code", "", board.name), `, read as ${board.shape}.`));
    if (mistake) {
      const link = Object.assign(element("a", "", mistake.step ? `First mistake, at step ${number(mistake.step)}:` : "First mistake:"), { href: `#step=${mistake.step}` });
      remarks.push(element("p", "warning mistake", link, " ", mistake.sentence));
    }
    if (fault) remarks.push(element("p", "warning", fault));
    return remarks;
  }

  /**
   * Past its last step, a finished search shows its last solution, and any other the board that it stopped at.
   * @returns {State}
   */
  summaryBoard() {
    const { last, reports } = this.replay;
    const queens = hasFinished(this.ending) ? reports.findLast(({ step }) => step.kind === "F")?.step.board ?? [] : last.queens;
    return { ...last, step: undefined, from: undefined, rejected: [], queens };
  }

  /**
   * Shows the reason for a step, and returns its marks. That of the last step also tells why a search gave up.
   * @type {(step: number, isOver: boolean, state: State) => SVGElement[]}
   */
  explain(step, isOver, { queens }) {
    const isShown = this.why && (!isOver || this.ending === "gave-up");
    const sentence = isShown ? valueAt(this.why.sentences, step + 1) : "";
    const marks = isShown ? valueAt(this.why.marks, step + 1) : "";
    this.reason.textContent = (sentence ?? "") + (sentence && step > this.why.markedSteps ? ` (Marks are not kept after step ${number(this.why.markedSteps)}.)` : "");
    return marks ? marksOf(marks, queens) : [];
  }

  /** @param {number} position */
  show(position) {
    const isOver = position > this.replay.steps.length;
    const state = isOver ? this.summaryBoard() : this.replay.at(position);
    const mistake = this.mistake?.step === position ? this.mistake : undefined;
    const decided = this.taken.map((taken, t) => {
      const step = taken[state.index];
      this.sources[t]?.show(step);
      return this.memories[t].show(step, !isOver && step > taken[state.index - 1] ? state : undefined);
    });
    const isAtLines = this.lines?.step === position;
    if (isAtLines) this.lines.show();
    this.element.classList.toggle("at-lines", isAtLines);
    const entry = this.tracks.length === 1 && decided[0] ? ` The test stops at ${decided[0].name}, which is ${decided[0].value}.` : "";
    this.story.textContent = isOver ? summaryOf(this.ending, state.counts, this.tracks[0], this.replay) : story(state, this.replay) + entry + (mistake ? " The first mistake shows at this step." : "");
    this.counts.textContent = this.tracks[0].isUnread ? "" : tally(state.counts, this.replay.last.counts);
    this.element.classList.toggle("at-mistake", Boolean(mistake));
    this.element.classList.toggle("over", isOver);
    this.pieces.replaceChildren(...piecesOf(state, mistake), ...this.explain(Math.min(position, this.replay.steps.length), isOver, state));
    this.board.ariaLabel = `The board, with ${plural(state.queens.length, "queen")} ${state.queens.map(nameOf).join(" ")}`;
    this.solutions.show(state.counts.F + state.counts.W);
    this.sources.forEach((source) => source?.reveal());
    const { clientWidth: width, clientHeight: height } = this.tree;
    const draw = this.replay.isLocal ? drawConflicts : drawTree;
    this.tree.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.tree.replaceChildren(...draw(width, height, this.replay, isOver ? { ...state, queens: [] } : state, Boolean(mistake)));
  }
}
