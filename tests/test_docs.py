"""The manual's examples run, in a folder where the demo has run."""

import re
import shlex
import shutil
import tomllib
from pathlib import Path

import cv2
import pytest
from builders import read
from synthetic import textures

from haartrain.cli.train import command as train_command
from haartrain.images import shrink, write_image
from haartrain.samples.cut import cut_box

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("models/*.md"))]
BLOCKS = {
    page: re.findall(r"^```(console|python)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    for page in PAGES
}


@pytest.fixture
def workspace(robots, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(robots.picture.parent, "haartrain-demo")
    for photo in read("haartrain-demo/data/robots.txt")["train"]:
        for number, box in enumerate(photo.boxes):
            crop = shrink(cut_box(photo.pixels(), box), (32, 32))
            write_image(f"crops/{Path(photo.name).stem}-{number}.png", crop)
    for number, image in enumerate(textures(20, 120, 90)):
        write_image(f"backgrounds/{number}.png", image)
    Path("bg.txt").write_text("".join(f"backgrounds/{number}.png\n" for number in range(20)))
    shutil.copy("crops/00-0.png", "logo.png")
    shutil.copy("haartrain-demo/data/00.jpg", "photo.jpg")
    assert cv2.imread("photo.jpg") is not None


@pytest.mark.usefixtures("workspace")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCKS[page]], ids=lambda page: page.name
)
def test_examples_run(page, cli):
    names = {}
    for language, text in BLOCKS[page]:
        if language == "python":
            exec(text, names)
            continue
        for line in re.findall(r"^\$ (.*)", text, re.M):
            program, *args = shlex.split(line, comments=True)
            result = cli(
                *([] if program == "haartrain" else [program.removeprefix("opencv_")]), *args
            )
            assert result.exit_code == 0, f"{line}\n{result.output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_option_of_train_is_described():
    text = (ROOT / "docs/training.md").read_text("utf-8")
    flags = [param.opts[-1] for param in train_command.params if param.opts[-1].startswith("--")]
    assert [
        flag for flag in flags if flag not in text and flag.replace("--", "--no-") not in text
    ] == ["--output"]


def test_the_readme_lists_every_dependency_but_opencv():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = [line.split(">")[0] for line in needed if "opencv" not in line]
    assert f"pip install {' '.join(names)}\n" in (ROOT / "README.md").read_text("utf-8")
