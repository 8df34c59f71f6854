import io
import sys

import pytest

from haartrain.report.progress import ProgressDisplay
from haartrain.training.events import Mining, Sampled, StageDone, Started


@pytest.mark.parametrize("terminal", [False, True])
def test_a_terminal_gets_a_live_line_and_a_log_gets_plain_ones(terminal, monkeypatch):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setenv("TERM", "xterm")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    with ProgressDisplay() as display:
        display(Started(10, 1e-5))
        display(Sampled(0, 100, 100, 200, 1.0))
        display(StageDone(0, 4, 0.999, 0.4, 100, 200, 1.0, 0.5))
        display(Mining(1, 50, 200, 10**6))
    text = stream.getvalue()
    assert "    0      4    0.9990         0.400" in text
    assert ["\x1b" in text, "50 of 200 negatives" in text, " s left" in text] == [terminal] * 3
