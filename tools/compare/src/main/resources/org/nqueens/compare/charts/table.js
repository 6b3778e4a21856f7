const TEXT_COLUMNS = ["algorithm", "status", "method", "steps", "other outcomes", "placements by depth"];

/**
 * Lets a long name break after a separator, but never inside a setting's number.
 * @type {(text: string) => (string | Node)[]}
 */
const withWholeNumbers = (text) => text.split(/(=[\d.]+,?)/).flatMap(/** @returns {(string | Node)[]} */ (part, i) => (i % 2 ? [element("span", "whole", part), element("wbr", "")] : [part]));

/**
 * Fills the page's table, with a heading for each puzzle, and a note on a line of its own. Every cell carries the name of
 * its column, which a narrow screen shows beside it.
 * @type {(puzzleOf: (row: number) => string, classOf: (row: number) => string) => void}
 */
function drawTable(puzzleOf, classOf) {
  const [header, ...lines] = data.table;
  const shown = header.filter((name) => !["n", "puzzle", "note"].includes(name));
  /** @type {(tag: "th" | "td", name: string, text: string) => HTMLElement} */
  const cell = (tag, name, text) => {
    const made = TEXT_COLUMNS.includes(name)
      ? element(tag, "text " + name.replaceAll(" ", "-"), ...withWholeNumbers(text))
      : element(tag, "", text.replace(/ us$/, " µs").replace(/(?<=\d)x/, "×"));
    made.dataset.label = name;
    return made;
  };
  /** @type {(tag: "th" | "td", className: string, text: string) => HTMLElement} */
  const across = (tag, className, text) => element("tr", className, Object.assign(element(tag, "text", text), { colSpan: shown.length }));
  const bodies = d3.groups(d3.range(lines.length), puzzleOf).map(([puzzle, rows]) => element("tbody", "", across("th", "puzzle", puzzle), ...rows.flatMap((row) => {
    const note = lines[row][header.indexOf("note")];
    const cells = shown.map((name) => cell("td", name, lines[row][header.indexOf(name)]));
    return [element("tr", "result " + classOf(row), ...cells), ...(note ? [across("td", "note", note)] : [])];
  })));
  byId("table").classList.toggle("wide", shown.length > 7);
  byId("table").append(element("thead", "", element("tr", "", ...shown.map((name) => cell("th", name, name)))), ...bodies);
}

function drawHeader() {
  byId("setting").textContent = data.setting;
  byId("warnings").append(...data.warnings.map((warning) => element("p", "warning", warning)));
}
