"""Timing whole processes."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

# A child's peak memory starts from its parent's, so a small process stands between.
_LAUNCH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def program(name, *words):
    return [str(Path(sys.executable).parent / name), *map(str, words)]


def seconds(command, check=True):
    began = time.perf_counter()
    subprocess.run(command, capture_output=True, check=check)
    return time.perf_counter() - began


def medians(*commands, runs=21):
    """Each command's median, taken in turns so that a busy moment slows them all alike."""
    rounds = [[seconds(command) for command in commands] for _ in range(runs + 1)][1:]
    return [median(times) for times in zip(*rounds, strict=True)]


def megabytes(command):
    return float(subprocess.check_output([sys.executable, "-c", _LAUNCH, *command]))
