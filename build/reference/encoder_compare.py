"""Compare Storyshelf's encoders with sentence-transformers in one run.

Both read the same passages on the same number of threads. They take turns,
round by round, so that a noisy machine slows both alike. Exits with 1 if the
token ids differ or the embedder misses its speed or cosine target.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

ROOT = Path(__file__).resolve().parents[2]
WINDOW_WORDS = 55
ROUND_PASSAGES = 128  # four of sentence-transformers' length-sorted batches
CANDIDATES = 10
QUESTIONS = 30
SPEED_TARGET = 2.0
COSINE_TARGET = 0.99


@dataclass
class Storyshelf:
    """The pipes of a running backend/model/encoder/internal/compare."""

    requests: IO[str]
    replies: IO[str]

    def call(self, do: str, texts: list[str], question: str = "") -> tuple[Any, float]:
        """Return the values, and the seconds that Go took over them."""
        request = {"do": do, "texts": texts, "question": question}
        print(json.dumps(request), file=self.requests, flush=True)
        reply = json.loads(self.replies.readline())
        return reply["values"], reply["seconds"]


@contextmanager
def start_storyshelf(args: argparse.Namespace) -> Iterator[Storyshelf]:
    with tempfile.TemporaryDirectory() as scratch:
        command = ["go", "run", "-tags", "ORT,webkit2_41"]
        command += ["./backend/model/encoder/internal/compare", f"-out={scratch}"]
        command += [f"-lib={ROOT / 'build/bin/lib'}", f"-threads={args.threads}"]
        command += [f"-embedder={args.embedder.resolve()}"]
        command += [f"-reranker={args.reranker.resolve()}"]
        with subprocess.Popen(
            command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            assert process.stdin and process.stdout
            yield Storyshelf(process.stdin, process.stdout)


def read_windows(stories: Path) -> list[str]:
    windows = []
    for path in sorted(stories.glob("*.txt")):
        words = path.read_text(encoding="utf-8").split()
        starts = range(0, len(words), WINDOW_WORDS)
        windows += [" ".join(words[i : i + WINDOW_WORDS]) for i in starts]
    return windows


def compare_embedder(ours: Storyshelf, checkpoint: Path, passages: list[str]) -> bool:
    model = SentenceTransformer(str(checkpoint), device="cpu")
    texts = [f"passage: {passage}" for passage in passages]
    ids = model.tokenizer(texts)["input_ids"]
    our_ids, _ = ours.call("tokenize", texts)
    same = sum(a == b for a, b in zip(ids, our_ids, strict=True))
    tokens = sum(map(len, ids))

    model.encode(texts[:32])  # warm both up
    ours.call("embed", texts[:32])
    cosines: list[float] = []
    rounds = []
    for first in range(0, len(texts), ROUND_PASSAGES):
        chunk = texts[first : first + ROUND_PASSAGES]
        start = time.perf_counter()
        expected = model.encode(chunk, normalize_embeddings=True)
        their_seconds = time.perf_counter() - start
        vectors, our_seconds = ours.call("embed", chunk)
        rounds.append((their_seconds, our_seconds))
        cosines.extend((expected * np.array(vectors)).sum(axis=1))

    their_total, our_total = np.sum(rounds, axis=0)
    ratio = their_total / our_total
    by_round = " ".join(f"{theirs / mine:.2f}" for theirs, mine in rounds)
    print(f"same token ids: {same} of {len(texts)} passages, {tokens} tokens")
    print(f"sentence-transformers: {tokens / their_total:.0f} tokens/s")
    print(f"storyshelf: {tokens / our_total:.0f} tokens/s")
    print(f"ratio: {ratio:.2f} (by round: {by_round})")
    print(f"cosine: min {min(cosines):.4f}, mean {np.mean(cosines):.4f}")
    return (
        same == len(texts) and ratio >= SPEED_TARGET and min(cosines) >= COSINE_TARGET
    )


def compare_reranker(ours: Storyshelf, checkpoint: Path, windows: list[str]) -> None:
    """Rank neighbouring windows against eight words taken from one of them."""
    model = CrossEncoder(
        str(checkpoint), device="cpu", activation_fn=torch.nn.Sigmoid()
    )
    rng = random.Random(0)
    differences: list[float] = []
    same_best = 0
    their_total = our_total = 0.0
    for _ in range(QUESTIONS):
        first = rng.randrange(max(len(windows) - CANDIDATES, 1))
        candidates = windows[first : first + CANDIDATES]
        question = " ".join(rng.choice(candidates).split()[-8:]) + "?"
        start = time.perf_counter()
        expected = model.predict([(question, text) for text in candidates])
        their_total += time.perf_counter() - start
        scores, seconds = ours.call("score", candidates, question)
        our_total += seconds
        differences.extend(np.abs(expected - np.array(scores)))
        same_best += int(np.argmax(expected) == np.argmax(scores))

    worst, mean = max(differences), np.mean(differences)
    print(f"reranker score difference: max {worst:.4f}, mean {mean:.4f}")
    print(f"reranker picks the same best passage: {same_best} of {QUESTIONS}")
    print(
        f"reranking {CANDIDATES} passages: storyshelf {our_total / QUESTIONS:.3f} s,"
        f" sentence-transformers {their_total / QUESTIONS:.3f} s"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", type=Path, help="folder of .txt stories")
    parser.add_argument("--embedder", type=Path, required=True, help="E5's checkpoint")
    parser.add_argument(
        "--reranker", type=Path, required=True, help="reranker's checkpoint"
    )
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=6)
    args = parser.parse_args()
    windows = read_windows(args.stories)
    if not windows:
        parser.error(f"{args.stories} has no .txt stories")

    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    torch.set_num_threads(args.threads)
    count = min(len(windows), args.rounds * ROUND_PASSAGES)
    with start_storyshelf(args) as ours:
        met = compare_embedder(
            ours, args.embedder, random.Random(0).sample(windows, count)
        )
        compare_reranker(ours, args.reranker, windows)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
