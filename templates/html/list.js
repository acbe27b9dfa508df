// Search, filters and paging. The address's fragment holds them, so that every view has a link.

const FIRST_ROWS = 40;
const MORE_ROWS = 400;
/** How many failures at the top start open. */
const OPEN_ROWS = comparing ? 0 : 2;

const [tools, search, count, clear, list, more, filters, grid] =
  ["tools", "search", "count", "clear", "list", "more", "filters", "grid"].map((id) => document.getElementById(id));
const drawTimeline = makeTimeline(document.getElementById("timeline"), (row) => (location.hash = linkTo(row)));

let view = new URLSearchParams();
let matching = rows;

function searchable(row) {
  const told = (answer) => answer && `${answer.outcome} ${answer.code} ${answer.message} ${answer.summary}`;
  return (row.searchable ??= `${row.key} ${row.category.name} ${row.note} ${row.answers.map(told).join(" ")}`.toLowerCase());
}

function select() {
  if (view.has("case")) {
    const key = view.get("case");
    return rows.filter((row) => row.key === key);
  }
  const only = view.getAll("only");
  const api = view.has("api") && view.get("api") + "/";
  const words = (view.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  return rows.filter((row) =>
    (only.length === 0 || only.includes(row.category.name)) &&
    (!api || row.key.startsWith(api)) &&
    words.every((word) => searchable(row).includes(word)));
}

function append(limit) {
  const from = list.querySelectorAll(".case").length;
  const opens = (row, index) => matching.length === 1 || (from + index < OPEN_ROWS && row.category.tone === "bad");
  list.append(...matching.slice(from, from + limit).map((row, index) => caseElement(row, opens(row, index))));
  const left = matching.length - from - limit;
  more.hidden = left <= 0;
  more.textContent = left > MORE_ROWS ? `Show ${MORE_ROWS} more of ${numbers.format(left)}` : `Show the other ${left}`;
}

function render() {
  matching = select();
  const narrowed = view.toString() !== "";
  const all = counted(rows.length, "case");
  count.textContent = narrowed ? `${numbers.format(matching.length)} of ${all}` : all;
  clear.hidden = !narrowed;
  for (const chip of filters.children) chip.setAttribute("aria-pressed", view.getAll("only").includes(chip.dataset.only));
  for (const line of grid.tBodies[0].rows) line.classList.toggle("chosen", line.dataset.api === view.get("api"));
  list.replaceChildren(...(matching.length > 0 ? [] : [element("p", "empty", "No case matches.")]));
  append(FIRST_ROWS);
  drawTimeline(matching);
}

/** Applies a change to the view. If the view was of a single case, it goes back to the list. */
function change(edit) {
  view.delete("case");
  edit();
  history.replaceState(null, "", `#${view}`);
  render();
}

function readAddress() {
  view = new URLSearchParams(location.hash.slice(1));
  search.value = view.get("q") ?? "";
  render();
  if (view.has("case")) tools.scrollIntoView({ block: "nearest" });
}

search.addEventListener("input", () => change(() => (search.value ? view.set("q", search.value) : view.delete("q"))));
clear.addEventListener("click", () => change(() => {
  view = new URLSearchParams();
  search.value = "";
}));
more.addEventListener("click", () => append(MORE_ROWS));
filters.addEventListener("click", (event) => {
  const name = event.target.closest("button")?.dataset.only;
  if (!name) return;
  change(() => {
    const chosen = new Set(view.getAll("only"));
    if (!chosen.delete(name)) chosen.add(name);
    view.delete("only");
    chosen.forEach((each) => view.append("only", each));
  });
});
grid.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  change(() => {
    view = new URLSearchParams({ api: button.closest("tr").dataset.api });
    if (button.dataset.only) view.set("only", button.dataset.only);
    search.value = "";
  });
  tools.scrollIntoView({ block: "nearest" });
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});
addEventListener("hashchange", readAddress);

tools.hidden = false;
readAddress();
