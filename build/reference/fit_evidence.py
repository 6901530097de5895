"""Fit the weights of backend/ask/evidence to what backend/lab/clues wrote.

Each set of weights is a softmax over a question's candidates, trained to put
its mass on those that hold the answer. The figures that it prints are from
weights fitted without the question's own story.
"""

import argparse
import json
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from nltk.stem.snowball import SnowballStemmer
from scipy.optimize import minimize
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from sklearn.linear_model import LogisticRegression

READER_CLUES = {"read", "picked", "reader", "reader in the scene"}
RERANKER_CLUES = {"reranked", "reranker", "reranker before", "reranker after"}
FOLDS, DECAY, WRONGLY_REFUSED = 5, 0.05, 0.06
stem = cache(SnowballStemmer("english").stem)

Json = dict[str, Any]
Weights = dict[str, float]


@dataclass
class Ranking:
    group: str
    story: str
    clues: list[Weights]
    holds: Any


def content(text: str) -> set[str]:
    words = re.findall(r"\w+", text.lower())
    return {stem(word) for word in words if word not in ENGLISH_STOP_WORDS}


def group_of(line: Json) -> str:
    if line["Question"]["kind"]:
        return "typed"
    return "NarrativeQA" if line["Length"] > 15_000 else "FairytaleQA"


def holding(line: Json, windows: list[Json]) -> Any:
    """Marked evidence decides where it is exact; elsewhere the answer's words do."""
    question, gold = line["Question"], line["Gold"] or []

    def covers(w: Json) -> float:
        shared = (
            (min(w["end"], g["end"]) - max(w["start"], g["start"]))
            / min(g["end"] - g["start"], w["end"] - w["start"])
            for g in gold
        )
        return float(max(shared, default=1))

    inside = np.array([covers(w) > 0.5 for w in windows])
    if question["kind"]:
        return inside
    answers = [content(a) - content(question["question"]) for a in question["answers"]]
    recall = np.array(
        [
            max(len(a & content(w["text"])) / max(len(a), 1) for a in answers)
            for w in windows
        ]
    )
    recall *= inside
    return recall >= max(0.5 if gold else 0.8, recall.max() - 0.1)


def rankings(lines: list[Json]) -> list[Ranking]:
    return [
        Ranking(
            group_of(line),
            line["Question"]["story"],
            [w["Clues"] for w in line["Rankings"][0]],
            holding(line, line["Rankings"][0]),
        )
        for line in lines
        if not line["Question"]["unanswerable"] and len(line["Rankings"]) == 1
    ]


def matrix(clues: list[Weights], names: list[str]) -> Any:
    return np.array([[each.get(name, 0) for name in names] for each in clues])


def fit_ranking(data: list[Ranking], names: list[str]) -> Weights:
    data = [r for r in data if r.holds.any()]
    x = np.vstack([matrix(r.clues, names) for r in data])
    holds = np.concatenate([r.holds for r in data])
    owner = np.concatenate([[i] * len(r.holds) for i, r in enumerate(data)])

    def loss(w: Any) -> tuple[float, Any]:
        odds = np.exp(x @ w)
        every, right = np.bincount(owner, odds), np.bincount(owner, odds * holds)
        slope = x.T @ (odds / every[owner] - odds * holds / right[owner])
        return np.log(every / right).sum() + DECAY * w @ w, slope + 2 * DECAY * w

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, best.round(2).tolist(), strict=True))


def held_out(stories: list[str], fit: Callable[[list[int]], Weights]) -> list[Weights]:
    """Give each story weights that were fitted without it."""
    order = sorted(
        set(stories), key=lambda s: (-stories.count(s), zlib.crc32(s.encode()))
    )
    folds = [order.index(story) % FOLDS for story in stories]
    fitted = [fit([i for i, f in enumerate(folds) if f != out]) for out in range(FOLDS)]
    return [fitted[fold] for fold in folds]


def fit_stage(name: str, data: list[Ranking], without: set[str], top: int) -> Weights:
    names = sorted({clue for r in data for each in r.clues for clue in each} - without)
    stories = [r.story for r in data]
    fair = held_out(stories, lambda rows: fit_ranking([data[i] for i in rows], names))
    hits: dict[str, list[bool]] = {}
    for r, weights in zip(data, fair, strict=True):
        worth = matrix(r.clues, names) @ np.array([weights[n] for n in names])
        hits.setdefault(r.group, []).append(r.holds[np.argsort(-worth)[:top]].any())
    shares = ", ".join(f"{group} {np.mean(hit):.1%}" for group, hit in hits.items())
    print(f"{name}: the best {top} hold the answer for {shares}")
    return fit_ranking(data, names)


def picks(lines: list[Json]) -> list[Ranking]:
    """Rank the reader's picks alone. One is right if it has most of an answer."""
    found = []
    for line in lines:
        question = line["Question"]
        if question["unanswerable"] or question["kind"] in ("yes or no", "two in one"):
            continue
        picked = [w for w in line["Rankings"][0] if w["Pick"]]
        answers = [content(a) for a in question["accept"] or question["answers"]]
        right = []
        for w in picked:
            start, end = (w["Pick"][edge] - w["start"] for edge in ("start", "end"))
            words = content(w["text"].encode()[start:end].decode())
            right.append(any(len(a & words) > len(a) / 2 for a in answers))
        clues = [w["Clues"] for w in picked]
        found.append(Ranking(group_of(line), question["story"], clues, np.array(right)))
    return [r for r in found if r.clues]


def fit_silence(lines: list[Json], length: str) -> Weights:
    """Fit a logistic model, and set it to refuse a given share of what has an answer."""
    bias = f"{length}: any question"
    lines = [line for line in lines if bias in line["Silence"]]
    names = sorted({clue for line in lines for clue in line["Silence"]})
    x = matrix([line["Silence"] for line in lines], names)
    silent = np.array([line["Question"]["unanswerable"] for line in lines])
    own = np.array([bool(line["Question"]["accept"]) for line in lines]) & ~silent

    def fit(rows: list[int]) -> Weights:
        model = LogisticRegression(C=30, fit_intercept=False, max_iter=1000)
        weights = dict(
            zip(names, model.fit(x[rows], silent[rows]).coef_[0], strict=True)
        )
        answerable = model.decision_function(x[rows])[~silent[rows]]
        weights[bias] -= np.quantile(answerable, 1 - WRONGLY_REFUSED)
        return {clue: round(float(weight), 2) for clue, weight in weights.items()}

    fair = held_out([line["Question"]["story"] for line in lines], fit)
    refused = np.array(
        [row @ [w[n] for n in names] > 0 for row, w in zip(x, fair, strict=True)]
    )
    print(
        f"silence, {length} stories: refuses {refused[silent].mean():.0%} rightly,",
        f"{refused[own].mean():.0%} of our answerable questions",
        f"and {refused[~own & ~silent].mean():.0%} of the public ones",
    )
    return fit(list(range(len(lines))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path)
    parser.add_argument("weights", type=Path, help="is changed in place")
    parser.add_argument("--skim", action="store_true", help="as given to clues")
    args = parser.parse_args()
    lines = [json.loads(line) for line in args.clues.read_text("utf-8").splitlines()]
    weights, data = json.loads(args.weights.read_text("utf-8")), rankings(lines)
    if args.skim:
        weights["skim"] = fit_stage("skim", data, READER_CLUES | RERANKER_CLUES, 24)
    else:
        weights["rerank"] = fit_stage("rerank", data, READER_CLUES, 7)
        weights["read"] = fit_stage("read", data, set(), 7)
        weights["quote"] = fit_stage("quote", picks(lines), set(), 1)
        weights["silence"] = fit_silence(lines, "short") | fit_silence(lines, "long")
    args.weights.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
