"""Transcripts in, calls out: labelled text, tables, subtitles, Word, and other tools' JSON."""

from calls.errors import EncodingError
from calls.transcripts.reader import SUFFIXES, read_file, read_record, read_text

__all__ = ["SUFFIXES", "EncodingError", "read_file", "read_record", "read_text"]
