"""Time and peak memory of a cold build, beside a fixed Pillow workload that shows how fast this machine is now.

python benchmarks/cold_build.py [GAME] [--runs N]

Exits with 1 if the median build misses a target. Needs psutil, from the `test` extra.
"""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

TARGET_SECONDS = 10
TARGET_MEGABYTES = 500
SAMPLE_SECONDS = 0.05

BASELINE = """
import io
from PIL import Image
for step in range(20):
    shade = Image.effect_mandelbrot((500, 500), (-2, -1.5, 1, 1.5), 40 + step).resize((1000, 1000), Image.LANCZOS)
    Image.merge("RGB", (shade, shade.rotate(90), shade.rotate(180))).save(io.BytesIO(), "PNG")
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float


def resident_bytes(process: psutil.Process) -> int:
    """Of a process and all its children together: a build draws in several processes at once."""
    total = 0
    with suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):  # it ended meanwhile
                total += member.memory_info().rss
    return total


def measure(*arguments: str) -> Run:
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, resident_bytes(process))
        time.sleep(SAMPLE_SECONDS)
    if process.returncode:
        sys.exit(f"The measured process failed with status {process.returncode}.")
    return Run(time.perf_counter() - start, peak / 1e6)


def summarise(runs: list[Run]) -> Run:
    return Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure a cold build.")
    parser.add_argument("game", nargs="?", default="mauna-kea")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    runs: dict[str, list[Run]] = {"baseline": [], "cold build": [], "rebuild": []}
    for _ in range(options.runs):
        runs["baseline"].append(measure("-c", BASELINE))
        with tempfile.TemporaryDirectory() as empty:
            for name in ("cold build", "rebuild"):
                runs[name].append(measure("-m", "tabletop_lua", "build", options.game, "--out", empty))

    print(f"{options.game}: {platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"Median time and highest memory of {options.runs} runs; memory is sampled over all processes.")
    baseline, cold = summarise(runs["baseline"]), summarise(runs["cold build"])
    for name, measured in runs.items():
        seconds, megabytes = summarise(measured)
        print(f"{name:<11}{seconds:6.1f} s{megabytes:6.0f} MB{seconds / baseline.seconds:6.1f} x baseline")
    met = cold.seconds < TARGET_SECONDS and cold.megabytes < TARGET_MEGABYTES
    print(f"A cold build under {TARGET_SECONDS} s and {TARGET_MEGABYTES} MB: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
