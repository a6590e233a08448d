"""The real settings, with an extractor that misbehaves on request. Every process is still the real one.

An article's first word says what to do: WAIT while the file `hold` exists in the home, CRASH, HANG, or FREEZE (hang
in C, deaf to signals). Each attempt appends its process id and that word to the file `attempts`.
"""

import ctypes
import os
import signal
import time

import extractor
from infographix.settings import *  # noqa: F403
from infographix.settings import HOME


def _analyse(text, progress=None):
    from tests.server.samples import analysis_of

    order = text.split()[0]
    with (HOME / "attempts").open("a") as attempts:
        print(os.getpid(), order, file=attempts)
    if order == "WAIT":
        progress(1, 4)
    while order == "HANG" or (order == "WAIT" and (HOME / "hold").exists()):
        time.sleep(0.05)
    if order == "CRASH":
        os.kill(os.getpid(), signal.SIGKILL)
    if order == "FREEZE":
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        ctypes.PyDLL(None).sleep(600)
    return analysis_of(text)


extractor.analyse = _analyse
