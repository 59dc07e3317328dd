// Runs in a review's HTML file, before seek.js: it sorts and filters the list, and opens scorecards.
const element = document.querySelector("dialog > div");
const form = document.querySelector(".filters");
const body = document.querySelector(".reviewed tbody");
const counter = document.querySelector("[data-size]");
const size = Number(counter.dataset.size);
const rows = document.getElementById("rows").textContent.split("<tr>").slice(1).map((row) => {
  const at = row.indexOf("<td>");
  return { cells: row.slice(at), ...JSON.parse(row.slice(0, at)) };
});
const wordsOf = (row) => {
  row.words ??= Object.assign(document.createElement("tr"), { innerHTML: row.cells }).textContent.toLowerCase();
  return row.words;
};
let start = 0;

const draw = () => {
  const { agent = "", week = "", show = "", sort, search } = Object.fromEntries(new FormData(form));
  const words = search.trim().toLowerCase();
  const fits = (each) =>
    ["", each.agent].includes(agent) && ["", each.week].includes(week) && ["", ...each.shows].includes(show) &&
    (!words || wordsOf(each).includes(words));
  const found = rows.filter(fits).sort((a, b) => a.places[sort] - b.places[sort]);
  const page = found.slice(start, start + size);
  body.innerHTML = page.map((each) => `<tr>${each.cells}</tr>`).join("");
  counter.textContent = found.length ? `${start + 1}–${start + page.length} / ${found.length}` : counter.dataset.none;
  counter.previousElementSibling.disabled = !start;
  counter.nextElementSibling.disabled = start + size >= found.length;
};
const filter = () => {
  start = 0;
  draw();
};

const openCard = async (number) => {
  const packs = document.querySelectorAll("[data-cards]");
  const each = Number(packs[0].dataset.cards);
  const bytes = Uint8Array.from(atob(packs[Math.floor(number / each)].textContent), (byte) => byte.charCodeAt(0));
  const cards = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  element.innerHTML = cards[number % each];
  element.parentElement.showModal();
  element.parentElement.scrollTop = 0;
};

element.parentElement.addEventListener("close", () => element.replaceChildren());
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("click", ({ target }) => {
  const { action, entry, step, agent } = target.closest("[data-action]")?.dataset ?? {};
  if (action === "open") openCard(Number(entry));
  if (action === "page") {
    start += size * Number(step);
    draw();
  }
  if (action === "agent") {
    if (form.elements.agent) form.elements.agent.value = agent;
    filter();
    document.getElementById("list").scrollIntoView();
  }
});
draw();
