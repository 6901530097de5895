"""Compare Storyshelf's reader with transformers: tokens, spans, margins and speed.

Both read each passage on one thread, in turn, so that a noisy machine slows
both alike. Exits with 1 if any token differs, or the margins stray too far.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

ROOT = Path(__file__).resolve().parents[2]
PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
MAX_TOKENS, OVERLAP_TOKENS, MAX_PICK_TOKENS = 512, 128, 40
MAX_MEAN_ERROR = 1.5  # of a margin; rounding to INT8 gives 0.95
AWKWARD = [
    "He typed </s> and <s>, then <mask> and <pad>.",
    "“I’ll go,” she said—‘they’d’ve gone.’ IT'S 'tis o'clock's",
    "  two  spaces\r\n\r\n\ttab \u00a0no-break\u2003em \n",
    "Zoë, Zoe\u0308, naïve Æsop, Straße, 東京, Москва, مرحبا",
    "🦊 met 👩‍👩‍👧 at 3:45 on 1,000½ m² (Ⅷ)... !!!???",
    "soft\u00adhyphen zero\u200bwidth \ufeffmark \x00\x1f\x7f\x85 end",
    "a" * 300 + " " + "-" * 80 + " _italic_ snake_case",
]

Ask = Callable[[str, str], Any]


def read_pairs(split: Path, count: int) -> list[tuple[str, str]]:
    """Pair questions with their evidence, and every fourth with another's."""
    lines = (split / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    pairs = []
    for row in map(json.loads, random.Random(0).sample(lines, count)):
        start, end = row["evidence"][0]
        text = (split / "stories" / row["story"]).read_bytes()
        pairs.append((row["question"], text[start:end].decode(errors="ignore")))
    return [(q, pairs[i - (i % 4 == 0)][1]) for i, (q, _) in enumerate(pairs)]


def same_tokens(tokenizer: Any, text: str, ours: list[dict[str, int]]) -> bool:
    """Python's offsets count characters, and leave out a token's spaces."""
    theirs = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
    owner = [i for i, c in enumerate(text) for _ in c.encode()]
    offsets = []
    for token in ours:
        start, end = owner[token["start"]], owner[token["end"] - 1] + 1
        offsets.append((end - len(text[start:end].lstrip(" ")), end))
    ids = [token["ID"] for token in ours]
    return bool(ids == theirs["input_ids"] and offsets == theirs["offset_mapping"])


def pick(
    model: Any, tokenizer: Any, question: str, text: str
) -> tuple[float, str, int]:
    """Return the best margin, its words, and the number of tokens read."""
    asked = tokenizer(question)["input_ids"] + [tokenizer.sep_token_id]
    whole = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
    ids, offsets = whole["input_ids"], whole["offset_mapping"]
    room = MAX_TOKENS - len(asked) - 1
    best, count = (-np.inf, ""), 0
    for at in range(0, max(len(ids) - OVERLAP_TOKENS, 1), room - OVERLAP_TOKENS):
        part = asked + ids[at : at + room] + [tokenizer.sep_token_id]
        with torch.inference_mode():
            output = model(torch.tensor([part]))
        starts, ends = output.start_logits[0].numpy(), output.end_logits[0].numpy()
        sums = starts[len(asked) : -1, None] + ends[None, len(asked) : -1]
        sums[~np.triu(np.tri(len(sums), k=MAX_PICK_TOKENS - 1, dtype=bool))] = -np.inf
        first, last = divmod(int(sums.argmax()), len(sums))
        words = text[offsets[at + first][0] : offsets[at + last][1]]
        best = max(best, (float(sums.max() - starts[0] - ends[0]), words))
        count += len(part)
    return *best, count


def plain(text: str) -> str:
    return " ".join(text.translate(PLAIN_QUOTES).split())


def compare(ask: Ask, checkpoint: str, pairs: list[tuple[str, str]]) -> bool:
    tokenizer = AutoTokenizer.from_pretrained(checkpoint, split_special_tokens=True)
    model = AutoModelForQuestionAnswering.from_pretrained(checkpoint)
    awkward = sum(same_tokens(tokenizer, t, ask("Who?", t)["tokens"]) for t in AWKWARD)
    pick(model, tokenizer, *pairs[0])  # warm it up
    rows = []
    for question, passage in pairs:
        start = time.perf_counter()
        margin, words, count = pick(model, tokenizer, plain(question), plain(passage))
        seconds = time.perf_counter() - start
        reply = ask(question, passage)
        ours = reply["pick"]
        our_words = plain(passage.encode()[ours["start"] : ours["end"]].decode())
        tokens = same_tokens(tokenizer, passage, reply["tokens"])
        agreement = (tokens, words == our_words, margin, ours["margin"])
        rows.append((*agreement, count, seconds, reply["seconds"]))
        if words != our_words:
            print(f"{margin:.1f} {words!r}, ours {ours['margin']:.1f} {our_words!r}")

    same, spans, theirs, mine, counts, their_time, our_time = np.array(rows).T
    errors, answered = np.abs(theirs - mine), theirs > 0
    print(f"same ids and offsets: {same.sum():.0f} of {len(pairs)} passages,", end=" ")
    print(f"{awkward} of {len(AWKWARD)} awkward texts")
    print(f"same words: {spans.sum():.0f} of {len(pairs)},", end=" ")
    print(f"{spans[answered].sum():.0f} of the {answered.sum()} with a margin over 0")
    print(f"margin difference: mean {errors.mean():.2f}, max {errors.max():.2f}")
    print(f"margins: {theirs.min():.1f} to {theirs.max():.1f},", end=" ")
    print(f"same sign in {(answered == (mine > 0)).sum()}")
    print(f"transformers: {counts.sum() / their_time.sum():.0f} tokens/s")
    print(f"storyshelf: {counts.sum() / our_time.sum():.0f} tokens/s")
    met = same.all() and awkward == len(AWKWARD) and errors.mean() <= MAX_MEAN_ERROR
    return bool(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", type=Path, help="folder of a FairytaleQA split")
    parser.add_argument("--installed", type=Path, required=True, help="reader's folder")
    parser.add_argument("--checkpoint", default="deepset/tinyroberta-squad2")
    parser.add_argument("--pairs", type=int, default=60)
    args = parser.parse_args()

    torch.set_num_threads(1)
    command = ["go", "run", "-tags", "ORT,webkit2_41"]
    command += ["./backend/model/encoder/internal/comparereader"]
    command += [f"-lib={ROOT / 'build/bin/lib'}", f"-reader={args.installed.resolve()}"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def ask(question: str, passage: str) -> Any:
            assert process.stdin and process.stdout
            request = {"question": question, "passage": passage}
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        met = compare(ask, args.checkpoint, read_pairs(args.split, args.pairs))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
