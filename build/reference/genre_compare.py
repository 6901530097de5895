"""Compare Storyshelf's genre classifier with Python's setfit, on the same threads.

few-shot  trains on eight books of each genre, for each of three seeds.
speed     times one story at a time, the two sides taking turns.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
from datasets import Dataset
from setfit import SetFitModel, Trainer, TrainingArguments

ROOT = Path(__file__).resolve().parents[2]
SHOTS = 8
SEEDS = (1, 2, 3)
# As in backend/genre/windows.go. Left alone, setfit reads only a book's first page.
WINDOW_CHARS, WINDOWS = 500, 20
TUNING_WINDOWS, TUNING_STEPS = 3, 50
ROUND_STORIES = 20

Row = dict[str, str]


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


class Storyshelf:
    """The built binary, with an empty home."""

    def __init__(self, home: str) -> None:
        self.home = Path(home)

    def genres(self, verb: str, rows: list[Row], *flags: str) -> Any:
        table = self.home / "rows.jsonl"
        table.write_text("\n".join(json.dumps(row) for row in rows))
        return json.loads(
            subprocess.check_output(
                [
                    ROOT / "build/bin/storyshelf",
                    "genres",
                    verb,
                    table,
                    "--json",
                    *flags,
                ],
                env=os.environ | {"STORYSHELF_HOME": str(self.home)},
            )
        )


def windows(text: str, most: int) -> list[str]:
    count = min(most, max(1, len(text) // WINDOW_CHARS))
    middles = ((2 * i + 1) * len(text) // (2 * count) for i in range(count))
    return [text[max(0, at - WINDOW_CHARS // 2) :][:WINDOW_CHARS] for at in middles]


def python_accuracy(shots: list[Row], test: list[Row], seed: int) -> float:
    model = SetFitModel.from_pretrained("sentence-transformers/all-MiniLM-L6-v2")
    examples = [
        {"text": window, "label": row["genre"]}
        for row in shots
        for window in windows(row["text"], TUNING_WINDOWS)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        recipe = TrainingArguments(
            scratch, max_steps=TUNING_STEPS, seed=seed, save_strategy="no"
        )
        Trainer(model, recipe, Dataset.from_list(examples)).train()

    def pooled(rows: list[Row]) -> Any:
        sums = [model.encode(windows(row["text"], WINDOWS)).sum(0) for row in rows]
        return np.array([vector / np.linalg.norm(vector) for vector in sums])

    model.model_head.fit(pooled(shots), [row["genre"] for row in shots])
    return float(model.model_head.score(pooled(test), [row["genre"] for row in test]))


def few_shot(ours: Storyshelf, data: Path) -> None:
    train, test = (
        read_rows(data / "genres/train.jsonl"),
        read_rows(data / "genres/test.jsonl"),
    )
    for seed in SEEDS:
        draw = random.Random(seed)
        shots = [
            row
            for genre in sorted({row["genre"] for row in train})
            for row in draw.sample([r for r in train if r["genre"] == genre], SHOTS)
        ]
        result: dict[str, float] = {"seed": seed}
        for name, flags in {"frozen": ["--no-tuning"], "tuned": []}.items():
            start = time.perf_counter()
            ours.genres("train", shots, "--from-scratch", f"--seed={seed}", *flags)
            result[f"{name} seconds"] = time.perf_counter() - start
            result[name] = ours.genres("test", test)["accuracy"]["mean"]
        result["python"] = python_accuracy(shots, test, seed)
        print(json.dumps(result), flush=True)


def speed(ours: Storyshelf, data: Path) -> None:
    model = SetFitModel.from_pretrained("sentence-transformers/all-mpnet-base-v2")
    model.fit(["a dragon", "a rocket"], ["fantasy", "science fiction"], num_epochs=1)
    novel = (data / "novels/war-and-peace.txt").read_text(encoding="utf-8")
    for name, rows in {
        "books": read_rows(data / "genres/test.jsonl")[::3],
        "blurbs": read_rows(ROOT / "models/genres/heldout.jsonl")[::3],
        "War and Peace": [{"genre": "historical", "text": novel}] * 3,
    }.items():
        go: list[float] = []
        python: list[float] = []
        for first in range(0, len(rows), ROUND_STORIES):
            batch = rows[first : first + ROUND_STORIES]
            go += [ours.genres("test", batch)["ms"]["mean"] / 1000] * len(batch)
            for row in batch:
                start = time.perf_counter()
                model.predict_proba([row["text"]])
                python.append(time.perf_counter() - start)
        print(f"{name} ({len(rows)}): {mean(go):.3f} s, against {mean(python):.3f} s")


def main() -> None:
    comparisons = {"few-shot": few_shot, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("comparison", choices=comparisons)
    parser.add_argument("data", type=Path, help="the folder with genres/ and novels/")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        comparisons[args.comparison](Storyshelf(home), args.data)


if __name__ == "__main__":
    main()
