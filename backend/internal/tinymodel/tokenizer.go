package tinymodel

import "strings"

const llamaStart = "<|begin_of_text|>"

// pieces become tokens. Those after the words cross places where one
// pre-tokenizer splits and another does not, so the wrong one gives wrong ids.
const pieces = " the| and| of| to| a| in| was| he| she| it| that| her| his| with| for| had| you| said| not| is|" +
	"The|Who|What|ing|ed|er|ou|es|en|on|or|ar|st|system|user|assistant| story| keeper| lamp| light| answer|" +
	"'s|'t|'ll|'LL|'re|n't|’s| “|”|—|é|灯|🦊|12|123|1234|00| 1|    |\n\n|.\n|?\n\n| \n|\r\n|(a|\"W|-b|..."

func qwen2Tokenizer() object {
	b := newBPE()
	tokenizer := b.tokenizer(`\p{N}`, object{"merges": b.joinedMerges()})
	tokenizer["normalizer"] = object{"type": "NFC"}
	tokenizer["post_processor"] = byteLevel()
	tokenizer["added_tokens"] = []object{
		b.added("<|endoftext|>", true), b.added("<|im_start|>", true), b.added("<|im_end|>", true),
		b.added("<tool_call>", false), b.added("</tool_call>", false),
	}
	return tokenizer
}

func llamaTokenizer() object {
	b := newBPE()
	tokenizer := b.tokenizer(`\p{N}{1,3}`, object{"merges": b.merges, "ignore_merges": true})
	start := object{"SpecialToken": object{"id": llamaStart, "type_id": 0}}
	text := func(id string) object { return object{"Sequence": object{"id": id, "type_id": 0}} }
	tokenizer["post_processor"] = object{"type": "Sequence", "processors": []object{byteLevel(), {
		"type":           "TemplateProcessing",
		"single":         []object{start, text("A")},
		"pair":           []object{start, text("A"), start, text("B")},
		"special_tokens": object{llamaStart: object{"id": llamaStart, "ids": []int{b.next}, "tokens": []string{llamaStart}}},
	}}}
	tokenizer["added_tokens"] = []object{
		b.added(llamaStart, true), b.added("<|start_header_id|>", true),
		b.added("<|end_header_id|>", true), b.added("<|eot_id|>", true),
	}
	return tokenizer
}

// smolLM3Tokenizer has Llama 3's rules, but no start token.
func smolLM3Tokenizer() object {
	b := newBPE()
	tokenizer := b.tokenizer(`\p{N}{1,3}`, object{"merges": b.merges, "ignore_merges": true})
	tokenizer["added_tokens"] = []object{
		b.added("<think>", false), b.added("</think>", false), b.added("<|im_start|>", true), b.added("<|im_end|>", true),
	}
	return tokenizer
}

// bpe is a byte-level vocabulary in which each piece grows a byte at a time.
type bpe struct {
	ids    map[string]int
	merges [][2]string
	next   int
}

func newBPE() *bpe {
	b := &bpe{ids: map[string]int{}}
	symbols := byteSymbols()
	for id, symbol := range symbols {
		b.ids[symbol] = id
	}
	for piece := range strings.SplitSeq(pieces, "|") {
		token := symbols[piece[0]]
		for _, char := range []byte(piece[1:]) {
			pair := [2]string{token, symbols[char]}
			token += symbols[char]
			if _, known := b.ids[token]; !known {
				b.ids[token] = len(b.ids)
				b.merges = append(b.merges, pair)
			}
		}
	}
	b.next = len(b.ids)
	return b
}

// joinedMerges is the older spelling of merges.
func (b *bpe) joinedMerges() []string {
	joined := make([]string, len(b.merges))
	for i, pair := range b.merges {
		joined[i] = pair[0] + " " + pair[1]
	}
	return joined
}

func (b *bpe) added(content string, special bool) object {
	b.next++
	return object{
		"id": b.next - 1, "content": content, "special": special,
		"single_word": false, "lstrip": false, "rstrip": false, "normalized": false,
	}
}

func (b *bpe) tokenizer(digits string, model object) object {
	model["type"], model["vocab"] = "BPE", b.ids
	pattern := `(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|` + digits + `| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`
	return object{
		"version": "1.0",
		"model":   model,
		"decoder": byteLevel(),
		"pre_tokenizer": object{"type": "Sequence", "pretokenizers": []object{
			{"type": "Split", "pattern": object{"Regex": pattern}, "behavior": "Isolated", "invert": false},
			byteLevel(),
		}},
	}
}

func byteLevel() object {
	return object{"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false, "use_regex": false}
}

// byteSymbols is GPT-2's spelling of bytes: the printable ones as themselves,
// and the others as the characters from U+0100 on.
func byteSymbols() [256]string {
	var symbols [256]string
	spare := rune(0x100)
	for char := range rune(256) {
		if char > ' ' && char <= '~' || char >= '¡' && char != '\u00ad' {
			symbols[char] = string(char)
		} else {
			symbols[char] = string(spare)
			spare++
		}
	}
	return symbols
}
