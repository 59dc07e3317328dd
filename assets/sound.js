// Sound in and out of the browser: the microphone as 16 kHz samples, and the customer's voice.
{
  const RATE = 16000;
  // Some browsers give a microphone only at their own rate, so each sample is a mean of theirs.
  const WORKLET = `registerProcessor("microphone", class extends AudioWorkletProcessor {
    piece = new Int16Array(1024); filled = 0; sum = 0; count = 0; due = 0;
    process([[samples = new Float32Array(128)]]) {
      for (const sample of samples) {
        this.sum += sample;
        this.count += 1;
        if (this.due + ${RATE} < sampleRate) { this.due += ${RATE}; continue; }
        const mean = 32767 * Math.max(-1, Math.min(1, this.sum / this.count));
        for (this.due += ${RATE}; this.due >= sampleRate; this.due -= sampleRate) {
          this.piece[this.filled++] = mean;
          if (this.filled === this.piece.length) { this.port.postMessage(this.piece.slice()); this.filled = 0; }
        }
        this.sum = this.count = 0;
      }
      return true;
    }
  })`;
  const START_SECONDS = 4; // for the browser's voice

  const voiceFor = (language) => {
    const tag = (voice) => voice.lang.replace("_", "-");
    const speaks = language === "zh" ? /^(cmn|zh(?!-(HK|MO|yue)))/ : /^en/;
    const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => speaks.test(tag(voice)));
    // Some voices send the text to their maker, so one on this device comes first.
    const rank = (voice) => 2 * voice.localService + ["zh-CN", "en-US"].includes(tag(voice));
    return voices.sort((a, b) => rank(b) - rank(a))[0];
  };
  window.speechSynthesis?.getVoices(); // the first call only starts to load them

  const utterance = (text, language) => {
    const words = new SpeechSynthesisUtterance(text);
    words.lang = language === "zh" ? "zh-CN" : "en-US";
    if (voiceFor(language)) words.voice = voiceFor(language);
    return words;
  };

  // Both players call `on.start`, and then `on.end` with the share that was played, or `on.fail`.
  const playWords = ({ text, language, seconds }, on) => {
    const words = utterance(text, language);
    let began, reached, done;
    const finish = (report, ...values) => {
      if (done) return;
      done = true;
      clearTimeout(watchdog);
      speechSynthesis.cancel();
      report(...values);
    };
    // Not every voice says which word it is at.
    const share = () => (began ? (reached ?? Math.min((performance.now() - began) / 1000 / seconds, 0.95)) : 0);
    // A voice may never start, or never say that it has ended.
    let watchdog = setTimeout(() => finish(on.fail), 1000 * START_SECONDS);
    words.onstart = () => {
      if (done) return;
      began = performance.now();
      clearTimeout(watchdog);
      watchdog = setTimeout(() => finish(on.end, 1), 1000 * (2 * seconds + START_SECONDS));
      on.start();
    };
    words.onboundary = ({ name, charIndex }) => name === "word" && (reached = (charIndex + 1) / text.length);
    words.onend = () => finish(began ? on.end : on.fail, 1);
    words.onerror = () => (began ? finish(on.end, share()) : finish(on.fail));
    speechSynthesis.speak(words);
    return { words, stop: () => finish(on.end, share()), duck() {} };
  };

  const playSound = (context, { sound, rate }, on) => {
    const samples = new Int16Array(Uint8Array.from(atob(sound), (byte) => byte.charCodeAt(0)).buffer);
    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    const [source, volume] = [new AudioBufferSourceNode(context, { buffer }), new GainNode(context)];
    source.connect(volume).connect(context.destination);
    const began = context.currentTime;
    const finish = (share) => {
      if (!source.onended) return;
      source.onended = null;
      source.stop();
      on.end(share);
    };
    source.onended = () => finish(1);
    source.start();
    on.start();
    return {
      stop: () => finish((context.currentTime - began) / buffer.duration),
      duck: (lower) => volume.gain.setTargetAtTime(lower ? 0.3 : 1, context.currentTime, 0.03),
    };
  };

  // Call it in a click: browsers allow sound only after one.
  const open = async (onSamples, onUnplugged) => {
    const context = new AudioContext();
    let stream;
    const close = () => {
      stream?.getTracks().forEach((track) => track.stop());
      if (context.state !== "closed") context.close();
    };
    try {
      stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, channelCount: 1 } });
      const script = URL.createObjectURL(new Blob([WORKLET], { type: "text/javascript" }));
      await context.audioWorklet.addModule(script).finally(() => URL.revokeObjectURL(script));
    } catch (error) {
      close();
      throw error;
    }
    const worklet = new AudioWorkletNode(context, "microphone", { channelCount: 1, channelCountMode: "explicit" });
    const filter = new BiquadFilterNode(context, { frequency: Math.min(7000, context.sampleRate / 2) });
    worklet.port.onmessage = ({ data }) => onSamples(data);
    context.createMediaStreamSource(stream).connect(filter).connect(worklet).connect(context.destination);
    stream.getAudioTracks()[0].onended = onUnplugged;
    return { close, play: (line, on) => (line.sound ? playSound(context, line, on) : playWords(line, on)) };
  };

  // A WAV file of these pieces, in base64.
  const wav = (pieces) => {
    const size = 2 * pieces.reduce((sum, piece) => sum + piece.length, 0);
    const chars = (...parts) => parts.map((part) => String.fromCharCode(...new Uint8Array(part.buffer))).join("");
    const format = chars(Uint32Array.of(16), Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16));
    return btoa(`RIFF${chars(Uint32Array.of(36 + size))}WAVEfmt ${format}data${chars(Uint32Array.of(size), ...pieces)}`);
  };

  ringtrue.sound = { open, utterance, voiceFor, wav };
}
