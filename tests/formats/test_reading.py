"""Files as OpenCV and editors leave them, OpenCV's quirks, and files that must be refused."""

import gzip
import runpy
from pathlib import Path

import cv2
import pytest

from haartrain import formats, limits
from haartrain.cascade import Cascade, HaarFeature, Node, Rect, Stage, Tree
from haartrain.errors import FileError

XML = """<?xml version="1.0"?>
<opencv_storage>
<anything>
  <stageType>BOOST</stageType><featureType>HAAR</featureType>
  <height>8</height><width>10</width>
  <featureParams><maxCatCount>0</maxCatCount></featureParams>
  <stages>
    <_><stageThreshold>-5.e-001</stageThreshold><weakClassifiers><_>
      <internalNodes>0 -1 0 0.1</internalNodes>
      <leafValues>-1. 1.</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_><rects><_>0 0 8 8 -1.</_><_>4 0 4 8 2.</_></rects></_></features></anything>
</opencv_storage>
"""
EDGE = HaarFeature((Rect(0, 0, 8, 8, -1.0), Rect(4, 0, 4, 8, 2.0)))
EXPECTED = Cascade((10, 8), (Stage((Tree((Node(EDGE, 0.10000000149011612),), (-1, 1)),), -0.5),))
OLD = formats.dumps(EXPECTED, old_format=True).decode()


def read(text):
    return formats.loads(text if isinstance(text, bytes) else text.encode(), "a.xml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("<?xml", "\ufeff\n\n<!-- licence -->\n<?xml"),
        ('"1.0"', "'1.0' encoding='utf-16'"),
        ("0 -1 0", "0<!--- a -- b\n--->-1 0"),
        ("0 -1 0", "0. -1. 0."),
        ("0 -1 0", "-1 7 0"),  # A file of stumps ignores children.
        ("-1. 1.", "<_>-1</_><_>1</_>"),
        (">HAAR", '>"HAAR"'),
        ("</rects>", "<_>0 0 99 99 0.</_></rects>"),
        ("<stages>", "<stageParams><maxDepth>?</maxDepth></stageParams><note>x</note><stages>"),
        ("</anything>", "</anything><second>1</second>"),
    ],
)
def test_harmless_differences(old, new):
    assert read(XML.replace(old, new)) == EXPECTED


def test_comments_may_be_in_any_code_page():
    assert read(XML.replace("<stages>", "<stages><!-- ступени -->").encode("cp1251")) == EXPECTED


def test_yaml_may_start_with_a_comment(tmp_path):
    formats.save(EXPECTED, tmp_path / "a.yml")
    assert read("# 99% of <faces>\n" + (tmp_path / "a.yml").read_text()) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("suffix", [".xml", ".yml", ".json"])
def test_syntax_and_encoding_are_told_by_content(tmp_path, suffix, encoding):
    formats.save(EXPECTED, path := tmp_path / f"a{suffix}")
    data = path.read_text().encode(encoding)
    assert read(data) == read(gzip.compress(data)) == EXPECTED


@pytest.mark.parametrize("suffix", [".xml", ".yml", ".json"])
def test_files_written_by_opencv(suffix):
    source = cv2.FileStorage(XML, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
    target = cv2.FileStorage(suffix, cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)

    def copy(name, node):
        if node.isMap():
            target.startWriteStruct(name, cv2.FILE_NODE_MAP)
            target.writeComment("a comment")
            for key in node.keys():  # noqa: SIM118
                copy(key, node.getNode(key))
            target.endWriteStruct()
        elif node.isSeq():
            flow = 0 if node.at(0).isMap() else cv2.FILE_NODE_FLOW
            target.startWriteStruct(name, cv2.FILE_NODE_SEQ | flow)
            for index in range(node.size()):
                copy("", node.at(index))
            target.endWriteStruct()
        else:
            target.write(name, node.string() or node.real())

    copy("cascade", source.getFirstTopLevelNode())
    assert read(target.releaseAndGetString()) == EXPECTED


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("HAAR", "HOG", "line 4: is a HOG cascade"),
        ("BOOST", "SVM", "line 4: <stageType> is 'SVM', not BOOST"),
        ("<height>8</height>", "", "line 3: <anything> has no <height>"),
        (">10<", ">100000<", "line 5: the window is 100000x8"),
        (">0</max", ">256</max", "line 6: <maxCatCount> must be 0"),
        ("0 -1 0 0.1", "0 -1 1 0.1", "line 9: feature 1 does not exist"),
        ("0 -1 0 0.1", "0 -1 -1 0.1", "line 9: feature -1 does not exist"),
        ("0 -1 0 0.1", "0 -1 0", "line 9: <internalNodes> holds 3 values"),
        ("0.1", "0,1", "line 9: '0,1' is not a finite number"),
        ("0.1", "<!--\n\n-->1e39", "line 9: '1e39' is not a finite number"),
        ("<leafValues>-1.", "<!--\n\n--><leafValues>nan", "line 12: 'nan' is not a finite number"),
        ("-1. 1.", "1.", "line 10: <leafValues> holds 1 values, not 2"),
        ("4 0 4 8", "4 0 7 8", "line 8: invalid stage: a feature at .* does not fit"),
        ("</rects>", "</rects><tilted>1</tilted>", "line 8: .* does not fit"),
        ("</rects>", "<_>0 0 1 1 1</_><_>0 0 1 1 1</_></rects>", "line 8: .* 4 rectangles"),
        ("</stages>", "</stage>", "line 10: is not valid XML"),
        ("opencv_storage", "annotation", "line 2: is not an OpenCV file"),
        ("stages", "data", "line 3: is not a cascade"),
    ],
)
def test_errors_name_the_line_and_the_cause(old, new, message):
    with pytest.raises(FileError, match=f"^a.xml, {message}"):
        read(XML.replace(old, new))


def test_a_cycle_is_refused():
    with pytest.raises(FileError, match="cycle"):
        read(XML.replace("0 -1 0 0.1", "1 0 0 0 1 -1 0 0").replace("-1. 1.", "1 2 3"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG", "is not XML, YAML or JSON"),
        (b"<!DOCTYPE html><html><br></html>", "is a web page"),
        (b"<opencv_storage/>", "holds no cascade"),
        (gzip.compress(XML.encode())[:-20], "damaged gzip"),
        (b"<opencv_storage>" + b"<a>" * 99 + b"</a>" * 99 + b"</opencv_storage>", "nested past"),
        (b'{"a":' + b"[" * 99 + b"]" * 99 + b"}", "nested past"),
        (b"a: &a [1, 1]\nb: [*a, *a]", "line 2: uses a YAML alias"),
        (b'{"a": [1,\n2}', "line 2: is not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused(data, message):
    with pytest.raises(FileError, match=message):
        read(data)


def test_entities_are_not_resolved(tmp_path):
    (tmp_path / "height").write_text("8")
    for value in ('"8"', f'SYSTEM "{(tmp_path / "height").as_uri()}"'):
        text = XML.replace("?>", f"?><!DOCTYPE opencv_storage [<!ENTITY h {value}>]>")
        with pytest.raises(FileError, match="line 5: uses an XML entity"):
            read(text.replace(">8<", ">&h;<"))


def test_size_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CASCADE_BYTES", 2**20)
    monkeypatch.setattr(limits, "MAX_CASCADE_ITEMS", 1000)
    with pytest.raises(FileError, match="limit of 1 MB"):
        read(gzip.compress(b" " * 2**21))
    for text in (XML.replace("0.1", "1 " * 1000), "<a>" * 1001, "a: [" + "1, " * 1000 + "]"):
        with pytest.raises(FileError, match="limit of 1,000 items"):
            read(text)


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("", "", None),
        ("<next>-1", "<next>1", "branching stages"),
        ("4 8 2.", "4 8 3.", "do not sum to zero"),
        ("<tilted>0", "<tilted>1", "halve their values"),
    ],
)
def test_old_files_warn_where_the_old_engine_differed(caplog, old, new, warning):
    text = OLD.replace("10 8", "30 30").replace("0 0 8 8", "8 0 8 8").replace("4 0 4", "8 0 4")
    assert len(read(text.replace(old, new)).stages) == 1
    assert [warning in message for message in caplog.messages] == ([True] if warning else [])


def test_mutated_files_are_read_or_refused(tmp_path):
    fuzzer = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "fuzz_cascades.py"))
    for name, target in fuzzer["targets"](tmp_path).items():
        assert target.read(target.seed).window == (9, 8), name
        results = [fuzzer["accepted"](target, data) for data in fuzzer["mutants"](target, 500, 0)]
        assert None in results, name
        for cascade in set(results) - {None}:
            assert formats.loads(formats.dumps(cascade), name).window == cascade.window
