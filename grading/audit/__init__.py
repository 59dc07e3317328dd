"""How far a judge can be trusted: what moves its score, and whether it agrees with labels."""

from grading.audit.alter import ALTERATIONS
from grading.audit.plan import AuditPlan, example_calls, plan_audit
from grading.audit.report import Audit, JudgeAudit
from grading.audit.run import run_audit

__all__ = [
    "ALTERATIONS",
    "Audit",
    "AuditPlan",
    "JudgeAudit",
    "example_calls",
    "plan_audit",
    "run_audit",
]
