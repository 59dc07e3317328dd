// What only the browser can do: clicks inside our HTML, sound, the microphone and downloads.
window.ringtrue = {
  panel(element, trigger, watch) {
    element.addEventListener("click", (event) => {
      const button = event.target.closest("[data-action]");
      if (!button || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
      trigger(button.dataset.event ?? "click", { ...button.dataset });
    });
    let shown;
    watch("value", () => {
      this.speak(element.querySelector("[data-speak]"));
      this.takeLine(element.querySelector("[data-said]"));
      const card = element.querySelector("[data-key]");
      if (card && card.dataset.key !== shown && "reveal" in card.dataset) {
        card.scrollIntoView({ behavior: "smooth", block: "start" });
      }
      shown = card?.dataset.key;
    });
  },

  // A line leaves the box once it is safe in the call. Whatever was typed after it stays.
  takeLine(call) {
    if (!call || call.dataset.once === this.taken) return;
    this.taken = call.dataset.once;
    const box = document.querySelector("#line textarea");
    const typed = box.value.trimStart();
    if (!typed.startsWith(call.dataset.said)) return;
    box.value = typed.slice(call.dataset.said.length).trimStart();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  },

  speak(line) {
    if (!line || line.dataset.speak === this.spoken) return;
    this.spoken = line.dataset.speak;
    if (!document.querySelector("#voice input").checked || !window.speechSynthesis) return;
    const utterance = new SpeechSynthesisUtterance(line.textContent);
    utterance.lang = line.lang === "zh" ? "zh-CN" : "en-US";
    // Some voices send the text to their maker, so one on this device comes first.
    const local = speechSynthesis.getVoices().find((v) => v.localService && v.lang === utterance.lang);
    if (local) utterance.voice = local;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  },

  // One click starts recording, and the next sends it.
  async record(button, trigger) {
    if (this.recorder?.state === "recording") return this.recorder.stop();
    if (this.opening) return;
    this.opening = true;
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    } catch (error) {
      return trigger("submit", { problem: error.name === "NotFoundError" ? "missing" : "blocked" });
    } finally {
      this.opening = false;
    }
    window.speechSynthesis?.cancel();
    const recorder = (this.recorder = new MediaRecorder(stream, { audioBitsPerSecond: 32000 }));
    const limit = setTimeout(() => recorder.stop(), 1000 * button.dataset.seconds);
    recorder.ondataavailable = ({ data }) => {
      clearTimeout(limit);
      stream.getTracks().forEach((track) => track.stop());
      button.setAttribute("aria-pressed", "false");
      const reader = new FileReader();
      reader.onload = () => trigger("submit", { sound: reader.result.split("base64,")[1] });
      reader.readAsDataURL(data);
    };
    recorder.start();
    button.setAttribute("aria-pressed", "true");
  },

  async download(file) {
    if (!file?.name) return;
    const packed = new Blob([Uint8Array.from(atob(file.gzip), (byte) => byte.charCodeAt(0))]);
    const content = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = file.name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },

  useLanguage(language) {
    document.documentElement.lang = language;
    localStorage.setItem("ringtrue-language", language);
  },

  toggleTheme() {
    const dark = document.body.classList.toggle("dark");
    localStorage.setItem("ringtrue-theme", dark ? "dark" : "light");
  },

  // Applies the theme of the last visit, and returns its language.
  restore() {
    const theme = localStorage.getItem("ringtrue-theme");
    if (theme) document.body.classList.toggle("dark", theme === "dark");
    return localStorage.getItem("ringtrue-language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");
  },
};
