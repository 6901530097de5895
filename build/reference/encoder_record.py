"""Record what Python makes of a few texts, for the Go tests to compare with."""

import argparse
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from tokenizers import BertWordPieceTokenizer
from transformers import (
    AutoTokenizer,
    BertConfig,
    BertForSequenceClassification,
    BertModel,
    PreTrainedTokenizerFast,
)

BACKEND = Path(__file__).resolve().parents[2] / "backend"

AWKWARD_TEXTS = [
    "",
    "The lighthouse-keeper's daughter couldn't say: UNBELIEVABLY, 3.50$ + 2^8!",
    "Zo\u00eb, Zoe\u0308 and \u00c5sa left \u0130stanbul by the Stra\u00dfe.",
    "\u201cWait\u2026\u201d she said \u2014 \u00abnon\u00bb, \u00bfqu\u00e9? a\u2260b",
    "a\u6708\u660e\u661fb \u3072\u3089\u304c\u306a \ud55c\uad6d\uc5b4 x\uf900y",
    "\u039f\u0394\u039f\u03a3 \u0412\u043e\u0439\u043d\u0430",
    "\u0915\u0939\u093e\u0928\u0940",
    "tab\tline\r\nnul\x00l soft\u00adhyphen zero\u200bwidth form\x0cfeed bad\ufffdbyte",
    "no\u00a0break\u3000wide\u2028line \ufeffmark \ufb01ne",
    "a dragon\U0001f409 and \U0001f409 alone",
    "a" * 100 + " " + "a" * 101 + " " + "\u00e9" * 100,
    "[CLS] he typed [SEP] and [MASK] ##ing",
]
QUESTION = "Who looked after the lighthouse?"
PASSAGES = [
    "The baker's boy sold plum tarts at the harbour every Saturday.",
    "Mara kept the lighthouse for forty years, and never once let the lamp go out.",
    "From the lighthouse you could see the whole bay, and her father's boat in it.",
    "When the keeper fell ill, his niece climbed the tower to tend the light.",
]
TINY_TEXTS = ["the fox", "the red fox ran to the river"]  # unequal, to need padding


def save(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n")


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 4) for value in values.tolist()]


def record_tokens(embedder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(embedder, split_special_tokens=True)
    rows = [
        {"text": text, "ids": tokenizer.encode(text, add_special_tokens=False)}
        for text in AWKWARD_TEXTS
    ]
    save(BACKEND / "model/bert/testdata/tokens.json", rows)


def record_encoders(embedder: Path, reranker: Path) -> None:
    model = SentenceTransformer(str(embedder), device="cpu")
    texts = [f"query: {QUESTION}"] + [f"passage: {text}" for text in PASSAGES[:2]]
    vectors = model.encode(texts, normalize_embeddings=True, convert_to_tensor=True)
    rows = [
        {"text": text, "vector": rounded(vector)}
        for text, vector in zip([QUESTION, *PASSAGES[:2]], vectors, strict=True)
    ]
    save(BACKEND / "model/encoder/testdata/vectors.json", rows)

    judge = CrossEncoder(str(reranker), device="cpu", activation_fn=torch.nn.Identity())
    logits = judge.predict(
        [(QUESTION, text) for text in PASSAGES], convert_to_tensor=True
    )
    scores = [
        {"question": QUESTION, "passage": text, "logit": logit}
        for text, logit in zip(PASSAGES, rounded(logits), strict=True)
    ]
    save(BACKEND / "model/encoder/testdata/scores.json", scores)


def record_tiny_checkpoints() -> None:
    """Save random-weight checkpoints of both architectures, with their outputs."""
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *sorted(set(TINY_TEXTS[1].split()))]
    pieces = BertWordPieceTokenizer({word: i for i, word in enumerate(words)})
    config = BertConfig(
        vocab_size=len(words),
        hidden_size=16,
        intermediate_size=24,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=12,
        num_labels=3,
    )
    for name, kind in {
        "embedder": BertModel,
        "classifier": BertForSequenceClassification,
    }.items():
        torch.manual_seed(0)
        model = kind(config).eval().requires_grad_(False)
        for (
            weights
        ) in model.parameters():  # biases start at zero, which would hide mistakes
            weights += 0.2 * torch.randn_like(weights)
        folder = BACKEND / "model/convert/onnx/testdata" / name
        model.save_pretrained(folder)
        pieces.save(str(folder / "tokenizer.json"), pretty=False)
        tokenizer = PreTrainedTokenizerFast(
            tokenizer_file=str(folder / "tokenizer.json")
        )
        rows = []
        for text in TINY_TEXTS:
            output = model(torch.tensor([tokenizer.encode(text)]))[0][0]
            values = output.mean(0) if kind is BertModel else output
            rows.append({"text": text, "values": rounded(values)})
        save(folder / "expected.json", rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embedder", type=Path, required=True, help="E5's checkpoint")
    parser.add_argument(
        "--reranker", type=Path, required=True, help="reranker's checkpoint"
    )
    args = parser.parse_args()
    record_tokens(args.embedder)
    record_encoders(args.embedder, args.reranker)
    record_tiny_checkpoints()


if __name__ == "__main__":
    main()
