#!/usr/bin/env python3
"""Times hojin against peers on one job: whole processes in alternating runs, with every output checked.

  bench/compare.py sudoku-top1465 --peer 'solver {input} {output}'

A peer is a command line. It finds the job's input at {input} and on standard input, and may write to {output}
or to standard output. {hojin} stands for the job's own command, so `--peer '{hojin} --threads 1' --threads 2`
gives the gain from a second thread.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from jobs import JOBS, Check


@dataclass
class Contender:
    command: str
    check: Check
    seconds: list[float] = field(default_factory=list)
    checked: str | None = None

    def run(self, folder: Path, given: str) -> None:
        source, named, piped = folder / "input.txt", folder / "output.txt", folder / "stdout.txt"
        named.unlink(missing_ok=True)
        words = shlex.split(self.command.replace("{input}", str(source)).replace("{output}", str(named)))
        with source.open() as stdin, piped.open("w") as stdout:
            start = time.perf_counter()
            done = subprocess.run(words, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, text=True)
            self.seconds.append(time.perf_counter() - start)
        output = (named if named.exists() else piped).read_text(errors="replace")
        try:
            if done.returncode not in (0, 1):  # 1 is hojin's "some puzzle has no solution".
                raise ValueError(f"exit code {done.returncode}: {done.stderr}")
            if output != self.checked:
                self.check(given, output)
        except ValueError as error:
            sys.exit(f"{self.command}: {error}")
        self.checked = output


def report(job: str, ours: Contender, peers: list[Contender]) -> None:
    print(f"{job}: hojin {statistics.median(ours.seconds):.3f} s")
    for peer in peers:
        ratios = [theirs / mine for theirs, mine in zip(peer.seconds, ours.seconds)]
        print(
            f"  {statistics.median(ratios):6.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
            f"  {statistics.median(peer.seconds):.3f} s  {peer.command}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=JOBS, metavar="JOB", help="one of:\n" + "\n".join(JOBS))
    parser.add_argument("--peer", action="append", default=[], help="may be given several times")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--threads", default="1")
    parser.add_argument("--isa", default="best")
    parser.add_argument("--hojin", default=str(Path(__file__).resolve().parents[1] / "build" / "hojin"))
    options = parser.parse_args()

    job = JOBS[options.job]
    own = f"{shlex.quote(options.hojin)} {job.arguments} --quiet"
    ours = Contender(f"{own} --threads {options.threads} --isa {options.isa}", job.check)
    peers = [
        Contender(
            line.replace("{hojin}", own), job.check if "{hojin}" in line else job.peer_check or job.check
        )
        for line in options.peer
    ]
    given = job.make_input()
    # In memory where possible, so that the disk is not what is measured.
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as name:
        Path(name, "input.txt").write_text(given)
        for _ in range(options.runs):
            for contender in [ours, *peers]:
                contender.run(Path(name), given)
    report(options.job, ours, peers)


if __name__ == "__main__":
    main()
