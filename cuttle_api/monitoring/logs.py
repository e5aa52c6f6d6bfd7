"""Log records carry a request id, and never a token or a hidden card."""

import logging
import re
import traceback
from contextvars import ContextVar

from pythonjsonlogger.json import JsonFormatter

request_id: ContextVar[str] = ContextVar("request_id", default="-")
"""Of the request, or the Celery task, that this thread is serving."""

_SECRETS = re.compile(r"cuttle[_-][\w-]{40,}|(?<=/invite/)\S+|(?<=/invites/)\S+")


class RedactingFilter(logging.Filter):
    """An exception's text can quote anything, such as a snapshot: only its type and place stay."""

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            if record.name == "celery.app.trace":
                message = f"The task {vars(record).get('data', {}).get('name')} failed"
            for quoted in filter(None, (repr(error), str(error))):
                message = message.replace(quoted, type(error).__name__)
            record.exc_info, record.exc_text = None, _trace_of(error)
        record.msg, record.args = _SECRETS.sub("[secret]", message), None
        # Django attaches the whole request, and Celery the task's traceback with its text.
        for attachment in ("request", "data"):
            vars(record).pop(attachment, None)
        record.request_id = request_id.get()
        return True


def _trace_of(error: BaseException) -> str:
    cause = error.__cause__
    frames = "".join(traceback.format_tb(error.__traceback__))
    kind = f"{type(error).__module__}.{type(error).__qualname__}"
    return f"{f'{_trace_of(cause)}, causing:' if cause else 'Traceback:'}\n{frames}{kind}"


def json_formatter() -> logging.Formatter:
    return JsonFormatter(
        "{levelname}{name}{message}",
        style="{",
        rename_fields={"levelname": "level", "name": "logger"},
        timestamp="time",
    )
