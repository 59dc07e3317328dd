// The server stores what is typed. What it was not there to take is kept here, over the reload.
{
  const NAME = "ringtrue-drafts";
  const typedIn = new Set();
  const drafts = JSON.parse(sessionStorage.getItem(NAME)) ?? {};
  const boxOf = (id) => document.querySelector(`#${id} textarea`);

  addEventListener("input", ({ target }) => {
    const block = target.matches("textarea") && target.closest(".draft");
    if (block) typedIn.add(block.id);
  });

  addEventListener("pagehide", () => {
    if (!ringtrue.drawn) return;
    if (ringtrue.cutOff) {
      for (const id of typedIn) if (boxOf(id)) drafts[id] = boxOf(id).value;
    }
    sessionStorage.setItem(NAME, JSON.stringify(drafts));
  });

  // Gradio builds a box only when its tab and its fold have been opened.
  const observer = new MutationObserver(() => putBack());
  const putBack = () => {
    for (const [id, words] of Object.entries(drafts)) {
      const box = boxOf(id);
      if (!box) continue;
      delete drafts[id];
      setTimeout(() => {
        box.value = words;
        box.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
    if (!Object.keys(drafts).length) observer.disconnect();
  };
  addEventListener("ringtrue-drawn", () => {
    observer.observe(document.body, { childList: true, subtree: true });
    putBack();
  });
}
