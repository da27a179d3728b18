"""Turns whatever stops a call into a status and a message for the page."""

import os
import traceback

from pydantic import ValidationError

from mapkit.documents.errors import Conflict, InvalidFile, MapkitError
from mapkit.documents.wording import counted


def explained(error: Exception) -> tuple[int, str]:
    if isinstance(error, Conflict):
        return 409, str(error)
    if isinstance(error, InvalidFile):
        errors = [finding.message for finding in error.findings if finding.severity == "error"]
        return 400, "\n".join([f"mend {counted(len(errors), 'error')} first:", *errors[:3]])
    if isinstance(error, MapkitError):
        return 400, str(error)
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return 400, f"{'/'.join(map(str, fault['loc']))}: {fault['msg'].lower()}"
    if isinstance(error, OSError):
        return 400, str(error.strerror or error)
    if os.environ.get("MAPKIT_DEBUG"):
        traceback.print_exception(error)
    return 500, f"a fault in mapkit itself ({type(error).__name__}: {error}); your edits are kept"
