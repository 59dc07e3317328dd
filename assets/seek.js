// Runs wherever `element` can hold a scorecard: a clicked turn is played, and no more.
let watching;
element.addEventListener("click", ({ target }) => {
  const turn = target.closest("[data-seek]");
  if (!turn) return;
  const audio = element.querySelector("audio");
  const [start, end] = [Number(turn.dataset.seek), Number(turn.dataset.until) || Infinity];
  audio.currentTime = start;
  audio.play().catch(() => {}); // a pause before it has loaded rejects this
  clearInterval(watching);
  // `timeupdate` comes four times a second, which would let the next speaker's first word through.
  watching = setInterval(() => {
    const moved = audio.currentTime < start - 0.1 || audio.currentTime > end + 1.5;
    if (!moved && audio.currentTime >= end) audio.pause();
    if (moved || audio.paused) clearInterval(watching);
  }, 30);
});
