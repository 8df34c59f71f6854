"""Kill training at random moments, and check that nothing is lost and the result is the same.

    python tools/kill_and_resume.py --data DATA --kills 100

Each kill is followed by the same command again, until the run ends; then a new run begins.
"""

import random
import re
import shutil
import subprocess
from pathlib import Path

from measure import HAARTRAIN, parser, run

import haartrain


def stages_in(folder: Path) -> int:
    """Loading fails on a half-written file."""
    return (
        len(haartrain.load(folder / "cascade.xml").stages)
        if (folder / "cascade.xml").exists()
        else 0
    )


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--kills", type=int, default=100)
    options = arguments.parse_args()
    vec, backgrounds = options.data / "cars/train-40x16.vec", options.data / "cars/negatives"
    commands = [
        f"traincascade -vec {vec} -bg {backgrounds} -w 40 -h 16 -numPos 500 -numNeg 2000 "
        "-numStages 12 -data",
        f"train {vec} --negatives {backgrounds} --num-neg 2000 --augment 4 --stages 12 -o",
    ]
    dice, folder = random.Random(0), options.work / "killed"
    for text in commands:
        command = [*HAARTRAIN, *text.split(), folder]
        shutil.rmtree(folder, ignore_errors=True)
        seconds, expected = run(command).seconds, (folder / "cascade.xml").read_bytes()
        kills = runs = 0
        while kills < options.kills / len(commands):
            shutil.rmtree(folder)
            finished = 0
            while True:
                with subprocess.Popen(
                    command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
                ) as process:
                    try:
                        output = process.communicate(
                            timeout=dice.uniform(0.25, 0.9) * seconds if finished < 12 else None
                        )[0]
                        assert process.returncode == 0, output
                        break
                    except subprocess.TimeoutExpired:
                        process.kill()
                        output = process.communicate()[0]
                announced = len(
                    re.findall(r"^(END>| +\d+ +\d+ +[01]\.\d{4})", output, re.MULTILINE)
                )
                assert stages_in(folder) >= finished + announced, "a finished stage was lost"
                kills, finished = kills + 1, stages_in(folder)
            assert (folder / "cascade.xml").read_bytes() == expected, "the resumed run differs"
            runs += 1
        print(f"{text.split()[0]}: {kills} kills over {runs} runs; nothing lost, files identical")


if __name__ == "__main__":
    main()
