"""Each service's record, written to its maker's description, gives the same timed call."""

import json

import pytest

from calls import InputError
from calls.transcripts import read_record, read_text
from tests.support.transcript_forms import as_docx, codes, only, paste, said, save

# Who, what, from and to. The agent's second turn comes after a hold.
CALL = [
    (1, "Hello?", 0, 1),
    (0, "Hi, um, how can I help?", 2, 4),
    (0, "Sorry for the wait.", 62, 64),
    (1, "My bill.", 65, 66),
]
EXPECTED = [(("agent", "customer")[who], text, start, end) for who, text, start, end in CALL]
WORDS = [
    (who, word, start + (end - start) * n / count, start + (end - start) * (n + 1) / count)
    for who, text, start, end in CALL
    for count in [len(text.split())]
    for n, word in enumerate(text.split())
]


def each(make, items=CALL, scale=1, who=(0, 1)):
    return [make(w, text, s * scale, e * scale) for w, text, s, e in items if w in who]


def google_word(who, word, start, end):
    return {"word": word, "startTime": f"{start:.3f}s", "endTime": f"{end:.3f}s"}


def google_v2_word(who, word, start, end):
    times = {"start_offset": {"seconds": int(start), "nanos": start % 1 * 1e9}} if start else {}
    return {"word": word, "end_offset": f"{end:.3f}s", "speaker_label": str(who), **times}


def google_results(*lists, **more):
    return [{"alternatives": [{"words": words}], **more} for words in lists]


def iflytek_best(who, text, start, end):
    words = [{"cw": [{"w": word}, {"w": "other guess"}]} for word in [*text.split(), ""]]
    return {"st": {"bg": str(start), "ed": str(end), "rl": str(who + 1), "rt": [{"ws": words}]}}


def livekit_message(who, text, start, end):
    times = {"started_speaking_at": 1.7e9 + start, "stopped_speaking_at": 1.7e9 + end}
    role = ("assistant", "user")[who]
    return {"type": "message", "role": role, "content": [text], "metrics": times}


def genesys_phrase(who, text, start, end):
    times = {"startTimeMs": 1.7e12 + start, "duration": {"milliseconds": end - start}}
    side = ("internal", "external")[who]
    return {"participantPurpose": side, "text": text.lower(), "decoratedText": text, **times}


def scribe_channel(channel):
    word = lambda w, t, s, e: {"text": t, "start": s, "end": e, "type": "word"}  # noqa: E731
    noise = {"text": "(phone beeps)", "start": 30, "end": 31, "type": "audio_event"}
    return {"language_code": "eng", "words": [*each(word, WORDS, who=[channel]), noise]}


AWS_SPAN = lambda w, t, s, e: {"start_time": f"{s:.2f}", "end_time": f"{e:.2f}"}  # noqa: E731
LIVEKIT = [{"type": "agent_handoff"}, *each(livekit_message), {"type": "function_call"}]
TENCENT = "\n".join(
    each(lambda w, t, s, e: f"[{s // 60}:{s % 60}.000,{e // 60}:{e % 60}.000,{w}]  {t}")
)
GONG = [
    {
        "speakerId": str(900 + who),
        "sentences": each(lambda w, t, s, e: {"text": t, "start": s, "end": e}, part, 1000),
    }
    for who, part in [(1, CALL[:1]), (0, CALL[1:3]), (1, CALL[3:])]
]
RECORDS = {
    "aws with speakers apart": {
        "results": {
            "items": each(lambda *x: {"alternatives": [{"content": x[1]}], **AWS_SPAN(*x)}, WORDS),
            "speaker_labels": {
                "segments": each(lambda *x: {"speaker_label": f"spk_{x[0]}", **AWS_SPAN(*x)})
            },
        }
    },
    "google v1": {
        "response": {
            "results": google_results(each(google_word, WORDS), channelTag=1)
            + google_results(each(lambda *x: {"speakerTag": x[0] + 1, **google_word(*x)}, WORDS))
        }
    },
    "google channels": {
        "results": google_results(each(google_word, WORDS, who=[0]), channelTag=1)
        + google_results(each(google_word, WORDS, who=[1]), channelTag=2)
    },
    "google v2 batch": {
        "results": {
            "gs://b/a.wav": {
                "transcript": {
                    "results": google_results(
                        each(google_v2_word, WORDS[:4]), each(google_v2_word, WORDS[4:])
                    )
                }
            }
        }
    },
    "livekit report": {"job_id": "j", "events": [], "chat_history": {"items": LIVEKIT}},
    "livekit history": {"items": LIVEKIT},
    "azure batch": {
        "recognizedPhrases": each(
            lambda w, t, s, e: {
                "channel": w,
                "offsetInTicks": s,
                "durationInTicks": e - s,
                "nBest": [{"display": t}],
            },
            scale=10**7,
        )
    },
    "azure fast": {
        "phrases": each(
            lambda w, t, s, e: {
                "channel": 0,
                "speaker": w,
                "text": t,
                "offsetMilliseconds": s,
                "durationMilliseconds": e - s,
            },
            CALL[::-1],
            1000,
        )
    },
    "twilio": {
        "sentences": each(
            lambda w, t, s, e: {
                "media_channel": w + 1,
                "transcript": t,
                "start_time": str(s),
                "end_time": str(e),
            }
        )
    },
    "twilio from node": each(
        lambda w, t, s, e: {"mediaChannel": w + 1, "transcript": t, "startTime": s, "endTime": e}
    ),
    "gong": {
        "records": {"totalRecords": 1},
        "callTranscripts": [{"callId": "7", "transcript": GONG}],
    },
    "gong monologues": GONG,
    "tencent": {
        "Response": {
            "Data": {
                "ResultDetail": each(
                    lambda w, t, s, e: {
                        "FinalSentence": t,
                        "StartMs": s,
                        "EndMs": e,
                        "SpeakerId": w,
                    },
                    scale=1000,
                )
            }
        }
    },
    "tencent without detail": {"Response": {"Data": {"Result": TENCENT, "ResultDetail": None}}},
    "tencent text": TENCENT,
    "iflytek": {
        "content": {
            "orderResult": json.dumps(
                {
                    "lattice": each(
                        lambda *x: {"json_1best": json.dumps(iflytek_best(*x))}, scale=1000
                    )
                }
            )
        }
    },
    "iflytek fast": {
        "data": {
            "result": {"lattice": each(lambda *x: {"json_1best": iflytek_best(*x)}, scale=1000)}
        }
    },
    "iflytek older": {
        "ok": 0,
        "data": json.dumps(
            each(
                lambda w, t, s, e: {
                    "onebest": t,
                    "bg": str(s),
                    "ed": str(e),
                    "speaker": str(w + 1),
                },
                scale=1000,
            )
        ),
    },
    "volcengine": {
        "result": {
            "utterances": each(
                lambda w, t, s, e: {
                    "text": t,
                    "start_time": s,
                    "end_time": e,
                    "additions": {"speaker": str(w)},
                },
                scale=1000,
            )
        }
    },
    "alibaba": {
        "Result": {
            "Sentences": each(
                lambda w, t, s, e: {"Text": t, "BeginTime": s, "EndTime": e, "ChannelId": w},
                scale=1000,
            )
        }
    },
    "genesys": {"transcripts": [{"phrases": each(genesys_phrase, scale=1000)}]},
    "gladia": {
        "result": {
            "transcription": {
                "utterances": each(
                    lambda w, t, s, e: {"text": t, "start": s, "end": e, "speaker": w}
                )
            }
        }
    },
    "speechmatics": {
        "results": each(
            lambda w, t, s, e: {
                "start_time": s,
                "end_time": e,
                "alternatives": [{"content": t, "speaker": f"S{w}"}],
            },
            WORDS,
        )
    },
    "rev": {
        "monologues": each(
            lambda w, t, s, e: {
                "speaker": w,
                "elements": [{"value": t, "ts": s, "end_ts": e}, {"value": " "}],
            },
            WORDS,
        )
    },
    "scribe channels": {"transcripts": [scribe_channel(0), scribe_channel(1)]},
}


def timed(call):
    return [(turn.speaker, turn.text, turn.start, turn.end) for turn in call.turns]


@pytest.mark.parametrize("name", RECORDS)
def test_a_services_record_gives_its_turns_and_times(name):
    call = paste(RECORDS[name])
    assert timed(call) == EXPECTED
    assert set(codes(call)) <= {"agent_guessed"}


def teams_cue(pattern):
    names = ("Dana Whitlock", "Lee")
    times = lambda s, e: f"0:{s // 60}:{s % 60}.0 --> 0:{e // 60}:{e % 60}.90"  # noqa: E731
    return each(lambda w, t, s, e: pattern.format(times(s, e), names[w], t))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.vtt", "WEBVTT\n\n" + "\n\n".join(teams_cue("{}\n<v {}>{}</v>"))),
        ("a.txt", "\n".join(teams_cue("{}\n{}\n{}"))),
        ("a.docx", as_docx(["Weekly call", *teams_cue("{}\n{}\n{}")])),
    ],
    ids=["vtt", "txt", "docx"],
)
def test_teams_writes_times_without_their_zeros(tmp_path, name, content):
    call = only(save(tmp_path, name, content))
    assert timed(call) == [(*turn[:3], turn[3] + 0.09) for turn in EXPECTED]


def test_a_services_own_names_for_the_sides_need_no_guess():
    assert codes(paste(RECORDS["genesys"])) == []


def test_one_page_of_several_says_so():
    record = RECORDS["twilio"] | {"meta": {"next_page_url": "https://example.com/?Page=1"}}
    assert "cut_off" in codes(paste(record))


def test_an_address_is_kept_without_its_signature():
    source = "https://me:pw@example.com/calls/a.wav?sv=2024&sig=secret#t"
    assert (
        paste(RECORDS["azure batch"] | {"source": source}).source
        == "https://example.com/calls/a.wav"
    )


@pytest.mark.parametrize(
    "record",
    [
        {"id": "c1", "status": "ended", "endedReason": "customer-did-not-answer"},
        {"message": {"endedReason": "customer-busy", "artifact": {}, "call": {"id": "c1"}}},
        {"id": "c1", "artifact": {"messages": [{"role": "system", "message": "Be brief."}]}},
        {"call_id": "c1", "call_status": "not_connected", "disconnection_reason": "dial_failed"},
        {"call_id": "c1", "transcript": "N/A", "disconnection_reason": "dial_no_answer"},
        {"call": {"call_id": "c1", "transcript": "", "transcript_object": []}},
        {"data": {"conversation_id": "c1", "status": "done", "transcript": []}},
        {
            "call_id": "c1",
            "answered_by": "no-answer",
            "transcripts": [],
            "concatenated_transcript": "",
        },
    ],
)
def test_an_unanswered_call_is_a_call_with_no_turns(record):
    call = paste(record)
    assert (call.id, said(call)) == ("c1", [])


@pytest.mark.parametrize(
    "record",
    [
        {"conversation_id": "c1", "status": "processing", "transcript": []},
        {"id": "c1", "status": "ended", "endedReason": "customer-ended-call"},
    ],
)
def test_a_missing_transcript_is_not_an_unanswered_call(record):
    with pytest.raises(InputError, match="No turns were found"):
        read_record(record)


def test_errors_of_one_cause_can_be_counted():
    first, second = read_text('{"id": 1}\n{"id": 2}', name="a.jsonl")
    assert second.place.en == "a.jsonl: line 2"
    assert all(first.cause_in(language) == second.cause_in(language) for language in ("en", "zh"))
