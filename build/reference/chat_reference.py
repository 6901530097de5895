"""Record how transformers tokenizes and continues text with a chat checkpoint.

The tests of backend/model/convert/gguf hold the converted model to this record;
record_test.go there says how to run it.
"""

import argparse
import json
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast

Chat = list[dict[str, str]]

# All the text here is model-written.
TEXTS = [
    "The keeper said that the lamp was not his.",
    "\u201cWho\u2019s there?\u201d she said\u2014it wasn\u2019t the wind\u2026",
    "I'll go, you're late, he's here, don't wait. WE'LL SEE, O'Brien'S dog.",
    "Zoë, a naïve café owner from São Paulo, met Åsa in Straße 9.",
    "A cafe\u0301 and a nai\u0308ve fiance\u0301e, with their accents apart.",
    "In 1234, 12 ships took 1000000 coins, 3.14159 tons, at 12:00 on the 123rd day. ½ ²",
    "  two spaces,   three,     five\tand a tab, then the end   ",
    "One.\nTwo?\n\nThree \n \n\n\n    indented\r\nWindows\r\n\r\n",
    '(a) "What" well-born... wait...what?! #1 a_b $5 <b>bold</b>',
    "No\u00a0break, thin\u2009space, zero\u200bwidth,  \u00a0 and   7 spaced  12 digits",
    "🦊 ran to 👩\u200d👩\u200d👧 with ❤\ufe0f and 🇳🇴!",
    "灯台守は灯をともした。守塔人点亮了灯。등대지기",
    "Смотритель зажёг лампу. أشعل الحارس المصباح. रखवाले ने दीया जलाया।",
]

STORY = """\
Maren had kept the ferry at Ulvsund for 31 years, and in all that time nobody had \
rung the bell on the far bank after midnight. So when it rang, on the last night of \
October, she lay still and counted. Three strokes, then two. That was her brother's \
signal, and her brother had gone to sea when she was twelve.

She took the lantern and her father's coat and pulled herself across by the rope. \
The river was high and smelled of snow. On the landing stood a girl of about ten, \
with a wet suitcase in one hand and a brass compass in the other.

"Grandfather said you'd come," the girl said. "He said you'd be cross, but you'd come."

Maren looked at the compass for a long while. She had scratched her own initials \
into its lid, on the morning that she hid it in his bag so that he could find the \
way home. "Where is he?" she asked.

"In the hospital at Bergen. He wants to know if the pear tree is still there."

The pear tree had come down in a gale nine winters ago, and Maren had made a table \
of it. She lifted the suitcase into the boat and wrapped the coat around the child. \
"We'll eat first," she said, "and then we'll take the early train and tell him."\
"""


def chat(*turns: str) -> Chat:
    """Return a system message and the turns that follow it."""
    roles = ["system", *["user", "assistant"] * len(turns)]
    return [{"role": r, "content": t} for r, t in zip(roles, turns, strict=False)]


CHATS = [
    chat("Answer from the story.", "Who rang the bell?"),
    chat("Be brief.", "Who kept the ferry?", "Maren.", "\n\nFor 31 years, or 12?  "),
    chat("Be brief.", TEXTS[1]),
]
READING = chat(
    "Answer from the story.",
    f"{STORY}\n\nWhat became of the pear tree?",
    "It came down in a gale, and Maren made a table of it.",
    "Who was on the landing?",
)


def chat_ids(tokenizer: PreTrainedTokenizerFast, messages: Chat) -> list[int]:
    """Return the prompt that asks for the assistant's next reply."""
    text = tokenizer.apply_chat_template(
        messages, add_generation_prompt=True, tokenize=False
    )
    return list(tokenizer.encode(text, add_special_tokens=False))


def choices(checkpoint: Path, ids: list[int]) -> list[int]:
    """Return the likeliest token after each of the ids, computed in float32."""
    model = AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32)
    with torch.inference_mode():
        return list(model(torch.tensor([ids])).logits[0].argmax(dim=-1).tolist())


def main() -> None:
    """Write the record for the checkpoint named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    # This class follows tokenizer.json. In transformers 5, AutoTokenizer gives
    # SmolLM2 GPT-2's pre-tokenizer, without the digit splitting in that file.
    tokenizer = PreTrainedTokenizerFast.from_pretrained(args.checkpoint)
    reading = chat_ids(tokenizer, READING)
    record = {
        "texts": [
            {"text": text, "ids": tokenizer.encode(text, add_special_tokens=False)}
            for text in [*TEXTS, STORY]
        ],
        "chats": [
            {
                "messages": [{"role": m["role"], "text": m["content"]} for m in turns],
                "ids": chat_ids(tokenizer, turns),
            }
            for turns in CHATS
        ],
        "reading": reading,
        "choices": choices(args.checkpoint, reading),
    }
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    args.output.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
