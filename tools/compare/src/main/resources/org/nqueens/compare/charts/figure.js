/** @typedef {d3.Selection<SVGGElement, unknown, null, undefined>} Group */

/** A chart is drawn once, at this width, and the browser scales it. So resizing and printing never redraw it. */
const WIDTH = 400;
const FONT = "Helvetica, Arial, sans-serif";
const TEXT_SIZE = 14;
const LINE_HEIGHT = 17;

/** More lines than this cannot be told apart, so a menu offers the others. Rows have labels, and may be twice as many. */
const MOST_LINES = 8;

const ruler = document.createElement("canvas").getContext("2d");

/** @type {(text: string, size?: number) => number} */
function widthOf(text, size = TEXT_SIZE) {
  ruler.font = `${size}px ${FONT}`;
  return ruler.measureText(text).width;
}

/**
 * Breaks a text into lines: after a space or a separator if it can, and otherwise anywhere but in a number. Nothing is cut off.
 * @type {(text: string, width: number, size: number) => string[]}
 */
function wrap(text, width, size) {
  const lines = [""];
  for (const piece of text.split(/(?<=[ /])|(?<=[,:])(?=\p{L})/u).flatMap((word) => (widthOf(word, size) > width ? word.match(/=?\d[\d.]{0,15}|[^]/gu) : [word]))) {
    if (widthOf((lines.at(-1) + piece).trimEnd(), size) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines;
}

/**
 * Writes a text from a corner as far as the right edge, and returns where it ends below.
 * @type {(group: Group, text: string, left: number, top: number, look?: { size?: number, bold?: boolean, soft?: boolean }) => number}
 */
function write(group, text, left, top, { size = TEXT_SIZE, bold = false, soft = false } = {}) {
  const lines = wrap(text, (WIDTH - left - 8) / (bold ? 1.1 : 1), size);
  group.append("text").attr("font-size", size).attr("font-weight", bold ? 700 : null).attr("fill-opacity", soft ? 0.75 : null)
    .selectAll("tspan").data(lines).join("tspan").attr("x", left).attr("y", (_, i) => top + size + i * LINE_HEIGHT).text((line) => line);
  return top + size - TEXT_SIZE + lines.length * LINE_HEIGHT;
}

/** @type {(group: Group, name: string) => Group} */
const inColourOf = (group, name) => group.append("g").attr("class", "series").attr("color", styles.get(name).colour);

/** @type {(group: Group, name: string, x: number, y: number) => d3.Selection<SVGPathElement, unknown, null, undefined>} */
const drawMarker = (group, name, x, y) => group.append("path").attr("d", styles.get(name).marker)
  .attr("transform", `translate(${x} ${y})`).attr("fill", "currentColor").attr("fill-opacity", 0.25).attr("stroke", "currentColor").attr("stroke-width", 1.4);

/**
 * Marks a value. A bound is a bar with an arrow to the side on which the true value lies.
 * @type {(group: Group, chart: Chart, line: Line, point: Point, x: number, y: number) => void}
 */
function drawPoint(group, chart, line, point, x, y) {
  const mark = drawMarker(group, line.name, x, y);
  mark.append("title").text(tooltip(chart, line, point));
  if (isBound(point)) {
    const angle = (point.sign === "< " ? 180 : 0) + (chart.x ? 0 : 90);
    mark.attr("class", "bound").attr("d", "M-6 0H6M0 0V-12M-4-7L0-12L4-7").attr("transform", `translate(${x} ${y}) rotate(${angle})`);
  }
  if (point.best) group.append("circle").attr("class", "best").attr("cx", x).attr("cy", y).attr("r", 8).attr("fill", "none").attr("stroke", "currentColor").attr("stroke-width", 2);
}

/** @type {(group: Group, name: string, path: string) => void} */
function drawStroke(group, name, path) {
  group.append("path").attr("d", path).attr("fill", "none").attr("stroke", "currentColor").attr("stroke-width", 1.8)
    .attr("stroke-dasharray", styles.get(name).dash || null);
}

/**
 * Says where a line has no value, and why.
 * @type {(line: Line) => string[]}
 */
function notesOn(line) {
  const gaps = d3.groups(line.points.filter((point) => point.missing), (point) => point.missing).map(([why, points]) => {
    const places = points.map((point) => point.place);
    const more = places.length > 4 ? ` and ${places.length - 3} more` : "";
    return points.length === line.points.length ? why : `${why}: ${places.slice(0, more ? 3 : 4).join("; ")}${more}`;
  });
  return line.note ? [line.note, ...gaps] : gaps;
}

/** @type {(group: Group, chart: Chart, top: number) => number} */
function drawLegend(group, chart, top) {
  let bottom = top;
  for (const line of chart.lines) {
    const entry = group.append("g").attr("class", "legend");
    const key = inColourOf(entry, line.name);
    if (chart.x) drawStroke(key, line.name, `M8 ${bottom + 8}h30`);
    if (!chart.isCurve) drawMarker(key, line.name, 23, bottom + 8);
    bottom = write(entry, line.name, 46, bottom);
    for (const note of notesOn(line)) bottom = write(entry, note, 54, bottom, { soft: true });
    bottom += 2;
  }
  return bottom;
}

/**
 * Saves a chart as a file that needs nothing else, dark on white whatever the page's colours are.
 * @type {(svg: SVGSVGElement, name: string) => void}
 */
function save(svg, name) {
  const copy = d3.select(/** @type {SVGSVGElement} */ (svg.cloneNode(true)))
    .attr("width", WIDTH).attr("height", svg.viewBox.baseVal.height).attr("color", "#1b2230");
  copy.insert("rect", "g").attr("width", "100%").attr("height", "100%").attr("fill", "#fff");
  const link = element("a", "");
  link.href = "data:image/svg+xml;charset=utf-8," + encodeURIComponent(new XMLSerializer().serializeToString(copy.node()));
  link.download = name + ".svg";
  link.click();
}

/**
 * Draws a chart, with its title, its task and its legend inside it.
 * @type {(chart: Chart) => SVGSVGElement}
 */
function draw(chart) {
  chooseStyles(chart.lines.map((line) => line.name));
  const svg = d3.create("svg").attr("role", "img").attr("aria-label", `${chart.title}. ${chart.subtitle}`)
    .attr("font-family", FONT).attr("font-size", TEXT_SIZE).attr("fill", "currentColor");
  const group = /** @type {Group} */ (svg.append("g"));
  let bottom = write(group, chart.title, 8, 4, { size: 17, bold: true }) + 6;
  if (!chart.lines.some((line) => line.points.some(hasValue))) {
    bottom = drawLegend(group, chart, write(group, "There is nothing to draw.", 8, bottom + 6) + 10);
  } else if (chart.rows) {
    bottom = drawHeatMap(group, chart, bottom);
  } else if (chart.x) {
    bottom = drawLegend(group, chart, drawLines(group, chart, bottom));
  } else {
    bottom = drawRows(group, chart, bottom);
  }
  bottom = write(group, `${chart.subtitle} ${data.caption}`, 8, bottom + 4, { size: 13, soft: true });
  return svg.attr("viewBox", `0 0 ${WIDTH} ${bottom + 4}`).node();
}

/**
 * Splits a chart into several, each with only a few of its lines.
 * @type {(chart: Chart) => Chart[]}
 */
function parts(chart) {
  const [all, most] = [chart.lines.length, chart.x ? MOST_LINES : 2 * MOST_LINES];
  return all <= most ? [chart] : d3.range(0, all, most).map((first) => {
    const which = `${first + 1} to ${Math.min(all, first + most)} of ${asCount(all)}`;
    const choice = chart.choice ? `${chart.choice}: ${which}` : which;
    return { ...chart, choice, title: `${chart.title} (${which})`, lines: chart.lines.slice(first, first + most) };
  });
}

/**
 * Adds a figure to the page. It shows the first of some charts, with a menu of the others.
 * @type {(...charts: Chart[]) => void}
 */
function addFigure(...charts) {
  const all = charts.flatMap(parts);
  if (all.length === 0) return;
  const menu = element("select", "", ...all.map((chart) => element("option", "", chart.choice ?? "")));
  // After Back, a browser would otherwise put back the last choice without saying so.
  Object.assign(menu, { ariaLabel: "Show", hidden: all.length < 2, autocomplete: "off" });
  const button = element("button", "", "Save as SVG");
  const card = element("figure", "card", draw(all[0]), element("div", "controls", button, menu));
  if (all.length > 1) card.append(element("p", "unprinted soft", `This is one of ${asCount(all.length)} such charts. To print another, choose it in the page's menu.`));
  card.id = all[0].id;
  menu.addEventListener("change", () => card.querySelector("svg").replaceWith(draw(all[menu.selectedIndex])));
  button.addEventListener("click", () => save(card.querySelector("svg"), card.id));
  byId("charts").append(card);
}
