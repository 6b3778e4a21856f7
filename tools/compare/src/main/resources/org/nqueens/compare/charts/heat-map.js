/**
 * Draws a line's points as a grid of colours, names its best points, and returns where it ends below.
 * @type {(group: Group, chart: Chart, top: number) => number}
 */
function drawHeatMap(group, chart, top) {
  const [line] = chart.lines;
  const start = write(group, line.name, 8, top) + 6;
  const frame = { left: 78, right: WIDTH - 22, top: start, bottom: start + PLOT_HEIGHT };
  const [width, height] = [(frame.right - frame.left) / chart.x.ticks.length, PLOT_HEIGHT / chart.rows.ticks.length];
  const [across, up] = [chart.x, chart.rows].map((axis) => ({ ...axis, log: false, isEven: false }));
  const [x] = scaleFor({ ...across, isEven: true }, [], [frame.left + width / 2, frame.right - width / 2]);
  const [y] = scaleFor({ ...up, isEven: true }, [], [frame.bottom - height / 2, frame.top + height / 2]);
  const bottom = drawAxes(group, frame, [across, x, across.ticks], [up, y, up.ticks]);

  const values = line.points.filter(hasValue).map((point) => point.y);
  const [share, ticks] = scaleFor(chart.y, values, [0, 1]);
  const cells = group.append("g").selectAll("rect").data(d3.sort(line.points, (point) => point.best)).join("rect")
    .attr("class", (point) => (point.best ? "cell best" : "cell")).attr("x", (point) => x(point.x) - width / 2).attr("y", (point) => y(point.row) - height / 2)
    .attr("width", width).attr("height", height).attr("fill", (point) => (hasValue(point) ? d3.interpolateViridis(share(point.y)) : "transparent"));
  cells.append("title").text((point) => tooltip(chart, line, point));
  cells.filter((point) => point.best).attr("stroke", "#e8112d").attr("stroke-width", 3);
  line.points.filter(isBound).forEach((point) => drawValue(group, ">", x(point.x), y(point.row) + 5, "middle"));

  const key = share.copy().range([frame.left, frame.right - 20]);
  group.append("g").selectAll("rect").data(d3.range(frame.left, frame.right - 20, 4)).join("rect").attr("x", (left) => left).attr("y", bottom + 4)
    .attr("width", 4.5).attr("height", 10).attr("fill", (left) => d3.interpolateViridis(share(key.invert(left))));
  drawAxis(group, d3.axisBottom, key, ticks, chart.y, 10).attr("transform", `translate(0 ${bottom + 14})`);
  const best = line.points.filter((point) => point.best);
  const others = best.length > 1 ? `, and ${asCount(best.length - 1)} more` : "";
  return best.length ? write(group, `Best on this map, in red: ${labelOf(chart, best[0])}, at ${best[0].place}${others}`, 8, bottom + 38, { bold: true }) : bottom + 36;
}
