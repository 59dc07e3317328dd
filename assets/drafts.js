// The server stores what is typed. What it was not there to take is kept here, over the reload.
{
  const NAME = "ringtrue-drafts";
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
    for (const id of ringtrue.cutOff ? typedIn : []) if (boxOf(id)) drafts[id] = boxOf(id).value;
    for (const id of ringtrue.cutOff ? [] : restored) delete drafts[id];
    sessionStorage.setItem(NAME, JSON.stringify(drafts));
  });

  // Gradio builds a box only when it is first shown, and may then draw the stored text over ours.
  // So a draft is held in its box until the visitor does something on that tab.
  const holding = setInterval(() => {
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
  const release = ({ target }) => {
    for (const id of restored) {
      if (!target.closest("[role=tabpanel]")?.contains(boxOf(id))) continue;
      restored.delete(id);
      typedIn.add(id);
      delete drafts[id];
    }
  };
  for (const kind of ["click", "keydown"]) addEventListener(kind, release, true);
}
