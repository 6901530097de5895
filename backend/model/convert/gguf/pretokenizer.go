package gguf

import (
	"fmt"
	"slices"
	"strings"
)

// stage is a normalizer, pre-tokenizer or post-processor of tokenizer.json.
type stage struct {
	Type          string  `json:"type"`
	PreTokenizers []stage `json:"pretokenizers"`
	Processors    []stage `json:"processors"`

	Pattern          struct{ Regex string } `json:"pattern"`
	Behavior         string                 `json:"behavior"`
	Invert           bool                   `json:"invert"`
	IndividualDigits bool                   `json:"individual_digits"`
	AddPrefixSpace   bool                   `json:"add_prefix_space"`
	UseRegex         *bool                  `json:"use_regex"` // true when absent

	// Single is what a post-processor makes of one text.
	Single []struct{ SpecialToken struct{ ID string } } `json:"single"`
}

// The pattern that Qwen2 and Llama 3 share, around their rules for digits.
const (
	splitWords = `split (?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|`
	splitRest  = `| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`
)

// preTokenizerName returns llama.cpp's name for the way that text is split
// into words. llama.cpp has the rules built in, so they must match exactly.
func (p pipeline) preTokenizerName() (string, error) {
	switch {
	case p.Model.Type != "BPE":
		return "", unsupported("a tokenizer of the kind %q", p.Model.Type)
	case p.Model.ByteFallback:
		return "", unsupported("a SentencePiece tokenizer")
	case p.Normalizer.Type != "" && p.Normalizer.Type != "NFC": // llama.cpp leaves NFC to its caller
		return "", unsupported("the text normalizer %q", p.Normalizer.Type)
	}

	var rules []string
	for _, step := range p.PreTokenizer.steps() {
		rules = append(rules, step.rule())
	}
	if p.Model.IgnoreMerges {
		rules = append(rules, "whole words first")
	}
	switch described := strings.Join(rules, ", "); described {
	case "single digits, GPT-2 words, bytes":
		return "smollm", nil
	case splitWords + `\p{N}` + splitRest + ", bytes":
		return "qwen2", nil
	case splitWords + `\p{N}{1,3}` + splitRest + ", bytes, whole words first":
		return "llama-bpe", nil
	default:
		return "", unsupported("an unknown pre-tokenizer (%s)", described)
	}
}

// steps flattens a sequence.
func (s stage) steps() []stage {
	if s.Type == "Sequence" {
		return slices.Concat(s.PreTokenizers, s.Processors)
	}
	return []stage{s}
}

func (s stage) rule() string {
	switch {
	case s.Type == "Digits" && s.IndividualDigits:
		return "single digits"
	case s.Type == "Split" && s.Behavior == "Isolated" && !s.Invert:
		return "split " + s.Pattern.Regex
	case s.Type != "ByteLevel" || s.AddPrefixSpace:
		return fmt.Sprintf("%q", s.Type)
	case s.UseRegex == nil || *s.UseRegex:
		return "GPT-2 words, bytes"
	default:
		return "bytes"
	}
}

// wrapping returns the tokens that a post-processor puts around a text.
func (s stage) wrapping() (first, last string) {
	for _, step := range s.steps() {
		if n := len(step.Single); n > 0 {
			return step.Single[0].SpecialToken.ID, step.Single[n-1].SpecialToken.ID
		}
	}
	return "", ""
}
