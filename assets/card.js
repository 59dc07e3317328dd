// Runs in each scorecard's panel, after jobs.js.
const card = () => element.querySelector("[data-revision]")?.dataset ?? {};
const fields = () => [...element.querySelectorAll(".mend select, .mend textarea")];
const draftName = () => `ringtrue-correction-${card().entry}`;
const draft = () => JSON.parse(sessionStorage.getItem(draftName()));

// A correction that is not yet saved outlives a redraw and a reload, and goes with any button.
// Only what was edited is kept, since the rest of the call may change meanwhile.
const keepDraft = () => {
  const edits = fields().map((field) => (ringtrue.isEdited(field) ? field.value : null));
  if (edits.every((edit) => edit === null)) sessionStorage.removeItem(draftName());
  else sessionStorage.setItem(draftName(), JSON.stringify({ revision: card().revision, edits }));
};
let opened;
const restoreDraft = () => {
  // The server names the revision that it has replaced, and its draft is then done with.
  if (draft()?.revision === card().saved) sessionStorage.removeItem(draftName());
  const details = element.querySelector(".mend");
  if (!details) return;
  const edits = draft()?.edits.length === fields().length ? draft().edits : [];
  fields().forEach((field, n) => {
    const words = edits[n] ?? ringtrue.drawnValue(field);
    if (field.value !== words) field.value = words;
  });
  keepDraft();
  details.open = Boolean(draft()) || opened === card().revision;
};
watch("value", restoreDraft);
restoreDraft();
element.addEventListener("input", ({ target }) => target.closest(".mend") && keepDraft());
const addDraft = ({ target }) => {
  const summary = target.closest(".mend summary");
  if (summary) opened = summary.parentElement.open ? undefined : card().revision;
  const button = target.closest("[data-action]");
  if (!button) return;
  button.dataset.drawn = card().revision;
  button.dataset.draft = draft() && fields().length ? JSON.stringify(fields().map((field) => field.value)) : "";
};
element.addEventListener("click", addDraft, true);
