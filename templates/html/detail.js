// One case: its line in the list, and what opens under it.

function caseElement(row, open) {
  const slash = row.key.indexOf("/") + 1;
  const summary = element(
    "summary", "",
    element("span", `badge ${row.category.tone}`, row.category.name),
    element("code", "key", element("span", "", row.key.slice(0, slash)), row.key.slice(slash)),
    element("span", "aside", row.span && row.category.name !== "skipped" && spanText(row.span)),
    row.note && element("span", "note", row.note),
    comparing && element("span", "answers", row.answers.map(answerLine)),
  );
  const details = element("details", "case", summary);
  const fill = () => details.childElementCount === 1 && details.append(caseBody(row));
  details.addEventListener("toggle", fill);
  details.open = open;
  if (open) fill();
  return details;
}

function spanText({ time, devices }) {
  return [devices.length > 0 && `dev ${devices.join(",")}`, duration(time)].filter(Boolean).join(" · ");
}

function answerLine(answer, index) {
  return element(
    "span", `answer ${answer?.tone ?? "quiet"}`,
    element("small", "", page.runs[index].label),
    element("b", "", answer?.outcome ?? "not in this run"), " ", element("code", "", answer?.code),
    answer?.cause && answer.cause !== "code" && !["crashed", "timed-out"].includes(answer.outcome) && ` (${answer.cause})`,
  );
}

function caseBody(row) {
  const link = element("a", "link", "Link to this case");
  link.href = linkTo(row);
  const summary = row.answers.find((answer) => answer?.summary)?.summary;
  const panes = row.answers.map((answer, index) => answer && pane(answer, page.runs[index].label));
  return element("div", "body", summary && element("p", "", summary), panes, link);
}

function pane(answer, label) {
  const { source = [], calls = [], calls_made: made = null, output = "", rerun = "", mismatch = null } = answer.evidence ?? {};
  const part = (title, content) => element("div", "", element("h3", "", title), content);
  const block = (lines) => element("pre", "block", lines.map((line) => element("span", "", line || " ")));
  const place = `${answer.file}:${answer.line}`;
  const returned = answer.code && ["The call returned ", element("code", "", answer.code), ". "];
  return element(
    "div", `pane ${answer.tone}`,
    comparing && element("b", "", label),
    answer.message && element("p", "message", answer.message),
    source.length > 0
      ? part(place, sourceBlock(source, answer.line))
      : element("p", "", returned, "Written at ", element("code", "", place), "."),
    mismatch?.picture && part(mismatchTitle(mismatch), pictureElement(mismatch.picture)),
    calls.length > 0 && part(made ? `The last ${calls.length} of ${made} calls, oldest first` : "Calls, oldest first", block(calls)),
    output && part("The runtime printed", block(output.trimEnd().split("\n"))),
    rerun && part(["Run it again", copyButton(rerun)], block([rerun])),
  );
}

function sourceBlock(source, marked) {
  return element("pre", "block source", source.map(({ line, text }) => {
    const node = element("span", line === marked ? "here" : "", text);
    node.dataset.line = line;
    return node;
  }));
}

function copyButton(text) {
  if (!navigator.clipboard) return null;
  const button = element("button", "copy", "Copy");
  button.addEventListener("click", () => navigator.clipboard.writeText(text).then(
    () => (button.textContent = "Copied"),
    () => (button.textContent = "The browser refused"),
  ));
  return button;
}

function mismatchTitle({ buffer, wrong_bytes, offset }) {
  return `Buffer ${buffer}: ${counted(wrong_bytes, "wrong byte")}, the first at offset ${numbers.format(offset)}`;
}

const CELLS = new Map([
  ["X", ["wrong", "wrong"]],
  ["!", ["stray", "written, but must not be"]],
  ["o", ["written", "written and right"]],
  [".", ["untouched", "untouched"]],
]);

function pictureElement({ rows: lines, cell_width, cell_height }) {
  const shape = (tag, attributes) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  };
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
  const size = Math.max(3, Math.min(14, 560 / columns, 240 / lines.length));
  const svg = shape("svg", {
    class: "picture", role: "img", "aria-label": "Where the buffer is wrong",
    viewBox: `0 0 ${columns} ${lines.length}`, width: Math.floor(size) * columns,
  });
  lines.forEach((line, y) => [...line].forEach((cell, x) => {
    if (CELLS.has(cell)) svg.append(shape("rect", { class: CELLS.get(cell)[0], x, y, width: 0.88, height: 0.88 }));
  }));
  const used = [...CELLS].filter(([cell]) => lines.some((line) => line.includes(cell)));
  const scale = `a cell is ${counted(cell_width, "byte")} by ${counted(cell_height, "row")}`;
  const legend = used.map(([, [className, meaning]]) => element("span", className, meaning));
  return [svg, element("p", "legend", legend, element("span", "", scale))];
}
