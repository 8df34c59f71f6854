"""Stated limits, each well above real use. Input past one is refused before it costs anything."""

MIN_WINDOW_SIDE = 3  # Variance is measured inside a one-pixel border.
MAX_WINDOW_SIDE = 512
MIN_HAAR_SIDE = 4  # To train: at 3x3 one pixel is inside that border, and it has no variance.
MAX_TRAINING_AREA = 256 * 256  # Past this, OpenCV's 32-bit sum of squares overflows.
TABLE_BYTES = 1536 * 2**20  # For one stage's samples, unless the user asks for more of them.
MAX_TREE_NODES = 1024
MAX_CASCADE_NODES = 60_000  # The largest stock cascade has 8468.
MAX_IMAGE_PIXELS = 250_000_000
MAX_NESTING = 32  # Levels in an XML, YAML or JSON file.
MAX_CASCADE_BYTES = 64 * 2**20  # After decompression.
MAX_CASCADE_ITEMS = 2_000_000  # Elements and numbers in a cascade file; about 25 to a node.
MAX_TEXT_BYTES = 1024 * 2**20  # Lists and annotation files.
MIN_SCALE_FACTOR = 1.0001  # Between pyramid levels.
MAX_VEC_BYTES = 4096 * 2**20  # 3.7 million samples of 24x24.
MAX_COORDINATE = 1_000_000  # Of a labelled box, in pixels.
MAX_YAML_BYTES = 2**20  # A YOLO data.yaml.
