"""The one scanner, for detection, mining and evaluation.

A strip is resized and integrated row by row, just ahead of the windows that need it. Columns are
de-interleaved by the step, which makes neighbouring windows neighbours in memory, so a block of
`LANES` windows costs one load per corner. Each stage runs over the blocks that are still alive,
and its survivors are packed into as few blocks as will hold them.
"""

import threading
from typing import NamedTuple

import numpy as np

from haartrain.cascade import FeatureType, Rect, Window, corners
from haartrain.detection.program import Program, stage_sum
from haartrain.detection.resize import Resizer, plan_columns, resize_row
from haartrain.features.integral import accumulate
from haartrain.features.values import normaliser, rect_sum
from haartrain.jit import inline, int64, kernel
from haartrain.jit.simd import (
    LANES,
    Vector,
    aligned_zeros,
    bit_count,
    bits,
    deinterleave,
    fill,
    load,
    lowest_bit,
    running_sum,
    store,
)

HIT = np.dtype([("strip", np.int32), ("x", np.int32), ("y", np.int32), ("sum", np.float64)], True)

_SUMS, _SQUARES, _TILTED = range(3)  # A table row holds one run of `pitch` values for each.
_BLOCKS_AT_ONCE = 64
_ALL = (1 << LANES) - 1
_EVEN = 0x5555_5555


class _Model(NamedTuple):
    """A program placed in tables of one pitch. The first axis is the step, less one."""

    stages: np.ndarray
    nodes: np.ndarray  # (2, nodes)
    inner: np.ndarray  # (2, 8): the variance rectangle's corners, in the sums and the squares.
    width: int
    height: int
    lbp: bool
    tilted: bool
    pitch: int
    stride: int  # From one table row to the next.


class _Running(NamedTuple):
    """Sums of the rows so far: down each column, and along each diagonal."""

    sums: np.ndarray
    squares: np.ndarray
    rising: np.ndarray
    falling: np.ndarray


class _Scratch(NamedTuple):
    table: np.ndarray
    norms: np.ndarray  # ν of the windows in hand, laid out like the table.
    resizer: Resizer
    running: _Running
    blocks: np.ndarray  # (n, 2): a block's origin in the table, and its live lanes as bits.
    sums: np.ndarray
    hits: np.ndarray


class Scanner:
    """Runs a program over strips of images. Any number of threads may share one."""

    def __init__(self, window: Window, feature_type: FeatureType, program: Program) -> None:
        self.window, self.feature_type, self.program = window, feature_type, program
        self._models: dict[int, _Model] = {}

    def scan(self, image: np.ndarray, strips: np.ndarray, skip: bool) -> tuple[np.ndarray, int]:
        """The accepted windows as HIT records in scan order, and how many windows were not flat.

        `image` is grey and C-contiguous. With `skip`, a rejection by the first stage hides the
        next window, as in OpenCV.
        """
        model = self._model(int(strips["width"].max()))
        rows = int((strips["bottom"] - strips["top"]).max()) + model.height + 1
        line = model.pitch + rows + LANES
        scratch = _Scratch(
            _buffer("table", (rows + 1) * model.stride, np.int32),
            _buffer("norms", (rows + 1) * model.stride, np.float32),
            Resizer.allocate(model.pitch, image.shape[1]),
            _Running(*_buffer("running", 4 * line, np.int32).reshape(4, line)),
            _buffer("blocks", 2 * (model.pitch + _BLOCKS_AT_ONCE), np.int64).reshape(-1, 2),
            _buffer("sums", LANES, np.float64),
            _buffer("hits", int(strips["windows"].sum()), HIT),
        )
        found, tried = _scan(image, strips, model, scratch, skip)
        return scratch.hits[:found].copy(), tried

    def _model(self, widest: int) -> _Model:
        # Few distinct pitches, none of which maps all rows to the same cache sets.
        pitch = (1 << (widest + 2 * LANES).bit_length()) + 2 * LANES
        if pitch not in self._models:
            width, height = self.window
            stride = 3 * pitch + LANES

            def offset(x: np.ndarray, y: np.ndarray, run: np.ndarray, step: int) -> np.ndarray:
                return y * stride + run * pitch + x % step * (pitch // 2) + x // step

            def placed(step: int) -> np.ndarray:
                return self.program.placed(lambda x, y, tilt: offset(x, y, tilt * _TILTED, step))

            x, y = np.transpose(2 * corners(Rect(1, 1, width - 2, height - 2, 0), False))
            runs = np.repeat([_SUMS, _SQUARES], 4)
            self._models[pitch] = _Model(
                self.program.stages,
                np.stack([placed(1), placed(2)]),
                np.array([offset(x, y, runs, step) for step in (1, 2)], np.uint32),
                width,
                height,
                self.feature_type == "LBP",
                self.program.tilted,
                pitch,
                stride,
            )
        return self._models[pitch]


_buffers = threading.local()


def _buffer(name: str, size: int, dtype: type | np.dtype) -> np.ndarray:
    """This thread's reusable array: fresh memory would cost a page fault every 4 KB."""
    if len(getattr(_buffers, name, ())) < size or not hasattr(_buffers, name):
        setattr(_buffers, name, aligned_zeros(size, dtype))
    return getattr(_buffers, name)[:size]


@kernel
def _scan(
    image: np.ndarray, strips: np.ndarray, model: _Model, scratch: _Scratch, skip: bool
) -> tuple[int, int]:
    found = tried = 0
    for number in range(len(strips)):
        strip = strips[number]
        width, step, top = strip["width"], strip["step"], strip["top"]
        across = (width - model.width) // step + 1
        plan_columns(int64(0), width, image.shape[1], width, scratch.resizer)
        for line in scratch.running:
            for x in range(len(line)):
                line[x] = 0
        for x in range(model.stride):
            scratch.table[x] = 0
        ready = waiting = 0
        for y in range(0, strip["bottom"] - top, step):
            while ready < y + model.height:
                resize_row(image, top + ready, strip["height"], width, scratch.resizer)
                ready += 1
                _integrate_row(ready, width, step, model, scratch)
            waiting, usable = _open_row(y, across, step, waiting, skip, model, scratch)
            tried += usable
            if waiting >= _BLOCKS_AT_ONCE or top + y + step >= strip["bottom"]:
                found = _finish_blocks(waiting, number, top, step, found, model, scratch)
                waiting = 0
    return found, tried


@inline
def _integrate_row(row: int, width: int, step: int, model: _Model, scratch: _Scratch) -> None:
    """Add a row of pixels to the running sums, and store them as table row `row`."""
    pixels = scratch.resizer.pixels
    sums, squares, rising, falling = scratch.running
    up, down = row, len(falling) - model.pitch - row
    along = along_squared = fill(np.int32(0))
    for x in range(0, width + 1, LANES):
        pixel = load(pixels, x)
        along = running_sum(pixel, along)
        at = row * model.stride
        _put(scratch.table, at, x, step, model.pitch, accumulate(sums, x, along))
        if not model.lbp:
            along_squared = running_sum(pixel * pixel, along_squared)
            value = accumulate(squares, x, along_squared)
            _put(scratch.table, at + _SQUARES * model.pitch, x, step, model.pitch, value)
        if model.tilted:
            value = accumulate(rising, up + x, along) - accumulate(falling, down + x, along - pixel)
            _put(scratch.table, at + _TILTED * model.pitch, x, step, model.pitch, value)


@inline
def _put(table: np.ndarray, run: int, x: int, step: int, pitch: int, value: Vector) -> None:
    if step == 1:
        store(table, run + x, value)
    else:
        even, odd = deinterleave(value)
        store(table, run + (x >> 1), even)
        store(table, run + ((x + pitch) >> 1), odd)


@inline
def _open_row(
    y: int, across: int, step: int, waiting: int, skip: bool, model: _Model, scratch: _Scratch
) -> tuple[int, int]:
    """Test a row of windows for flatness and against the first stage, and queue the survivors."""
    table, inner, nodes = scratch.table, model.inner[step - 1], model.nodes[step - 1]
    area = float((model.width - 2) * (model.height - 2))
    norm = fill(np.float32(1))
    usable = hidden = 0
    for x in range(0, across, LANES):
        origin = y * model.stride + x
        alive = _ALL >> max(0, x + LANES - across)
        if not model.lbp:
            sums = rect_sum(table, origin, inner, int64(0))
            norm = normaliser(sums, rect_sum(table, origin, inner, int64(4)), area)
            store(scratch.norms, origin, norm)
            alive &= bits(norm > 0)
        usable += bit_count(alive)
        rejected = 0
        if alive and len(model.stages):
            stage = model.stages[0]
            total = stage_sum(table, origin, norm, nodes, stage, model.lbp)
            rejected = alive & bits(total < stage["threshold"])
        if skip:
            hidden = _hidden_by(rejected, hidden >> LANES)
        waiting = _queue(scratch.blocks, waiting, origin, alive & ~rejected & ~hidden)
    return waiting, usable


@inline
def _hidden_by(rejected: int, carry: int) -> int:
    """The lanes that OpenCV jumps over: those that follow a rejected lane not itself jumped over.

    In a run of rejections that is every second lane from the run's start. Adding a run's first bit
    to it carries through the run, which flips the even pattern for runs that start on an odd lane.

        lane       0 1 2 3 4 5 6 7 8
        rejected   x x x . . x x x .
        hidden     . x . x . . x . x
    """
    rejected &= ~carry
    follows = rejected << 1 | carry
    odd_starts = rejected & ~follows & ~_EVEN
    return (_EVEN ^ (odd_starts + rejected) << 1) & follows


@inline
def _queue(blocks: np.ndarray, count: int, origin: int, alive: int) -> int:
    """Append live lanes to the queue, filling up its last block first. Returns its new length.

    windows      . . a . . b | . c . . . d | . . e . . .      (blocks of six)
    queue            a . . b   . c |     d   . . e . . |
    """
    if count:
        gap = min(origin - blocks[count - 1, 0], LANES)
        blocks[count - 1, 1] |= alive << gap & _ALL
        alive &= ~(_ALL >> gap)
    first = lowest_bit(alive | 1 << LANES)
    blocks[count, 0], blocks[count, 1] = origin + first, alive >> first
    return count + (alive != 0)


@inline
def _finish_blocks(
    waiting: int, strip: int, top: int, step: int, found: int, model: _Model, scratch: _Scratch
) -> int:
    """Run the queued blocks through the remaining stages, and record the windows that pass."""
    blocks, nodes, last = scratch.blocks, model.nodes[step - 1], len(model.stages) - 1
    total = fill(0.0)
    # A lone stage is run a second time, for its sums; with no stage, the blocks are just recorded.
    for number in range(min(1, last), last + 1):
        queued, waiting = waiting, 0
        for block in range(queued):
            origin, alive = blocks[block, 0], blocks[block, 1]
            if last >= 0:
                stage, norm = model.stages[number], load(scratch.norms, origin)
                total = stage_sum(scratch.table, origin, norm, nodes, stage, model.lbp)
                alive &= bits(total >= stage["threshold"])
            if number < last:
                waiting = _queue(blocks, waiting, origin, alive)
                continue
            store(scratch.sums, 0, total)
            y, x = divmod(origin, model.stride)
            while alive:
                lane = lowest_bit(alive)
                hit = scratch.hits[found]
                hit["strip"], hit["x"], hit["y"] = strip, (x + lane) * step, top + y
                hit["sum"] = scratch.sums[lane]
                found += 1
                alive &= alive - 1
    return found
