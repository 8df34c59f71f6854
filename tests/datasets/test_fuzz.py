import subprocess
import sys
from pathlib import Path


def test_mutated_files_give_a_result_or_our_own_error():
    tool = Path(__file__).parents[2] / "tools" / "fuzz_samples.py"
    result = subprocess.run(
        [sys.executable, tool, "--count", "400"], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "imglab: 400 inputs" in result.stdout
