"""Timing whole processes, in turns, so that a busy moment hits every side alike."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_ONE_THREAD = dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "RAYON_NUM_THREADS"], "1")
# An installed package has its bytecode, so a checkout gets to keep its own.
_ENVIRONMENT = os.environ | _ONE_THREAD | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(ROOT)}
_PROCESSOR_ROUNDS = 9
_MB = 1e6 if sys.platform == "darwin" else 1e3


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    megabytes: float
    processor_seconds: float = 0
    """Unlike `seconds`, this hardly grows when other programs keep the machine busy."""


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.value <= (self.at_most or self.value)

    def __str__(self) -> str:
        target = f"at least {self.at_least}" if self.at_least else f"at most {self.at_most}"
        if self.at_least is None and self.at_most is None:
            target = "not judged"
        verdict = "" if self.met else "MISSED "
        return f"{self.what:<46}{self.value:7.2f} {self.unit:<3}{verdict}({target}) {self.detail}"


def ratio(what: str, over: Run, under: Run, **target: float) -> Figure:
    detail = f"{over.seconds:.2f} s / {under.seconds:.2f} s"
    return Figure(what, over.seconds / under.seconds, "x", detail=detail, **target)


def processor_ratio(what: str, over: list[str], under: list[str], at_most: float) -> Figure:
    """Run two commands in turns, and compare the least processor time that each one needs."""
    rounds = [(_run(over), _run(under)) for _ in range(_PROCESSOR_ROUNDS)]
    over_seconds = min(run.processor_seconds for run, _ in rounds)
    under_seconds = min(run.processor_seconds for _, run in rounds)
    detail = f"{over_seconds:.2f} s / {under_seconds:.2f} s"
    return Figure(what, over_seconds / under_seconds, "x", at_most=at_most, detail=detail)


def scorepad(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "generator", *map(str, arguments)]


def untuned(*arguments: object) -> list[str]:
    """The command with Python's garbage collector as it comes."""
    script = "import gc; gc.set_threshold = gc.freeze = lambda *_: None\n"
    return [*python(script + "from generator.__main__ import main; main()"), *map(str, arguments)]


def python(code: str) -> list[str]:
    return [sys.executable, "-c", code]


def fastest(*commands: list[str], rounds: int = 3) -> list[Run]:
    runs = [[_run(command) for command in commands] for _ in range(rounds)]
    return [min(own) for own in zip(*runs, strict=True)]


def _run(command: list[str]) -> Run:
    with Path("errors.txt").open("w+b") as errors:
        start = time.perf_counter()
        child = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=errors, env=_ENVIRONMENT
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        text = errors.read().decode(errors="replace")
    # Exit 1 is a check with findings, unless Python crashed.
    if child.returncode not in (0, 1) or "Traceback" in text:
        raise RuntimeError(f"{command} failed:\n{text}")
    return Run(seconds, usage.ru_maxrss / _MB, usage.ru_utime + usage.ru_stime)
