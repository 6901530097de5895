package worker

import (
	"context"
	"slices"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// maxTokenBytes is the length of the longest tokens in Qwen's vocabulary. It
// lets an enormous prompt be refused without being tokenized.
const maxTokenBytes = 128

// tokenized is a prompt, cut where the cache may be reused.
type tokenized struct{ preamble, known, rest []Token }

func (m *Model) warm(ctx context.Context, messages []talk.Message) error {
	p, err := m.encode(talk.Prompt{Preamble: messages})
	if err == nil {
		_, err = m.read(ctx, p.preamble, nil, func(int, int) {})
	}
	return err
}

func (m *Model) generate(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) (talk.Completion, error) {
	p, err := m.encode(prompt)
	if err != nil {
		return talk.Completion{}, err
	}
	key := m.replyKey(prompt, p)
	completion, found := m.replies.load(key)
	if !found {
		if completion, err = m.reply(ctx, prompt, p, onUpdate); err == nil {
			m.replies.store(key, completion)
		}
	}
	completion.Prompt = m.spellOut(slices.Concat(p.preamble, p.known, p.rest))
	return completion, err
}

func (m *Model) reply(ctx context.Context, prompt talk.Prompt, p tokenized, onUpdate func(story.Update)) (_ talk.Completion, err error) {
	var reused int
	turn := slices.Concat(p.known, p.rest)
	if m.holds(p) {
		reused, err = m.readOn(ctx, p, reading(onUpdate))
	} else {
		reused, err = m.read(ctx, p.preamble, turn, reading(onUpdate))
	}
	if err == nil {
		err = m.skipThought(ctx)
	}
	if err != nil {
		return talk.Completion{}, err
	}
	completion, err := m.write(ctx, prompt, turn, func(text string) { onUpdate(story.Update{Text: text}) })
	completion.PromptTokens, completion.CachedTokens = len(p.preamble)+len(turn), reused
	return completion, err
}

func reading(onUpdate func(story.Update)) func(done, total int) {
	return func(done, total int) {
		onUpdate(story.Update{Progress: &story.Progress{Step: story.StepRead, Done: int64(done), Total: int64(total)}})
	}
}

// encode tokenizes a prompt, and makes room for it and its answer.
func (m *Model) encode(prompt talk.Prompt) (p tokenized, err error) {
	tooLong := story.Errorf(story.CodeInvalid,
		"The question, its passages and the answer do not fit in the model's context of %d tokens; ask a shorter question, or raise context_size.", m.contextSize)
	if len(prompt.Known)+len(prompt.Text) > m.contextSize*maxTokenBytes {
		return p, tooLong
	}
	messages := slices.Clone(prompt.Preamble)
	if prompt.System != "" {
		messages = append(messages, talk.Message{Role: talk.RoleSystem, Text: prompt.System})
	}
	ending := func(text string) []talk.Message {
		return append(messages, talk.Message{Role: talk.RoleUser, Text: text})
	}
	p.preamble, p.rest, err = m.chat(ending(prompt.Known + prompt.Text))
	p.rest = append(p.rest, m.Tokenize(prompt.Opening)...)
	taken := len(p.preamble) + len(p.rest) + emptyThought
	switch {
	case err != nil:
		return tokenized{}, err
	case prompt.MaxTokens > m.contextSize-taken:
		return tokenized{}, tooLong
	}
	switch err := m.makeRoom(taken + prompt.MaxTokens); {
	case err != nil:
		return tokenized{}, err
	case len(prompt.Preamble) == 0:
		// These few tokens must not displace a real preamble's saved state.
		return tokenized{rest: slices.Concat(p.preamble, p.rest)}, nil
	case prompt.Known == "":
		return p, nil
	}
	// The known text's last token may join with what follows it, so it counts as new.
	_, known, err := m.chat(ending(prompt.Known + "\n\n"))
	_, joined, _ := m.chat(ending(prompt.Known + "a"))
	cut := min(commonPrefix(known, joined), commonPrefix(known, p.rest))
	p.known, p.rest = p.rest[:cut], p.rest[cut:]
	return p, err
}

func commonPrefix(a, b []Token) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
