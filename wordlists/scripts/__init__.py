"""The scripts that make the bundled data. They are run from a checkout, and are not installed."""

from pathlib import Path

DATA_FOLDER = Path(__file__).parent.parent
