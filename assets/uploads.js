// Runs in the Score tab's list, after jobs.js. Gradio refuses every file when one is too large,
// so those are taken out before it looks, and named in the list.
const small = (files) => {
  const most = Number(element.querySelector("[data-most-bytes]")?.dataset.mostBytes ?? Infinity);
  const kept = new DataTransfer();
  const names = [];
  for (const file of files) file.size > most ? names.push(file.name) : kept.items.add(file);
  if (names.length) trigger("oversize", { names });
  return kept.files;
};
const sift = (event) => {
  const input = event.target.closest?.("#files")?.querySelector("input[type=file]");
  const given = (event.dataTransfer ?? event.target).files;
  if (!input || !given) return;
  const kept = small(given);
  if (kept.length === given.length) return;
  event.preventDefault();
  event.stopPropagation();
  input.files = kept;
  if (kept.length) input.dispatchEvent(new Event("change", { bubbles: true }));
};
document.addEventListener("change", sift, true);
document.addEventListener("drop", sift, true);
