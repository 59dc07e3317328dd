"""A Pipecat voice bot that Ringtrue can phone. Copy it, and put in your own three services.

    pip install -r requirements.txt      # of this folder, in an environment of its own
    python -m piper.download_voices en_US-john-medium
    python pipecat_bot.py en_US-john-medium.onnx
    ringtrue simulate --scenario finance-card-bill --language en \\
        --agent twilio+http://127.0.0.1:8765/twiml

The transport, the turn-taking and the interruptions are Pipecat's. It hears nothing and says fixed
lines, so its grade means nothing. Pipecat is under the BSD licence, and Piper under the GPL-3.0.
"""

import argparse
import asyncio

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.services.settings import STTSettings, TTSSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.services.tts_service import TTSService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner
from piper import PiperVoice

LINES = [
    "Hi, it's Jo from Alder Bank, about your card bill.",
    "It's due on Friday, and you can pay it in the app.",
    "I'll text you the details now, okay?",
    "All right, thanks, bye now.",
]

app = FastAPI()


class FixedWords(SegmentedSTTService):
    """Stands in for speech to text."""

    def __init__(self):
        super().__init__(settings=STTSettings(model=None, language=None), ttfs_p99_latency=0.3)

    async def run_stt(self, audio):
        yield frames.TranscriptionFrame("Okay.", "customer", "")


class FixedLines(FrameProcessor):
    """Stands in for a model that takes `think` seconds. It hangs up after its last line."""

    def __init__(self, think):
        super().__init__()
        self._think, self._lines = think, list(LINES)

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frame, direction)
        elif self._lines:
            await asyncio.sleep(self._think)
            await self.push_frame(frames.TTSSpeakFrame(self._lines.pop(0)))
            if not self._lines:
                await self.push_frame(frames.EndWorkerFrame(), FrameDirection.UPSTREAM)


class StoredSpeech(TTSService):
    """Stands in for text to speech, with lines that Piper spoke at the start."""

    def __init__(self):
        settings = TTSSettings(model=None, voice=None, language=None)
        super().__init__(settings=settings, push_start_frame=True, push_stop_frames=True)

    async def run_tts(self, text, context_id):
        for piece in app.state.speech[text]:
            sound, rate = piece.audio_int16_bytes, piece.sample_rate
            yield frames.TTSAudioRawFrame(sound, rate, 1, context_id=context_id)


@app.post("/twiml")
async def twiml(request: Request):
    stream = f'<Stream url="{request.url_for("call")}"/>'
    return Response(f"<Response><Connect>{stream}</Connect></Response>", media_type="text/xml")


@app.websocket("/ws")
async def call(socket: WebSocket, think: float = 0):
    await socket.accept()
    _, start = await parse_telephony_websocket(socket)
    # With auto_hang_up, Pipecat would tell the real Twilio to end a call that it never had.
    no_twilio = TwilioFrameSerializer.InputParams(auto_hang_up=False)
    serializer = TwilioFrameSerializer(start["stream_id"], start["call_id"], params=no_twilio)
    params = FastAPIWebsocketParams(
        audio_in_enabled=True, audio_out_enabled=True, serializer=serializer
    )
    transport = FastAPIWebsocketTransport(socket, params)
    turns = LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(),
        user_turn_strategies=UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy()]),
    )
    user, assistant = LLMContextAggregatorPair(LLMContext(), user_params=turns)
    services = [FixedWords(), user, FixedLines(think), StoredSpeech()]
    worker = PipelineWorker(Pipeline([transport.input(), *services, transport.output(), assistant]))

    @transport.event_handler("on_client_disconnected")
    async def hung_up(*_):
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("voice", help="a Piper voice's .onnx file")
    parser.add_argument("--port", type=int, default=8765)
    given = parser.parse_args()
    voice = PiperVoice.load(given.voice)
    app.state.speech = {line: list(voice.synthesize(line)) for line in LINES}
    uvicorn.run(app, host="127.0.0.1", port=given.port)
