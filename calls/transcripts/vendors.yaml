# Other tools' JSON. The first entry whose `turns` and `text` are both found reads the record.
#
# A path is keys and list positions joined by dots. `*` is every item of a list, and `|` separates
# paths to try in turn. Below a `*`, `parent` is the item that a turn came from, and `part` its
# position. A camelCase key also finds its snake_case, a path goes on into a string that holds JSON,
# and `list` is a file that is only a list.
#   speaker:    of several paths, the first that tells two parties apart is used
#   per_second: the unit of the times, which no vendor states in the file
#   pieces:     turns (the default), segments to join into turns, or words
#   requires:   a path that must be there too, where `turns` alone would match another tool
#   skips:      each `type` of entry that is not speech
#   repeats:    a word may be listed again, and its last copy counts
#   roles:      what the service's own names for the sides mean
#   speaker_by_time: spans that name the speakers, where the words do not
#   next_page:  set if the file is one page of several
#   fillers_kept, drops_fillers: where a file says so, or that the service does so by default

retell:
  turns: transcript_object|transcript_with_tool_calls|scrubbed_transcript_with_tool_calls
  speaker: role
  text: content
  start: words.0.start
  end: words.-1.end

# `duration` is documented in seconds and sent in milliseconds, so it is not used.
vapi:
  turns: artifact.messages|messages
  speaker: role
  text: message
  start: secondsFromStart
  span_ms: [time, endTime]
  id: call.id

elevenlabs:
  turns: transcript
  speaker: role
  text: message
  start: time_in_call_secs

bland:
  turns: transcripts
  speaker: user
  text: text
  requires: call_id

aws_call_analytics:
  turns: Transcript|Segments.*.Transcript
  speaker: ParticipantRole|ParticipantId
  names: [Participants, ParticipantId, ParticipantRole]
  text: Content
  start: BeginOffsetMillis
  end: EndOffsetMillis
  per_second: 1000
  pieces: segments
  id: JobName|CustomerMetadata.ContactId

aws_transcribe:
  turns: results.audio_segments
  speaker: channel_label|speaker_label
  text: transcript
  start: start_time
  end: end_time
  pieces: segments
  id: jobName

aws_transcribe_words:
  turns: results.channel_labels.channels.*.items|results.items
  speaker: part|channel_label|speaker_label
  speaker_by_time: results.speaker_labels.segments
  text: alternatives.0.content
  start: start_time
  end: end_time
  pieces: words
  id: jobName

deepgram:
  turns: results.utterances
  speaker: channel|speaker
  text: transcript
  start: start
  end: end
  pieces: segments
  id: metadata.request_id
  drops_fillers: true

deepgram_words:
  turns: results.channels.*.alternatives.0.words
  speaker: part|speaker
  text: punctuated_word|word
  start: start
  end: end
  pieces: words
  id: metadata.request_id
  drops_fillers: true

gladia:
  turns: result.transcription.utterances|transcription.utterances
  speaker: channel|speaker
  text: text
  start: start
  end: end
  pieces: segments

volcengine:
  turns: utterances
  requires: utterances.0.additions
  speaker: additions.channel_id|additions.speaker
  text: text
  start: start_time
  end: end_time
  per_second: 1000
  pieces: segments

assemblyai:
  turns: utterances
  speaker: channel|speaker
  text: text
  start: start
  end: end
  per_second: 1000
  pieces: segments
  fillers_kept: disfluencies

assemblyai_words:
  turns: words
  requires: audio_url|audio_duration
  speaker: channel|speaker
  text: text
  start: start
  end: end
  per_second: 1000
  pieces: words
  fillers_kept: disfluencies

elevenlabs_scribe:
  turns: words|transcripts.*.words
  requires: language_code|transcripts.0.language_code
  skips: [spacing, audio_event]
  speaker: part|channel_index|speaker_id
  text: text
  start: start
  end: end
  pieces: words

whisperx:
  turns: segments
  speaker: speaker
  text: text
  start: start
  end: end
  pieces: segments

funasr:
  turns: sentence_info
  speaker: spk
  text: text|sentence
  start: start
  end: end
  per_second: 1000
  pieces: segments

dashscope:
  turns: transcripts.*.sentences
  speaker: part|speaker_id
  text: text
  start: begin_time
  end: end_time
  per_second: 1000
  pieces: segments

alibaba_nls:
  turns: Result.Sentences|Sentences
  speaker: ChannelId|SpeakerId
  text: Text
  start: BeginTime
  end: EndTime
  per_second: 1000
  pieces: segments
  id: TaskId

tingwu:
  turns: Transcription.Paragraphs
  speaker: SpeakerId
  text: Words.*.Text
  start: Words.0.Start
  end: Words.-1.End
  per_second: 1000
  pieces: segments
  id: TaskId

azure:
  turns: recognizedPhrases
  speaker: channel|speaker
  text: nBest.0.display
  start: offsetInTicks
  duration: durationInTicks
  per_second: 10000000
  pieces: segments

azure_fast:
  turns: phrases
  speaker: channel|speaker
  text: text
  start: offsetMilliseconds|offset
  duration: durationMilliseconds|duration
  per_second: 1000
  pieces: segments

# With diarisation, version 1 gives every word again in its last result, now with a speaker.
google_words:
  turns: results.*.alternatives.0.words
  repeats: true
  speaker: parent.channelTag|speakerTag|speakerLabel
  text: word
  start: startTime|startOffset
  end: endTime|endOffset
  pieces: words

google:
  turns: results.*.alternatives.0
  speaker: parent.channelTag
  text: transcript
  pieces: segments

livekit:
  turns: chat_history.items|items
  requires: chat_history|items.0.type
  skips: [function_call, function_call_output, agent_handoff, agent_config_update]
  speaker: role
  text: content
  start: metrics.started_speaking_at|created_at
  end: metrics.stopped_speaking_at
  id: job_id

twilio:
  turns: sentences|list
  requires: sentences.0.mediaChannel|sentences.-1.mediaChannel|list.0.mediaChannel
  speaker: mediaChannel
  text: transcript
  start: startTime
  end: endTime
  pieces: segments
  next_page: meta.next_page_url|meta.previous_page_url

gong:
  turns: transcript.*.sentences|list.*.sentences
  requires: transcript.0.speakerId|list.0.speakerId
  speaker: parent.speakerId
  text: text
  start: start
  end: end
  per_second: 1000
  pieces: segments

genesys:
  turns: transcripts.*.phrases
  speaker: participantPurpose
  roles: {internal: agent, external: customer, acd: ivr}
  text: decoratedText|text
  start: startTimeMs
  duration: duration.milliseconds
  per_second: 1000
  pieces: segments

speechmatics:
  turns: results
  speaker: channel|alternatives.0.speaker
  text: alternatives.0.content
  start: start_time
  end: end_time
  pieces: words
  id: job.id

rev:
  turns: monologues.*.elements
  speaker: parent.speaker
  text: value
  start: ts
  end: end_ts
  pieces: words

tencent:
  turns: ResultDetail|list
  speaker: SpeakerRoleName|SpeakerId
  text: FinalSentence
  start: StartMs
  end: EndMs
  per_second: 1000
  pieces: segments
  id: TaskId

tencent_flash:
  turns: flash_result.*.sentence_list
  speaker: part|speaker_id
  text: text
  start: start_time
  end: end_time
  per_second: 1000
  pieces: segments

# `lattice2` has the words as spoken, and `lattice` may have had its fillers smoothed away.
iflytek:
  turns: lattice2|lattice
  speaker: json_1best.st.rl|spk
  text: json_1best.st.rt.*.ws.*.cw.0.w
  start: json_1best.st.bg
  end: json_1best.st.ed
  per_second: 1000
  pieces: segments

iflytek_older:
  turns: list
  speaker: speaker
  text: onebest
  start: bg
  end: ed
  per_second: 1000
  pieces: segments
