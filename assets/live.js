// Runs in the panel of a practice call, after jobs.js.
const box = () => document.querySelector("#line textarea");

// A line leaves the box once it is safe in the call. Whatever was typed after it stays.
let taken;
const takeLine = () => {
  const call = element.querySelector("[data-said]");
  if (!call || call.dataset.once === taken) return;
  taken = call.dataset.once;
  const typed = box().value.trimStart();
  if (typed.startsWith(call.dataset.said)) ringtrue.setLine(typed.slice(call.dataset.said.length).trimStart());
  ringtrue.heard?.();
};

// The line that a page opens with was spoken before.
let spoken;
const speak = () => {
  const line = element.querySelector("[data-speak]");
  if (!line || line.dataset.speak === spoken) return;
  spoken = line.dataset.speak;
  if (ringtrue.handsFree?.on()) return;
  if (!ringtrue.drawn || !document.querySelector("#voice input").checked || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(ringtrue.sound.utterance(line.textContent, line.lang));
};

// These buttons go when they are pressed, and the focus would fall to the top of the page.
let wantsFocus;
const onClick = ({ target }) => {
  wantsFocus = Boolean(target.closest("[data-action][data-event=select], #live [data-action]"));
};
window.addEventListener("click", onClick, true);
const focus = (frames = 60) => {
  if (!wantsFocus) return;
  if (!box().offsetParent) return frames && requestAnimationFrame(() => focus(frames - 1));
  wantsFocus = false;
  box().focus({ preventScroll: true });
  box().scrollIntoView({ block: "center" });
};

watch("value", () => {
  takeLine();
  speak();
  focus();
});
