/** Steps through the lines that made a mistake, with the variables at each. */
class LinesView {
  /**
   * @param {Track} track
   * @param {SourceView} source
   * @param {number} step the one that the lines belong to
   */
  constructor(track, source, step) {
    const { lines } = track;
    this.lines = lines;
    this.source = source;
    this.step = step;
    this.count = lines.memory.places.ids.length;
    this.position = lines.marked;
    this.views = lines.memory.variables.map((variable) => new VariableView(variable, track));
    this.label = Object.assign(element("p", "note"), { role: "status" });
    this.earlier = Object.assign(element("button", "", "‹ Line"), { title: "The line before ([)", onclick: () => this.move(-1) });
    this.later = Object.assign(element("button", "", "Line ›"), { title: "The next line (])", onclick: () => this.move(1) });
    this.scrub = Object.assign(element("input", ""), { type: "range", min: "1", max: String(this.count), ariaLabel: "Line" });
    this.scrub.oninput = () => this.move(Number(this.scrub.value) - this.position);
    this.controls = element("div", "lines", this.earlier, this.later, this.scrub, ...(lines.cut ? [element("p", "soft", lines.cut)] : []));
    this.memory = element("div", "memory of-lines", this.label, ...laidOut(this.views));
  }

  /** @param {number} by */
  move(by) {
    this.position = Math.max(1, Math.min(this.count, this.position + by));
    jump(this.step);
  }

  show() {
    const place = valueAt(this.lines.memory.places, this.position);
    this.source.mark(place);
    this.views.forEach((view) => view.show(this.position));
    this.views.forEach((view) => view.element.classList.toggle("unset", !valueAt(view.variable.values, this.position)));
    this.label.textContent = `Line ${place.line}, number ${number(this.position)} of the ${number(this.count)} that ran. The variables as it starts:`;
    this.scrub.value = String(this.position);
  }
}
