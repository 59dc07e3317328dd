// Runs in each panel that can show a job. Gradio gives it `element`, `trigger` and `watch`.
ringtrue.panel(element, trigger, watch);

// The first click may have redrawn the panel, so the second would press some other button.
const secondClick = (event) => {
  const button = event.target.closest("[data-action]");
  if (event.detail > 1 && button && button.dataset.action !== "page") event.stopPropagation();
};
element.addEventListener("click", secondClick, true);

let followed, lost;
const shownJob = () => element.querySelector("[data-follow]");
const follow = () => {
  const job = shownJob();
  if (job && job.dataset.follow !== followed) {
    trigger("follow", { ...job.closest("[data-entry]")?.dataset });
  }
  followed = job?.dataset.follow;
};
watch("value", follow);
follow();

// Progress ends without a word when the server goes away, so ask for it again on its return.
setInterval(async () => {
  if (!shownJob()) return;
  const reached = await fetch("gradio_api/app_id").then((reply) => reply.ok, () => false);
  element.querySelector(".offline")?.toggleAttribute("hidden", reached);
  if (reached && lost) {
    followed = undefined;
    follow();
  }
  lost = !reached;
}, 2000);
