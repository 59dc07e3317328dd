// Runs in a panel with `data-form` forms, after jobs.js. A button sends its form's fields.
// A form whose name starts with `draft` keeps what was typed through a redraw and a reload.
{
  const values = (form) => JSON.stringify(Object.fromEntries(new FormData(form)));
  // Only these are the visitor's word. Another window may have changed the rest since they were drawn.
  const edited = (form) => {
    const fields = [...form.elements].filter((field) => field.name && ringtrue.isEdited(field));
    return JSON.stringify(Object.fromEntries(fields.map((field) => [field.name, field.value])));
  };
  const stored = (form) => `ringtrue-${form.dataset.form}`;
  const context = () => element.querySelector("[data-review]")?.dataset.review;

  const restore = () => {
    // Only a redraw shows that the server has had them.
    for (const name of sent) sessionStorage.removeItem(name);
    sent.clear();
    for (const form of element.querySelectorAll("[data-form]")) {
      const draft = JSON.parse(sessionStorage.getItem(stored(form)));
      if (!form.querySelector("[type=search]:focus")) form.reset();
      for (const field of draft ? form.elements : []) {
        if (field.name in draft && field.type !== "hidden") field.value = draft[field.name];
      }
      const unsaved = Boolean(draft) && edited(form) !== "{}";
      if (!unsaved) sessionStorage.removeItem(stored(form));
      const details = form.closest("details");
      if (details) details.open = unsaved || opened.has(form.dataset.form);
    }
  };
  const [opened, sent] = [new Set(), new Set()];
  watch("value", restore);
  restore();

  element.addEventListener("input", ({ target: { form } }) => {
    if (!form?.dataset.form?.startsWith("draft")) return;
    sent.delete(stored(form));
    sessionStorage.setItem(stored(form), edited(form));
  });
  element.addEventListener("change", ({ target: { form } }) => {
    if (form?.dataset.change) trigger("click", { action: form.dataset.change, fields: values(form), review: context() });
  });
  element.addEventListener("submit", (event) => event.preventDefault());
  const addFields = ({ target }) => {
    const details = target.closest("summary")?.parentElement;
    const name = details?.querySelector("[data-form]")?.dataset.form;
    if (name) details.open ? opened.delete(name) : opened.add(name);
    const button = target.closest("[data-action]");
    if (!button) return;
    if (context()) button.dataset.review = context();
    if (button.dataset.to) document.getElementById(button.dataset.to)?.scrollIntoView({ behavior: "smooth" });
    if (!button.form?.dataset.form) return;
    button.dataset.fields = values(button.form);
    button.dataset.edited = edited(button.form);
    sent.add(stored(button.form));
  };
  element.addEventListener("click", addFields, true);
}
