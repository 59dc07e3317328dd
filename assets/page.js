// What only the browser can do: clicks inside our HTML, local times, downloads, and what a reload keeps.
window.ringtrue = {
  panel(element, trigger, watch) {
    element.addEventListener("click", (event) => {
      const button = event.target.closest("[data-action]");
      if (!button) return;
      if (button.dataset.confirm && (event.detail > 1 || !confirm(button.dataset.confirm))) return;
      trigger(button.dataset.event ?? "click", { ...button.dataset });
    });
    let shown;
    this.localiseTimes(element); // a tab that is opened late starts with its value
    watch("value", () => {
      this.localiseTimes(element);
      const card = element.querySelector("[data-key]");
      if (card && card.dataset.key !== shown && "reveal" in card.dataset) {
        card.scrollIntoView({ behavior: "smooth", block: "start" });
      }
      shown = card?.dataset.key;
    });
  },

  drawnValue(field) {
    return field.defaultValue ?? ([...field.options].find((each) => each.defaultSelected) ?? field.options[0]).value;
  },

  isEdited(field) {
    return field.value !== this.drawnValue(field);
  },

  callInView() {
    return document.querySelector("#live .live")?.dataset.entry ?? "none";
  },

  setLine(words) {
    const box = document.querySelector("#line textarea");
    box.value = words;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  },

  // Spoken words that the call did not take.
  keepUnsent(words) {
    const typed = document.querySelector("#line textarea").value;
    if (words && !typed.includes(words)) this.setLine(`${typed} ${words}`.trim());
  },

  localiseTimes(element) {
    for (const time of element.querySelectorAll("[data-at]")) {
      const at = new Date(1000 * time.dataset.at);
      const parts = { Y: at.getFullYear(), m: at.getMonth() + 1, d: at.getDate(), H: at.getHours(), M: at.getMinutes() };
      const form = time.dataset.form.replace(" %Z", "");
      time.textContent = form.replace(/%(.)/g, (_, part) => String(parts[part]).padStart(2, "0"));
    }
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

  signedIn() {
    return document.querySelector(".signed-in b")?.textContent ?? "";
  },

  // The next person at this browser gets none of these drafts.
  forgetDrafts() {
    this.drawn = false;
    sessionStorage.clear();
  },

  startOver() {
    this.forgetDrafts();
    location.reload();
  },

  // Once the page is drawn: back to the tab and the line that it had before a reload.
  arrive(token) {
    const name = this.signedIn();
    if ((sessionStorage.getItem("ringtrue-name") ?? name) !== name) return this.startOver();
    for (const storage of [sessionStorage, localStorage]) storage.setItem("ringtrue-name", name);
    // A sound file cannot be asked for with a header. In a Space's frame, only such a cookie is kept.
    const framed = location.protocol === "https:" ? "SameSite=None; Secure; Partitioned" : "SameSite=Strict";
    document.cookie = `ringtrue-${location.port}=${token}; path=/; ${framed}`;
    document.querySelectorAll("audio").forEach((audio) => audio.load());
    const { line, tab } = JSON.parse(sessionStorage.getItem("ringtrue-left")) ?? {};
    const said = [...document.querySelectorAll("#live .agent .bubble")].at(-1)?.textContent;
    if (line && line.trim() !== said && !document.querySelector("#line textarea").value) this.setLine(line);
    if (tab && tab !== "practise") document.getElementById(`${tab}-button`)?.click();
    this.drawn = true;
  },
};

addEventListener("pagehide", () => {
  if (!ringtrue.drawn) return;
  const tab = document.querySelector("[role=tab][aria-selected=true]")?.dataset.tabId;
  sessionStorage.setItem("ringtrue-left", JSON.stringify({ line: document.querySelector("#line textarea")?.value, tab }));
});

addEventListener("click", (event) => {
  const { target, isTrusted } = event;
  const tab = target.closest("[data-tab]")?.dataset.tab;
  if (tab) document.getElementById(`${tab}-button`)?.click();
  const signOut = target.closest(".signed-in a");
  if (!signOut) return;
  if (isTrusted && !confirm(signOut.dataset.confirm)) return event.preventDefault();
  ringtrue.forgetDrafts();
  localStorage.removeItem("ringtrue-name");
});

// A browser's windows share one sign-in, so this one would go on under somebody else's name.
addEventListener("storage", ({ key, newValue }) => {
  const name = ringtrue.signedIn();
  if (key !== "ringtrue-name" || !name || newValue === name) return;
  if (newValue === null) document.querySelector(".signed-in a").click();
  else ringtrue.startOver();
});

// Gradio's dropdown opens on any key but Escape, a moment later, and so after Tab has left it.
const passesDropdown = (event) => {
  if (["Tab", "Shift"].includes(event.key) && event.target.matches?.("[role=combobox]")) event.stopPropagation();
};
addEventListener("keydown", passesDropdown, true);

// Gradio says nothing when a sign-in has run out. A reload asks for it, and keeps what was typed.
{
  const fetched = window.fetch.bind(window);
  window.fetch = async (...request) => {
    const response = await fetched(...request).catch((error) => {
      ringtrue.cutOff ||= error.name !== "AbortError";
      throw error;
    });
    if (response.status === 401 && ringtrue.drawn) {
      ringtrue.cutOff = true;
      location.reload();
    }
    return response;
  };
}
