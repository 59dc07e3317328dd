// Runs in the hands-free panel. It streams the microphone, and plays what the server says to play.
const STORE = "ringtrue-hands-free";
const PIECES_BEFORE = 48; // of 64 ms: the server says that speech began only after it has
const MOST_PIECES = 680; // what the Speak button may send
const LAST_WORD_SECONDS = 8;
const CONNECT_SECONDS = 60;

let call; // while it is on
let shown = { state: "off" };
let note;

const part = (selector) => element.querySelector(selector);
const isTicked = (name) => Boolean(part(`[name=${name}]`)?.checked);
const draw = () => {
  if (!part(".hands-free")) return;
  const words = JSON.parse(part(".hands-free").dataset.words);
  const write = (selector, key, values = {}) => {
    const text = (words[key] ?? "").replace(/{(\w+)}/g, (_, name) => values[name] ?? "");
    if (part(selector).textContent !== text) part(selector).textContent = text;
  };
  part(".hands-free").dataset.state = shown.state;
  part(".switch").setAttribute("aria-pressed", String(Boolean(call)));
  write(".switch", call ? "stop" : "start");
  write(".floor", shown.state, shown);
  write(".note", note?.why, note);
};
watch("value", draw);
const show = (state) => draw((shown = state));
const tell = (why, problem) => draw((note = why && { why, problem }));
const send = (report) => call?.socket?.readyState === WebSocket.OPEN && call.socket.send(JSON.stringify(report));
const isRecording = () => Boolean(document.querySelector("#microphone [aria-pressed=true]"));

const start = async () => {
  const mine = (call = { press: String(Math.random()).slice(2, 12), kept: [] });
  tell();
  show({ state: "opening" });
  window.speechSynthesis?.cancel();
  try {
    mine.device = await ringtrue.sound.open((piece) => call === mine && stream(piece), () => stop("unplugged"));
  } catch (error) {
    return call === mine && end(`practise.microphone_${error.name === "NotFoundError" ? "missing" : "blocked"}`);
  }
  if (call !== mine) return mine.device.close();
  show({ state: "preparing" });
  mine.timer = setTimeout(() => end("unreachable"), 1000 * CONNECT_SECONDS);
  trigger("dial", { entry: ringtrue.callInView(), press: mine.press });
};

const connect = (answer) => {
  const [press, ticket] = (answer ?? "").split(" ");
  if (!call?.device || call.socket) return;
  if (press !== call.press) return end(); // the server has said why
  const mine = Object.assign(call, { ticket });
  const address = new URL(`hands-free?ticket=${ticket}`, location.href).href.replace(/^http/, "ws");
  mine.socket = Object.assign(new WebSocket(address), {
    onopen: () => clearTimeout(mine.timer, (mine.opened = true)),
    onmessage: ({ data }) => {
      const message = JSON.parse(data);
      if (call === mine) handlers[message.type](message);
    },
    onclose: () => call === mine && (mine.opened ? cutOff() : end("unreachable")),
  });
};

const stream = (piece) => {
  if (call.socket?.readyState !== WebSocket.OPEN || call.stopping) return;
  if (isRecording()) {
    piece.fill(0); // the Speak button has this turn
    call.player?.stop();
  }
  call.socket.send(piece);
  // Sound that the server did not listen to must not be sent to it later.
  const unheard = ["customer", "cutting_in"].includes(shown.state) && !shown.pending;
  if (unheard && !isTicked("headset")) call.kept = [];
  else call.kept.push(piece);
  call.kept.splice(0, call.kept.length - (shown.pending ? MOST_PIECES : PIECES_BEFORE));
};

const say = (line) => {
  const report = (type, share) => send({ type, line: line.line, share });
  const ended = (seconds) => {
    if (line.last && call) call.timer = setTimeout(hangUpUnlessBusy, 1000 * (LAST_WORD_SECONDS + seconds));
  };
  const unvoiced = (why) => {
    if (note?.why !== "voice_failed") tell(why);
    report("unvoiced");
    ended(line.seconds);
  };
  call.player?.stop();
  clearTimeout(call.timer);
  if (!line.sound && !ringtrue.sound.voiceFor(line.language)) return unvoiced("no_voice");
  call.player = call.device.play(line, {
    start: () => report("playing"),
    end: (share) => ended(0, report("played", share)),
    fail: () => unvoiced("voice_broke"),
  });
};

// The customer has hung up, and the trainee may say one last line.
const hangUpUnlessBusy = () => {
  if (!call) return;
  const busy = shown.pending || isRecording() || document.querySelector("#line textarea").value;
  if (busy) call.timer = setTimeout(hangUpUnlessBusy, 1000 * LAST_WORD_SECONDS);
  else document.querySelector("#hang-up").click();
};

const handlers = {
  say,
  state(state) {
    if (state.after !== shown.after) call.kept.splice(0, call.kept.length - (state.pending ? PIECES_BEFORE : 0));
    if (state.state !== "finishing") call.last = state;
    call.entry = ringtrue.callInView();
    call.player?.duck(state.speaking && state.state === "customer");
    if (!call.stopping) show(state);
  },
  hush({ line }) {
    call.player?.stop();
    send({ type: "played", line, share: 0 }); // in case it had not begun
  },
  news: () => trigger("news", { entry: ringtrue.callInView() }),
  voice_failed: ({ problem }) => tell("voice_failed", problem),
  unsent({ words, problem }) {
    ringtrue.keepUnsent(words);
    tell("unsent", problem);
  },
  ended({ why, problem }) {
    const { hangsUp, cause } = call;
    end(problem ? "failed" : (cause ?? why), problem);
    if (hangsUp) document.querySelector("#hang-up").click();
    else if (why !== "left") handlers.news();
  },
};

// The microphone goes off at once. The socket stays until the last words are in the call.
const stop = (cause, hangsUp = false) => {
  if (!call?.opened) return end(cause);
  call.hangsUp ||= hangsUp;
  if (call.stopping) return;
  Object.assign(call, { stopping: true, cause });
  call.player?.stop();
  call.device.close();
  send({ type: "stop", hang_up: hangsUp });
  show({ state: "finishing" });
};

const end = (why, problem) => {
  const over = call;
  call = undefined;
  over?.player?.stop();
  over?.device?.close();
  over?.socket?.close();
  clearTimeout(over?.timer);
  if (why && !["stopped", "hung_up", "over"].includes(why)) tell(why, problem);
  show({ state: "off" });
};

// When a socket goes, the server finishes the turn. In case the server went too, the page sends
// that sound again, after the reload that a restart brings. Sound cannot be masked, so then none is kept.
const keep = (why, sound) => {
  const { entry, ticket, last } = call;
  sessionStorage.setItem(STORE, JSON.stringify({ why, entry, ticket, after: last?.after, sound }));
};
const cutOff = () => {
  keep("lost", call.last?.pending && !call.last.masked ? ringtrue.sound.wav(call.kept) : undefined);
  end("lost");
  resend();
};
const resend = async () => {
  const kept = JSON.parse(sessionStorage.getItem(STORE));
  if (!kept) return;
  const server = ringtrue.drawn && (await fetch("gradio_api/app_id").then((reply) => reply.json()).catch(() => null));
  if (!server?.app_id) return setTimeout(resend, ringtrue.drawn ? 2000 : 200);
  // Sent from the old page, it would be cut off by the reload, and taken for delivered.
  if (server.app_id !== window.gradio_config.app_id) return location.reload();
  if (!call) tell(kept.why);
  trigger("resend", kept);
};
resend();
addEventListener("pagehide", () => call?.opened && ringtrue.drawn && keep("reloaded"));

element.addEventListener("click", ({ target, detail }) => {
  if (target.closest(".switch") && detail < 2) call ? stop() : start();
});
element.addEventListener("change", () => {
  trigger("choose", { pause: Number(part("select").value), headset: isTicked("headset"), browser_voice: isTicked("browser_voice") });
});
const onClick = (event) => {
  if (!call) return event.target.closest("#dial") && tell(); // the note was of the last call
  if (event.target.closest("#hang-up")) {
    if (call.opened) event.stopPropagation(); // it is pressed again when the call has ended here
    stop(undefined, true);
  } else if (event.target.closest("[role=tab]:not([data-tab-id=practise])")) {
    stop("left");
  }
};
window.addEventListener("click", onClick, true);

ringtrue.handsFree = { connect, on: () => Boolean(call), resent: () => sessionStorage.removeItem(STORE) };
