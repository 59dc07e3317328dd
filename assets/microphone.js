// Runs in the Speak button's panel. One click starts recording, and the next sends it.
let recorder, opening, discarding, sending, hangingUp;
const button = () => element.querySelector("button");
const recording = () => recorder?.state === "recording";
const draw = () => button()?.setAttribute("aria-pressed", String(recording()));
watch("value", draw);

const start = async () => {
  let stream;
  [opening, discarding] = [true, false];
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch (error) {
    return trigger("blocked", { missing: error.name === "NotFoundError" });
  } finally {
    opening = false;
  }
  const release = () => stream.getTracks().forEach((track) => track.stop());
  if (discarding) return release();
  window.speechSynthesis?.cancel();
  recorder = new MediaRecorder(stream, { audioBitsPerSecond: 32000 });
  const limit = setTimeout(finish, 1000 * button().dataset.seconds);
  const entry = ringtrue.callInView();
  recorder.ondataavailable = ({ data }) => {
    clearTimeout(limit);
    release();
    draw();
    if (discarding) return;
    const reader = new FileReader();
    reader.onload = () => trigger("submit", { entry, sound: reader.result.split("base64,")[1] });
    reader.readAsDataURL(data);
  };
  recorder.start();
  draw();
};
const finish = () => {
  if (!recording()) return;
  sending = !discarding;
  recorder.stop();
};
element.addEventListener("click", () => (recording() ? finish() : opening || start()));

// Hanging up waits until what was spoken is in the call, or has been refused.
ringtrue.heard = () => {
  const wanted = hangingUp;
  sending = hangingUp = false;
  if (wanted) document.querySelector("#hang-up").click();
};
const onClick = (event) => {
  const leaves = event.target.closest("#dial, [data-action=retry]");
  const hangsUp = event.target.closest("#hang-up");
  if (!leaves && !hangsUp && !event.target.closest("[role=tab]")) return;
  if (opening || (leaves && recording())) discarding = true;
  finish();
  hangingUp = Boolean(sending && !leaves && (hangsUp || hangingUp));
  if (hangsUp && sending) event.stopPropagation();
};
window.addEventListener("click", onClick, true);
