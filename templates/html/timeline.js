// A lane for each device, with a mark for each case that ran on it.

const LANE = 20;
const LABELS = 46;
const AXIS = 16;

/** Returns a function that draws the timeline with the given rows picked out. */
function makeTimeline(section, onChoose) {
  const ran = rows.filter((row) => row.span?.devices.length > 0 && row.category.name !== "skipped");
  if (ran.length === 0) return () => {};
  section.hidden = false;
  const canvas = section.querySelector("canvas");
  const devices = new Set(page.runs[0].devices);
  let end = 1e-6;
  for (const { span } of ran) {
    end = Math.max(end, span.start + span.time);
    span.devices.forEach((device) => devices.add(device));
  }
  const lanes = new Map([...devices].sort((a, b) => a - b).map((device, lane) => [device, lane]));
  canvas.style.height = `${lanes.size * LANE + AXIS}px`;
  let picked = rows;
  /** For each lane and each pixel of it, the most urgent case that was running then. */
  let pixels = [];

  function place(some, width) {
    const cells = Array.from(lanes, () => new Array(width));
    for (const row of some) {
      if (!row.span || row.category.name === "skipped") continue;
      const least = row.category.tone === "good" ? 1 : 3;
      const from = Math.min(width - least, Math.floor((row.span.start / end) * width));
      const to = Math.min(width, Math.max(from + least, Math.floor(((row.span.start + row.span.time) / end) * width)));
      for (const device of row.span.devices) {
        for (let x = from; x < to; x++) cells[lanes.get(device)][x] ??= row;
      }
    }
    return cells;
  }

  function draw() {
    const theme = getComputedStyle(canvas);
    const colour = (name) => theme.getPropertyValue(`--${name}`);
    const width = Math.max(3, canvas.clientWidth - LABELS);
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `11px ${theme.fontFamily}`;
    for (const [device, lane] of lanes) {
      pen.fillStyle = colour("sunk");
      pen.fillRect(LABELS, lane * LANE, width, LANE - 4);
      pen.fillStyle = colour("soft");
      pen.fillText(`dev ${device}`, 0, lane * LANE + 12);
    }
    for (const [share, align] of [[0, "left"], [0.5, "center"], [1, "right"]]) {
      pen.textAlign = align;
      pen.fillText(share ? duration(end * share) : "0", LABELS + width * share, lanes.size * LANE + 11);
    }
    const paint = (cells, alpha) => {
      pen.globalAlpha = alpha;
      cells.forEach((cellsOfLane, lane) => cellsOfLane.forEach((row, x) => {
        pen.fillStyle = colour(`${row.category.tone}-fill`);
        pen.fillRect(LABELS + x, lane * LANE, 1, LANE - 4);
      }));
    };
    if (picked.length < rows.length) paint(place(ran, width), 0.18);
    pixels = place(picked, width);
    paint(pixels, 1);
  }

  const pointedAt = (event) => pixels[Math.floor(event.offsetY / LANE)]?.[Math.floor(event.offsetX) - LABELS];
  canvas.addEventListener("pointermove", (event) => {
    const row = pointedAt(event);
    canvas.style.cursor = row ? "pointer" : "";
    if (row) section.querySelector("#pointed").textContent = visible(`${row.category.name}: ${row.key}`);
  });
  canvas.addEventListener("click", (event) => pointedAt(event) && onChoose(pointedAt(event)));
  addEventListener("resize", draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  return (some) => {
    picked = some;
    draw();
  };
}
