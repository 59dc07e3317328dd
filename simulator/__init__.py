"""Plays a call: the customer, the agents and the turn loop."""

from simulator.agents.address import TEXT_SCHEMES, VOICE_SCHEMES
from simulator.agents.agent import Agent, AgentTurn, AgentView
from simulator.agents.http import HttpAgent
from simulator.agents.model import STYLES, ModelAgent, Style, agent_prompt
from simulator.agents.scripted import ScriptedAgent
from simulator.conversation import DEFAULT_MAX_TURNS, Conversation
from simulator.loop import play
from simulator.phone.bot import VoiceAgent
from simulator.phone.phone import Phone
from simulator.record import Difficulty, Fact, Job, Mood, Outcome, PlayedCall

__all__ = [
    "DEFAULT_MAX_TURNS",
    "STYLES",
    "TEXT_SCHEMES",
    "VOICE_SCHEMES",
    "Agent",
    "AgentTurn",
    "AgentView",
    "Conversation",
    "Difficulty",
    "Fact",
    "HttpAgent",
    "Job",
    "ModelAgent",
    "Mood",
    "Outcome",
    "Phone",
    "PlayedCall",
    "ScriptedAgent",
    "Style",
    "VoiceAgent",
    "agent_prompt",
    "play",
]
