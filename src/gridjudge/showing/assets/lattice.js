// Draws a lattice: bars on grid lines, with y growing upwards from the floor.
function drawBar([x, y, upright, role, solid]) {
  const [long, thick] = [CELL - 4, 10];
  const [width, height] = upright ? [thick, long] : [long, thick];
  const [across, up] = upright ? [x * CELL, (y + 0.5) * CELL] : [(x + 0.5) * CELL, y * CELL];
  const attributes = { x: across - width / 2, y: -up - height / 2, width, height, rx: 4, "data-bar": [x, y, upright ? "up" : "right"] };
  return svg("rect", { class: `bar ${role ?? ""} ${solid ? "solid" : ""}`, ...attributes }, svg("title", {}, `(${x},${y})`));
}

function drawGridLines(left, right, top, zoom) {
  const between = (low, high) => Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const numbered = (numbers) => numbers.filter((number) => numbers.length <= 25 || number % 5 === 0);
  const [xs, ys, size] = [between(left, right), between(0, top), { class: "ruler", "font-size": 11 * zoom }];
  const lines = [...xs.map((x) => `M${x * CELL} 0V${-top * CELL}`), ...ys.map((y) => `M${left * CELL} ${-y * CELL}H${right * CELL}`)];
  return [
    svg("path", { class: "grid-lines", d: lines.join("") }),
    svg("rect", { class: "tile wall", x: left * CELL - 8, y: 0, width: (right - left) * CELL + 16, height: 9 }),
    ...numbered(xs).map((x) => svg("text", { ...size, x: x * CELL, y: 10 + RULER * zoom / 2 }, x)),
    ...numbered(ys).map((y) => svg("text", { ...size, x: left * CELL - 10 - RULER * zoom / 2, y: -y * CELL }, y)),
  ];
}

function createLattice() {
  const [lines, bars] = [svg("g"), svg("g")];
  const picture = svg("svg", { class: "board", role: "img", "aria-label": word("lattice") }, lines, bars);
  const [tally, note] = [html("p", { class: "tally" }), html("p", { class: "note" })];

  function show(scene) {
    const [left, right, top, shown] = scene.lattice;
    const zoom = Math.max(1, Math.max(right - left, top) / 12);
    const margin = RULER * zoom + 12;
    lines.replaceChildren(...drawGridLines(left, right, top, zoom));
    bars.replaceChildren(...shown.map(drawBar));
    picture.setAttribute("viewBox", [left * CELL - margin, -top * CELL - 12 * zoom, (right - left) * CELL + margin + 12 * zoom, top * CELL + margin + 12 * zoom].join(" "));
    picture.style.maxWidth = `${(right - left) * 84 + margin}px`;
    tally.textContent = say(scene.tally);
  }

  return { picture, tally, note, show };
}

const createPicture = (scene) => (scene.lattice ? createLattice() : createBoard());

function drawBarSample(role) {
  const sample = svg("rect", { class: `bar ${role} ${["hit", "gone"].includes(role) ? "" : "solid"}`, x: 2, y: 15, width: 44, height: 18, rx: 6 });
  return svg("g", {}, sample);
}
