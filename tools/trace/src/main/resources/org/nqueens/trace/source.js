/**
 * A line that is too long goes on below, further in than it began.
 * @type {(text: string, index: number) => HTMLElement}
 */
function numberedLine(text, index) {
  const code = element("span", "", text.trimStart());
  code.style.marginLeft = `${text.replaceAll("\t", "    ").search(/\S|$/) / 2}ch`;
  return element("div", "line", element("i", "", String(index + 1)), code);
}

/** The author's source, with the line of the current step marked and in sight. */
class SourceView {
  /** @param {Track} track */
  constructor({ sources, memory }) {
    this.places = memory.places;
    this.files = new Map(Object.entries(sources).map(([name, text]) =>
      [name, text.trimEnd().split(/\r\n?|\n/).map(numberedLine)]));
    this.name = element("h3", "");
    this.text = Object.assign(element("div", "text"), { tabIndex: 0 });
    this.element = element("div", "source", this.name, this.text);
    this.open(this.places.values.find((place) => this.files.has(place?.file))?.file ?? Object.keys(sources)[0]);
  }

  /** @param {string} file */
  open(file) {
    if (this.name.textContent === file) return;
    this.name.textContent = file;
    this.text.replaceChildren(...this.files.get(file));
  }

  /** @param {number} step */
  show(step) {
    this.mark(valueAt(this.places, step));
  }

  /** @param {Place} [place] */
  mark(place) {
    const line = this.files.get(place?.file)?.[place.line - 1];
    this.text.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (!line) return;
    this.open(place.file);
    line.ariaCurrent = "step";
  }

  /** Brings the marked line into sight. It goes by the size of the view, so all else must be laid out first. */
  reveal() {
    const line = /** @type {HTMLElement} */ (this.text.querySelector("[aria-current]"));
    if (!line) return;
    const top = line.offsetTop - this.text.scrollTop;
    if (top < 0.1 * this.text.clientHeight || top > 0.8 * this.text.clientHeight) this.text.scrollTop = line.offsetTop - this.text.clientHeight / 2;
  }
}
