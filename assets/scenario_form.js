// Runs in the scenario form, after jobs.js. The server stores the form a moment after each change.
// What it has not had yet is kept here, over a redraw and a reload.
const NAME = "ringtrue-scenario-form";
const form = () => element.querySelector("form");
const boxes = (within = form()) => [...within.querySelectorAll("[name]")];
const isFilled = (part) => boxes(part).some((box) => box.value.trim());

const typed = () => {
  const outline = { concerns: [], details: [], angles: {}, lines: {} };
  for (const { name, value } of boxes()) {
    const path = name.split(".");
    const last = path.pop();
    path.reduce((part, step) => (part[step] ??= {}), outline)[last] = value.toWellFormed?.() ?? value;
  }
  return { key: form().dataset.key, start: outline.start ?? "", fields: JSON.stringify(outline) };
};

// Only this kind of call's fields show, and one empty pair after the last that is filled.
const arrange = () => {
  const scene = form().elements.scene.value;
  const inUse = (part) => isFilled(part) || part.contains(document.activeElement);
  for (const part of form().querySelectorAll("[data-scenes]")) {
    const applies = part.dataset.scenes.includes(scene);
    part.hidden = !applies && !inUse(part);
    part.querySelector(":scope > .stray")?.toggleAttribute("hidden", applies);
  }
  for (const group of form().querySelectorAll(".pairs")) {
    const pairs = [...group.querySelectorAll(".pair")];
    const last = pairs.findLastIndex(isFilled);
    pairs.forEach((pair, at) => (pair.hidden = at > last + 1 && !inUse(pair)));
  }
};

let sending;
const send = () => {
  clearTimeout(sending);
  sending = setTimeout(() => form() && trigger("input", typed()), 500);
};

element.addEventListener("input", ({ target }) => {
  const field = target.name.split(".")[0];
  for (const note of form().querySelectorAll(`.look-over[data-about="${field}"]`)) note.remove();
  const values = Object.fromEntries(boxes().map((box) => [box.name, box.value]));
  sessionStorage.setItem(NAME, JSON.stringify({ key: form().dataset.key, values, unsent: typed() }));
  arrange();
  send();
});
element.addEventListener("submit", (event) => event.preventDefault());
const markSent = () => sessionStorage.setItem(NAME, JSON.stringify({ ...JSON.parse(sessionStorage.getItem(NAME)), unsent: null }));
const addFields = ({ target }) => {
  const button = target.closest("[data-action]");
  if (!button) return;
  clearTimeout(sending);
  Object.assign(button.dataset, typed());
  markSent();
};
element.addEventListener("click", addFields, true);

const restore = () => {
  const kept = JSON.parse(sessionStorage.getItem(NAME));
  // Another window has closed the form that was being typed in here.
  if (ringtrue.drawn && kept?.unsent && kept.key !== form()?.dataset.key) {
    markSent();
    trigger("click", { action: "recover", ...kept.unsent });
  }
  if (!form()) return;
  if (kept?.key !== form().dataset.key) form().reset();
  else {
    for (const box of boxes()) if (box.value !== (kept.values[box.name] ?? box.value)) box.value = kept.values[box.name];
    send();
  }
  arrange();
};
watch("value", restore);
restore();
