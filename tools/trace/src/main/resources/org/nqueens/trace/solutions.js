const BOARDS_PER_PAGE = 100;

/** The boards that have been reached, a page at a time. Each one is a button that goes to its step, and is dim before that. */
class SolutionsView {
  /** @param {Reported[]} reports */
  constructor(reports) {
    this.reports = reports;
    this.noun = reports.some(({ step }) => step.kind === "W") ? "Boards" : "Solutions";
    this.count = -1;
    this.reached = 0;
    this.first = 0;
    this.title = element("h3", "");
    this.boards = element("div", "boards");
    this.earlier = Object.assign(element("button", "earlier", "‹"), { ariaLabel: "Earlier solutions", onclick: () => this.turnTo(this.first - BOARDS_PER_PAGE) });
    this.later = Object.assign(element("button", "later", "›"), { ariaLabel: "Later solutions", onclick: () => this.turnTo(this.first + BOARDS_PER_PAGE) });
    const pager = reports.length > BOARDS_PER_PAGE ? [this.earlier, this.later] : [];
    this.element = element("div", "solutions", element("div", "pager", this.title, ...pager), this.boards);
  }

  /** @param {number} count */
  show(count) {
    if (count === this.count) return;
    this.count = count;
    this.reached = Math.max(this.reached, count);
    this.turnTo(BOARDS_PER_PAGE * Math.max(0, Math.ceil(count / BOARDS_PER_PAGE) - 1));
    if (count === this.reached) this.boards.scrollTop = this.boards.scrollHeight;
  }

  /** @param {number} first */
  turnTo(first) {
    const end = Math.min(this.reached, first + BOARDS_PER_PAGE);
    if (first !== this.first) this.boards.replaceChildren();
    this.first = first;
    this.earlier.disabled = first === 0;
    this.later.disabled = end === this.reached;
    this.title.textContent = this.reached > BOARDS_PER_PAGE ? `${number(first + 1)}–${number(end)} of ${number(this.reached)}` : `${this.noun}: ${this.count}`;
    this.boards.append(...this.reports.slice(first + this.boards.children.length, end).map(({ index, step }) =>
      Object.assign(element("button", step.kind === "W" ? "wrong" : "", thumbnail(step.board)), {
        title: `${step.kind === "W" ? "A wrong board" : "A solution"}, at step ${number(index)}`,
        onclick: () => jump(index),
      })));
    [...this.boards.children].forEach((button, i) => button.classList.toggle("ahead", first + i >= this.count));
  }
}
