// Runs in the Speak button's panel. One click starts recording, and the next sends it.
const STORE = "ringtrue-spoken";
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
    reader.onload = () => send({ entry, sound: reader.result.split("base64,")[1] });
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

// The sound is kept here, over a reload, until a server has dealt with it.
const spokenSoFar = () => Number(document.querySelector("#live .live")?.dataset.spoken ?? 0);
const send = (turn) => {
  trigger("submit", turn);
  sessionStorage.setItem(STORE, JSON.stringify({ ...turn, after: spokenSoFar() }));
};
const forget = async () => {
  const kept = sessionStorage.getItem(STORE);
  const reached = kept && (await fetch("gradio_api/app_id").then((reply) => reply.ok, () => false));
  if (reached && kept === sessionStorage.getItem(STORE)) sessionStorage.removeItem(STORE);
};
const resend = () => {
  const kept = JSON.parse(sessionStorage.getItem(STORE));
  if (!kept) return;
  if (!ringtrue.drawn) return setTimeout(resend, 200);
  sending = kept.entry === ringtrue.callInView() && kept.after === spokenSoFar();
  if (sending) trigger("submit", kept);
  else sessionStorage.removeItem(STORE);
};
resend();

// Hanging up waits until what was spoken is in the call, or has been refused.
ringtrue.heard = () => {
  const wanted = hangingUp;
  sending = hangingUp = false;
  forget();
  if (wanted) document.querySelector("#hang-up").click();
};
const onClick = (event) => {
  const leaves = event.target.closest("#dial, [data-action=retry]");
  const hangsUp = event.target.closest("#hang-up");
  if (!leaves && !hangsUp && !event.target.closest("[role=tab]")) return;
  if (leaves && recording() && !confirm(button().dataset.discard)) return event.stopPropagation();
  if (opening || (leaves && recording())) discarding = true;
  finish();
  hangingUp = Boolean(sending && !leaves && (hangsUp || hangingUp));
  if (hangsUp && sending) event.stopPropagation();
};
window.addEventListener("click", onClick, true);
window.addEventListener("beforeunload", (event) => recording() && event.preventDefault());
