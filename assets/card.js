// Runs in each scorecard's panel, after jobs.js.
const revision = () => element.querySelector("[data-revision]")?.dataset.revision;
const fields = () => [...element.querySelectorAll(".mend select, .mend textarea")];
const draftName = () => `ringtrue-correction-${revision()}`;

// A correction that is not yet saved outlives a redraw and a reload, and goes with any button.
let opened;
const restoreDraft = () => {
  const details = element.querySelector(".mend");
  if (!details) return;
  const draft = JSON.parse(sessionStorage.getItem(draftName()));
  if (!draft) details.querySelector("form").reset();
  else fields().forEach((field, n) => field.value === draft[n] || (field.value = draft[n]));
  details.open = Boolean(draft) || opened === revision();
};
watch("value", restoreDraft);
restoreDraft();
element.addEventListener("input", ({ target }) => {
  if (!target.closest(".mend")) return;
  sessionStorage.setItem(draftName(), JSON.stringify(fields().map((field) => field.value)));
});
const addDraft = ({ target }) => {
  const summary = target.closest(".mend summary");
  if (summary) opened = summary.parentElement.open ? undefined : revision();
  const button = target.closest("[data-action]");
  if (!button) return;
  button.dataset.drawn = revision();
  button.dataset.draft = sessionStorage.getItem(draftName()) ?? "";
};
element.addEventListener("click", addDraft, true);

// The server names the revision that it has replaced, and its draft is then done with.
watch("value", () => {
  const saved = element.querySelector("[data-saved]")?.dataset.saved;
  if (saved) sessionStorage.removeItem(`ringtrue-correction-${saved}`);
});
