// Search, filters, export and the theme. Every page can be read without this script.
// Text from the specification enters the page only as text nodes.
"use strict";

const MOST_MATCHES = 40;
const FIRST_ROWS = 200;
const THEME_KEY = "aslkit-theme";
// Tests far outnumber what they are about, and repeat its name. ASL's own names get 1.
const HANDICAPS = { unit: 0, decision: 0, clause: 0.5, state: 0.5, test: 3 };
const html = document.documentElement;

// These two come before the first paint, so that nothing flashes.
html.classList.add("with-script");
withStorage((storage) => {
  if (storage.getItem(THEME_KEY)) html.dataset.theme = storage.getItem(THEME_KEY);
});

document.addEventListener("DOMContentLoaded", () => {
  setUpTheme(document.getElementById("theme"));
  setUpSearch(document.getElementById("search"));
  document.querySelectorAll("[data-filtered]:has(.filters)").forEach(setUpFilters);
  document.querySelectorAll("#export").forEach(setUpExport);
  document.querySelectorAll(".source .long").forEach(setUpFold);
  document.querySelectorAll(".picture").forEach(centreOnThisUnit);
  document.querySelectorAll(".source").forEach(setUpLineKeys);
  // The keyboard must be able to scroll these.
  document.querySelectorAll(".prose :is(pre, table)").forEach((it) => (it.tabIndex = 0));
  rememberOpenDetails([...document.querySelectorAll("details")]);
  openTarget();
  addEventListener("hashchange", openTarget);
});

function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    // A browser may deny storage to a page from a folder. The choice then lasts for one page.
  }
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function wordsOf(query) {
  return query.toLowerCase().split(/\s+/).filter(Boolean);
}

function figure(number) {
  return number.toLocaleString("en");
}

function setUpTheme(button) {
  button.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    html.dataset.theme = (html.dataset.theme ?? system) === "dark" ? "light" : "dark";
    withStorage((storage) => storage.setItem(THEME_KEY, html.dataset.theme));
  });
}

// Search

function setUpSearch(input) {
  const box = input.parentElement;
  const [popup, list, status] = [".popup", "#matches", "[role=status]"].map((selector) =>
    box.querySelector(selector),
  );
  let loading;
  let chosen = 0;

  function show(open) {
    popup.hidden = !open;
    input.ariaExpanded = String(open);
    if (!open) input.removeAttribute("aria-activedescendant");
  }

  function choose(index) {
    const options = list.children;
    input.removeAttribute("aria-activedescendant");
    if (!options.length) return;
    options[chosen]?.setAttribute("aria-selected", "false");
    chosen = (index + options.length) % options.length;
    options[chosen].setAttribute("aria-selected", "true");
    options[chosen].scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[chosen].id);
  }

  async function update() {
    const entries = await (loading ??= loadEntries());
    const words = wordsOf(input.value);
    const found = entries && words.length ? search(entries, words) : [];
    list.replaceChildren(...found.slice(0, MOST_MATCHES).map((it, n) => option(it, n, words)));
    status.textContent = entries ? tally(found.length) : "assets/search.js is missing.";
    show(words.length > 0 && document.activeElement === input);
    choose(0);
  }

  input.addEventListener("focus", update);
  input.addEventListener("input", update);
  input.addEventListener("blur", () => show(false));
  input.addEventListener("keydown", async (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Enter" && !event.isComposing) {
      await loading; // A quick typist gets here before the entries do.
      list.children[chosen]?.click();
    } else if (event.key === "Escape" && !input.value) {
      input.blur();
    }
  });
  // Without this, pressing on a match would close the list before the click.
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
    if (event.target.matches("input, select")) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}

// The entries can be megabytes, so they load on first use. Gives null if they cannot.
function loadEntries() {
  return new Promise((resolve) => {
    const onload = () => resolve(globalThis.aslkitSearchEntries.map(toEntry));
    const src = `${html.dataset.root}assets/search.js`;
    document.head.append(element("script", { src, onload, onerror: () => resolve(null) }));
  });
}

function toEntry([kind, name, description, address, more]) {
  const text = `${kind} ${name} ${description} ${more}`.toLowerCase();
  return { kind, name, description, address, text, key: name.toLowerCase() };
}

// Every word must be somewhere in an entry. The closer they are to its name, the earlier it comes.
function search(entries, words) {
  const rank = ({ key, kind }) => {
    const parts = key.split(/[-_]/);
    const distance = (word) =>
      key === word ? 0 : parts.includes(word) ? 2 : key.includes(word) ? 4 : 8;
    return words.reduce((sum, word) => sum + distance(word), HANDICAPS[kind] ?? 1);
  };
  return entries
    .filter((entry) => words.every((word) => entry.text.includes(word)))
    .map((entry) => ({ entry, rank: rank(entry) }))
    .sort((a, b) => a.rank - b.rank || a.entry.key.length - b.entry.key.length)
    .map(({ entry }) => entry);
}

function tally(count) {
  if (count > MOST_MATCHES) return `The best ${MOST_MATCHES} of ${figure(count)} matches`;
  return count === 1 ? "1 match" : `${count || "No"} matches`;
}

function option(entry, index, words) {
  const href = html.dataset.root + entry.address;
  return element(
    "a",
    { id: `match-${index}`, href, role: "option", tabIndex: -1 },
    element("span", { className: "id" }, ...marked(entry.name, words)),
    element("span", { className: "tag" }, entry.kind),
    element("small", {}, ...marked(excerpt(entry.description, words), words)),
  );
}

// A clause is long, so start near the first word that was found in it.
function excerpt(text, words) {
  const lower = text.toLowerCase();
  const first = words.map((word) => lower.indexOf(word)).find((at) => at >= 0) ?? 0;
  const start = first > 60 ? first - 30 : 0;
  return (start ? "…" : "") + text.slice(start, start + 160);
}

function marked(text, words) {
  const literals = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pieces = text.split(new RegExp(`(${literals.join("|")})`, "i"));
  return pieces.map((piece, index) => (index % 2 ? element("mark", {}, piece) : piece));
}

// Filters and export

function setUpFilters(region) {
  const controls = [...region.querySelectorAll(".filters [name]")];
  const [query, ...choices] = controls;
  const rows = [...region.querySelectorAll("[data-row]")];
  const texts = rows.map((row) => row.textContent.toLowerCase());
  const more = element("button", { type: "button", className: "more" });

  function apply(limit) {
    const words = wordsOf(query.value);
    const wanted = choices.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    let found = 0;
    rows.forEach((row, index) => {
      const matches =
        wanted.every(([name, value]) => row.dataset[name].split("\n").includes(value)) &&
        words.every((word) => texts[index].includes(word));
      if (row.hidden === matches) row.hidden = !matches;
      found += matches;
      row.classList.toggle("later", matches && found > limit);
    });
    region.querySelector("output").value = `${figure(found)} of ${figure(rows.length)}`;
    more.textContent = `Show all ${figure(found)}`;
    more.hidden = found <= limit;
  }

  readAddress(controls);
  region.querySelector(".filters").addEventListener("input", () => {
    apply(FIRST_ROWS);
    remember({ showsAll: false });
    writeAddress(controls);
  });
  more.addEventListener("click", () => {
    const next = region.querySelector(".later a");
    apply(Infinity);
    remember({ showsAll: true });
    next?.focus();
  });
  apply(history.state?.showsAll ? Infinity : FIRST_ROWS);
  region.append(more);
  region.classList.add("ready");
}

function readAddress(controls) {
  const given = new URLSearchParams(location.search);
  for (const control of controls.filter(({ name }) => given.has(name))) {
    const value = given.get(control.name);
    // A saved link to the failures must show none once they are fixed, and not everything.
    if (control.options && ![...control.options].some((it) => it.value === value)) {
      control.add(new Option(value, value));
    }
    control.value = value;
    control.hidden = false;
  }
}

function writeAddress(controls) {
  const address = new URL(location.href);
  const set = controls.filter(({ value }) => value);
  address.search = new URLSearchParams(set.map(({ name, value }) => [name, value]));
  history.replaceState(history.state, "", address);
}

// Each row carries its line of CSV, already quoted and made safe for a spreadsheet.
function setUpExport(link) {
  link.addEventListener("click", () => {
    const rows = [...document.querySelectorAll("[data-csv]:not([hidden])")];
    const lines = [link.dataset.heading, ...rows.map((row) => row.dataset.csv)];
    const file = new Blob(["\ufeff", ...lines.map((line) => `${line}\r\n`)], { type: "text/csv" });
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(file);
  });
}

// Going back

// A browser restores the scroll position, which is right only if the same rows are showing.
function remember(changes) {
  history.replaceState({ ...history.state, ...changes }, "");
}

function rememberOpenDetails(all) {
  const open = history.state?.open;
  if (open?.length === all.length) all.forEach((details, index) => (details.open = open[index]));
  const save = () => remember({ open: all.map((details) => details.open) });
  document.addEventListener("click", (event) => event.target.closest("a") && save());
}

// Parts of a unit's page

// Tab visits every name. The arrows go by lines, and Escape leaves the source.
function setUpLineKeys(source) {
  source.addEventListener("keydown", (event) => {
    const line = event.target.closest("li[id]");
    const next = {
      ArrowUp: line?.previousElementSibling?.firstChild,
      ArrowDown: line?.nextElementSibling?.firstChild,
      Escape: document.getElementById("after-source"),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}

function setUpFold(line) {
  const ariaLabel = `Show the whole of line ${line.firstChild.textContent}`;
  const button = element("button", { type: "button", ariaLabel, ariaExpanded: "false" });
  button.addEventListener("click", () => {
    button.ariaExpanded = String(!line.classList.toggle("folded"));
  });
  line.classList.add("folded");
  line.querySelector("code").after(button);
}

function centreOnThisUnit(picture) {
  const [frame, unit] = [picture, picture.querySelector(".this")].map((it) =>
    it.getBoundingClientRect(),
  );
  picture.scrollLeft = unit.x + unit.width / 2 - (frame.x + frame.width / 2);
}

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const isAround = target?.id !== "documentation";
  const details = isAround ? target?.closest("details") : target.querySelector("details");
  if (details) details.open = true;
}
