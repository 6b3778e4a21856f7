/**
 * @typedef {d3.ScaleContinuousNumeric<number, number>} Scale
 * @typedef {{ left: number, right: number, top: number, bottom: number }} Box
 */

const PLOT_HEIGHT = 190;

/** With more labelled rows than this, a row's contestants share one line. */
const MOST_ROOMY_ROWS = 16;

/** @type {(point: Point) => boolean} */
const hasValue = (point) => point.y !== undefined;

/** @type {(point: Point) => boolean} */
const isBound = (point) => point.sign === "< " || point.sign === "> ";

/** @type {(chart: Chart, point: Point) => string} */
const labelOf = (chart, point) => (point.sign ?? "") + chart.y.format(point.y);

/** @type {(chart: Chart, line: Line, point: Point) => string} */
function tooltip(chart, line, point) {
  const bar = point.low < point.high ? ` (${chart.y.format(point.low)} to ${chart.y.format(point.high)})` : "";
  return `${line.name}, ${point.place}: ${point.missing ?? labelOf(chart, point) + bar}`;
}

/**
 * Returns a scale for some values, and its ticks. A log scale has room for zero too, if that is among them.
 * @type {(axis: Axis, values: number[], range: number[]) => [Scale, number[]]}
 */
function scaleFor(axis, values, range) {
  if (axis.isEven) return [d3.scaleLinear(axis.ticks, d3.quantize(d3.interpolate(range[0], range[1]), axis.ticks.length)), axis.ticks];
  const [least, most] = axis.domain ?? d3.extent(values);
  if (!axis.log) {
    const scale = d3.scaleLinear([least, most], range);
    return [scale, axis.ticks ?? scale.ticks(5).filter((tick) => most <= 1 || Number.isInteger(tick))];
  }
  const low = least > 0 ? Math.floor(Math.log10(least)) : 0;
  const high = Math.max(low + 1, Math.ceil(Math.log10(most)));
  const powers = d3.range(low, high + 1).map((power) => Number("1e" + power));
  const ticks = least > 0 ? powers : [0, ...powers];
  return [(least > 0 ? d3.scaleLog() : d3.scaleSymlog()).domain(axis.domain ?? [ticks[0], ticks.at(-1)]).range(range), axis.ticks ?? ticks];
}

/** @type {(chart: Chart) => number[]} */
const extentOf = (chart) => chart.lines.flatMap((line) => line.points).filter(hasValue).flatMap(({ y, low, high }) => [y, low ?? y, high ?? y]);

/**
 * Draws an axis as labelled grid lines. It leaves out ticks whose labels would touch.
 * @type {(group: Group, side: (scale: Scale) => d3.Axis<d3.NumberValue>, scale: Scale, ticks: number[], axis: Axis, length: number) => Group}
 */
function drawAxis(group, side, scale, ticks, axis, length) {
  const room = side === d3.axisLeft ? LINE_HEIGHT : d3.max(ticks, (tick) => widthOf(axis.format(tick))) + 8;
  const kept = ticks.reduce((shown, tick) => (Math.abs(scale(tick) - scale(shown.at(-1))) < room ? shown : [...shown, tick]), [ticks[0]]);
  const drawn = group.append("g").call(side(scale).tickValues(kept).tickFormat((tick) => axis.format(Number(tick))).tickSize(-length).tickPadding(5));
  drawn.attr("font-size", null).attr("font-family", null).select(".domain").remove();
  drawn.selectAll("line").attr("stroke-opacity", 0.14);
  return drawn;
}

/** @type {(group: Group, path: string) => void} */
function drawErrorBar(group, path) {
  group.append("path").attr("class", "error").attr("d", path).attr("fill", "none").attr("stroke", "currentColor").attr("stroke-opacity", 0.7);
}

/** @type {(group: Group, text: string, x: number, y: number, anchor: string) => void} */
function drawValue(group, text, x, y, anchor) {
  group.append("text").attr("class", "value").attr("x", x).attr("y", y).attr("text-anchor", anchor)
    .attr("fill", "currentColor").attr("stroke", "#fff").attr("stroke-width", 3).attr("stroke-linejoin", "round").attr("paint-order", "stroke").text(text);
}

/**
 * Marks a point that has no value: an arrow off the scale for a timeout, and a cross for anything else.
 * @type {(group: Group, chart: Chart, line: Line, point: Point, x: number, y: number) => void}
 */
function drawMissing(group, chart, line, point, x, y) {
  const timedOut = point.missing.startsWith("timed out");
  group.append("path").attr("class", timedOut ? "timed-out" : "missing").attr("d", timedOut ? "M0 5V-5M-4-1L0-5L4-1" : "M-3-3L3 3M-3 3L3-3")
    .attr("transform", `translate(${x} ${y}) rotate(${chart.x ? 0 : 90})`).attr("fill", "none").attr("stroke", "currentColor").attr("stroke-width", 1.6)
    .attr("pointer-events", "all").append("title").text(tooltip(chart, line, point));
}

/**
 * Writes some values above or below their markers: the best in any case, and the others if there is room.
 * @type {(group: Group, spots: { name: string, text: string, x: number, y: number, best: boolean }[], frame: Box, reserved: Box[]) => void}
 */
function drawValues(group, spots, frame, reserved) {
  const taken = spots.map(({ x, y }) => ({ left: x - 4, right: x + 4, top: y - 4, bottom: y + 4 })).concat(reserved);
  /** @type {(box: Box) => boolean} */
  const isFree = (box) => box.bottom < frame.bottom
    && taken.every((other) => other.right < box.left || box.right < other.left || other.bottom < box.top || box.bottom < other.top);
  for (const { name, text, x, y, best } of d3.sort(spots, (spot) => !spot.best)) {
    const width = widthOf(text) + 3;
    const left = Math.max(frame.left, Math.min(x - width / 2, WIDTH - width));
    const boxes = [y - 23, y + 10].map((top) => ({ left, right: left + width, top, bottom: top + 13 }));
    const box = boxes.find(isFree) ?? (best && boxes[0]);
    if (box) {
      taken.push(box);
      drawValue(inColourOf(group, name), text, left + width / 2, box.bottom - 1, "middle");
    }
  }
}

/** @type {(axis: Axis) => string} */
const nameOf = (axis) => axis.label + (axis.log ? " (log scale)" : axis.isEven ? " (evenly spaced)" : "");

/**
 * Draws the two axes of a frame with their names, and returns where they end below.
 * @type {(group: Group, frame: Box, across: [Axis, Scale, number[]], up: [Axis, Scale, number[]]) => number}
 */
function drawAxes(group, frame, [xAxis, x, xTicks], [yAxis, y, yTicks]) {
  drawAxis(group, d3.axisLeft, y, yTicks, yAxis, frame.right - frame.left).attr("transform", `translate(${frame.left} 0)`);
  drawAxis(group, d3.axisBottom, x, xTicks, xAxis, frame.bottom - frame.top).attr("transform", `translate(0 ${frame.bottom})`);
  /** @type {(axis: Axis, transform: string) => void} */
  const name = (axis, transform) => void group.append("text").attr("text-anchor", "middle").attr("transform", transform).text(nameOf(axis));
  name(xAxis, `translate(${(frame.left + frame.right) / 2} ${frame.bottom + 36})`);
  name(yAxis, `translate(14 ${(frame.top + frame.bottom) / 2}) rotate(-90)`);
  return frame.bottom + 44;
}

/**
 * Draws each formula as a grey line, with its name where it leaves the frame. Returns the room that the names take.
 * @type {(group: Group, chart: Chart, frame: Box, x: Scale, y: Scale) => Box[]}
 */
function drawGuides(group, chart, frame, x, y) {
  return (chart.guides ?? []).map(({ name, at }) => {
    const inside = d3.quantize(d3.interpolate(x.domain()[0], x.domain().at(-1)), 1000).map((value) => [x(value), y(at(value))])
      .filter(([, height]) => height >= frame.top && height <= frame.bottom);
    const [left, bottom] = [inside.at(-1)[0] + 9, inside.at(-1)[1] + 3];
    const pen = group.append("g").attr("class", "guide").attr("opacity", 0.7);
    pen.append("path").attr("d", d3.line().digits(1)(/** @type {[number, number][]} */ (inside))).attr("fill", "none").attr("stroke", "currentColor").attr("stroke-dasharray", "2 3");
    pen.append("text").attr("x", left).attr("y", bottom).text(name);
    return { left, right: left + widthOf(name), top: bottom - 11, bottom };
  });
}

/**
 * Draws lines over a numeric axis, and returns where the plot ends below.
 * @type {(group: Group, chart: Chart, top: number) => number}
 */
function drawLines(group, chart, top) {
  const gapped = chart.lines.filter((line) => line.points.some((point) => point.missing) && line.points.some((point) => hasValue(point) || point.missing.startsWith("timed out")));
  const frame = { left: 78, right: WIDTH - 22, top: top + 20 + 11 * gapped.length, bottom: top + 20 + 11 * gapped.length + PLOT_HEIGHT };
  const inset = chart.isCurve ? 0 : 16;
  const [x, xTicks] = scaleFor(chart.x, chart.lines.flatMap((line) => line.points.map((point) => point.x)), [frame.left + inset, frame.right - 6 - inset]);
  const [y, yTicks] = scaleFor(chart.y, [...extentOf(chart), ...(chart.guides ?? []).map(({ at }) => at(x.domain()[0] * 1.01))], [frame.bottom, frame.top]);
  const bottom = drawAxes(group, frame, [chart.x, x, xTicks], [chart.y, y, yTicks]);
  const guides = drawGuides(group, chart, frame, x, y);
  const spots = chart.lines.flatMap((line, i) => {
    const pen = inColourOf(group, line.name);
    // Lines are set a little apart, so that equal values and their bars can all be seen.
    const shift = chart.isCurve ? 0 : (i - (chart.lines.length - 1) / 2) * Math.min(3, 14 / chart.lines.length);
    /** @type {(point: Point) => number} */
    const across = (point) => x(point.x) + shift;
    const points = line.points.toSorted((a, b) => a.x - b.x);
    const path = d3.line(across, (point) => y(point.y)).defined((point) => hasValue(point) && !isBound(point));
    drawStroke(pen, line.name, path.curve(chart.isCurve ? d3.curveStepAfter : d3.curveLinear)(points));
    for (const point of points) {
      if (chart.isCurve) {
        pen.append("circle").attr("cx", across(point)).attr("cy", y(point.y)).attr("r", 2.5).attr("pointer-events", "all")
          .attr("fill", point === points.at(-1) ? "currentColor" : "none").append("title").text(tooltip(chart, line, point));
      } else if (hasValue(point)) {
        if (point.low < point.high) drawErrorBar(pen, `M${across(point) - 2.5} ${y(point.low)}h5h-2.5V${y(point.high)}h-2.5h5`);
        drawPoint(pen, chart, line, point, across(point), y(point.y));
      } else if (gapped.includes(line)) {
        drawMissing(pen, chart, line, point, across(point), top + 5 + 11 * gapped.indexOf(line));
      }
    }
    // A line's best point is labelled, or else its highest. The other values are in the tooltips and the table.
    const valued = chart.isCurve ? [] : points.filter(hasValue);
    const point = valued.find(({ best }) => best) ?? d3.greatest(valued.toReversed(), (each) => each.y);
    return point ? [{ name: line.name, text: labelOf(chart, point), x: across(point), y: y(point.y), best: point.best }] : [];
  });
  drawValues(group, spots, frame, guides);
  return bottom;
}

/**
 * Draws a row for each place, under its whole label, and returns where the plot ends below. If there is only one place,
 * the rows are the contestants, and need no legend.
 * @type {(group: Group, chart: Chart, top: number) => number}
 */
function drawRows(group, chart, top) {
  const entries = chart.lines.flatMap((line) => line.points.map((point) => ({ line, point })));
  const places = d3.groups(entries, ({ point }) => point.place);
  const rows = places.length > 1 ? places : d3.groups(entries, ({ line }) => (line.note ? `${line.name} (${line.note})` : line.name));
  const roomy = places.length <= MOST_ROOMY_ROWS;
  const start = 22 + (places.length > 1 ? drawLegend(group, chart, top) : write(group, places[0][0], 8, top, { bold: true }));
  const [x, ticks] = scaleFor(chart.y, extentOf(chart), [26, WIDTH - (roomy ? 96 : 20 + Math.min(80, 10 * chart.lines.length))]);
  const grid = group.append("g");
  let bottom = start;
  for (const [label, row] of rows) {
    bottom = write(group.append("g").attr("class", "place"), label, 8, bottom + 4) + (roomy ? 0 : LINE_HEIGHT);
    row.forEach(({ line, point }, i) => {
      bottom += roomy ? LINE_HEIGHT : 0;
      const pen = inColourOf(group, line.name);
      const y = bottom - 8;
      pen.append("path").attr("d", `M12 ${y}H${x(point.y) ?? WIDTH - 24 - widthOf(point.missing)}`).attr("stroke", "currentColor").attr("stroke-opacity", 0.3).attr("stroke-dasharray", "1 2");
      if (hasValue(point)) {
        if (point.low < point.high) drawErrorBar(pen, `M${x(point.low)} ${y - 2.5}v5v-2.5H${x(point.high)}v-2.5v5`);
        drawPoint(pen, chart, line, point, x(point.y), y);
        // The value follows a short bar, but stays by its marker on a long one.
        const reach = x(point.high ?? point.y) - x(point.y);
        if (roomy) drawValue(pen, labelOf(chart, point), x(point.y) + (reach < 50 ? Math.max(15, reach + 5) : 15), y + 5, "start");
      } else {
        drawMissing(pen, chart, line, point, WIDTH - 10 - (roomy ? 0 : (i % 8) * 10), y);
        if (roomy) pen.append("text").attr("x", WIDTH - 19).attr("y", y + 5).attr("text-anchor", "end").attr("fill", "currentColor").text(point.missing);
      }
    });
  }
  drawAxis(grid, d3.axisTop, x, ticks, chart.y, bottom + 4 - start).attr("transform", `translate(0 ${start})`);
  group.append("text").attr("x", d3.mean(x.range())).attr("y", bottom + 20).attr("text-anchor", "middle").text(nameOf(chart.y));
  return bottom + 26;
}
