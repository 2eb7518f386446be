"""Words quoted for the shell that the user will paste them into."""

import os
import re
import shlex


def shell_word(text: str) -> str:
    """One argument, in the double quotes that every shell knows where they will do."""
    if re.fullmatch(r"[\w./][\w./=+:@-]*", text):
        return text
    if not re.search('["$`\\\\!%\n“”„]', text):
        return f'"{text}"'
    shell = _shell()
    if shell in ("pwsh", "powershell"):
        # PowerShell takes a curly apostrophe for a quote too.
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", text) + "'"
    if shell == "cmd":
        escaped = re.sub(r'(\\*)("|$)', r"\1\1\2\2", text)
        return '"' + escaped.replace("%", '"^%"') + '"'
    return shlex.quote(text)


def _shell() -> str:
    import shellingham  # Few words are awkward enough to need it.

    try:
        return str(shellingham.detect_shell()[0])
    except (shellingham.ShellDetectionFailure, RuntimeError):
        return "powershell" if os.name == "nt" else "sh"
