"""Record what opencv_traincascade 3.4.9 makes of the samples in tests/peer_cases.py.

python tools/refresh_peer_stages.py PREFIX
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1] / "tests"


def main() -> None:
    sys.path.insert(0, str(TESTS))
    import peer_cases

    program, stages = Path(sys.argv[1], "bin", "opencv_traincascade"), {}
    with tempfile.TemporaryDirectory() as scratch:
        flags = peer_cases.write_samples(Path(scratch))
        for case in peer_cases.CASES:
            output = Path(tempfile.mkdtemp(dir=scratch))
            subprocess.run(
                [program, "-data", output, *flags, *case.split()], check=True, capture_output=True
            )
            stages[case] = peer_cases.read_stage(output)
    (TESTS / "data" / "peer_stages.json").write_text(json.dumps(stages, indent=1) + "\n")


if __name__ == "__main__":
    main()
