// The server stores what is typed. What it was not there to take, or may not have had yet, is kept
// here over a reload.
{
  const [NAME, FOLD] = ["ringtrue-drafts", "ringtrue-fold"];
  let fold = sessionStorage.getItem(FOLD); // that holds the box which was being typed in
  const drafts = JSON.parse(sessionStorage.getItem(NAME)) ?? {};
  const [typedIn, restored] = [new Set(), new Set()];
  const boxOf = (id) => document.querySelector(`#${id} textarea`);

  addEventListener("input", ({ target, isTrusted }) => {
    const block = isTrusted && target.closest(".draft");
    if (!block) return;
    typedIn.add(block.id);
    delete drafts[block.id];
  });

  addEventListener("pagehide", () => {
    if (!ringtrue.drawn) return;
    const typing = [...typedIn].find((id) => boxOf(id) === document.activeElement);
    for (const id of ringtrue.cutOff ? [] : restored) delete drafts[id];
    for (const id of typedIn) if (boxOf(id) && (ringtrue.cutOff || id === typing)) drafts[id] = boxOf(id).value;
    sessionStorage.setItem(NAME, JSON.stringify(drafts));
    sessionStorage.setItem(FOLD, (typing && boxOf(typing).closest(".gr-accordion")?.id) || "");
  });

  // Gradio builds a box only when it is first shown, and may then draw the stored text over ours.
  // So a draft is held in its box, and its fold open, until the visitor does something on that tab.
  const holding = setInterval(() => {
    if (fold && ringtrue.drawn) document.querySelector(`#${fold} > button:not(.open)`)?.click();
    for (const [id, words] of Object.entries(drafts)) {
      const box = ringtrue.drawn && boxOf(id);
      if (!box) continue;
      restored.add(id);
      if (box.value === words) continue;
      box.value = words;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (!Object.keys(drafts).length) clearInterval(holding);
  }, 200);
  const release = ({ target, isTrusted }) => {
    if (!isTrusted) return;
    fold = null;
    for (const id of restored) {
      if (!target.closest("[role=tabpanel]")?.contains(boxOf(id))) continue;
      restored.delete(id);
      typedIn.add(id);
      delete drafts[id];
    }
  };
  for (const kind of ["click", "keydown"]) addEventListener(kind, release, true);
}
