package worker

import (
	"slices"
	"strings"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// ChatTokens returns the messages in the model's chat format, followed by the
// opening of the assistant's reply.
func (t tokenizer) ChatTokens(messages []talk.Message) ([]Token, error) {
	earlier, last, err := t.chat(messages)
	return slices.Concat(earlier, last), err
}

// chat is ChatTokens cut in two at the marker before the last message, so the
// first part does not depend on that message's text.
//
// Only the template's own text is searched for markers. What lies between two
// of them is tokenized as one run, as it was when the model was trained.
func (t tokenizer) chat(messages []talk.Message) (earlier, last []Token, err error) {
	frame, err := t.frame(messages)
	if err != nil {
		return nil, nil, err
	}
	var tokens []Token
	cut := 0
	addRun := func(run string) {
		parts := strings.Split(run, placeholder)
		for i := 1; i < len(parts); i++ {
			parts[i] = messages[0].Text + parts[i]
			messages, cut = messages[1:], len(tokens)
		}
		tokens = append(tokens, t.Tokenize(strings.Join(parts, ""))...)
	}
	if llama.VocabGetAddBOS(t.vocab) {
		tokens = append(tokens, llama.VocabBOS(t.vocab))
	}
	for _, token := range llama.Tokenize(t.vocab, frame, false, true) {
		if marker, ok := t.marker(token); ok {
			var run string
			run, frame, _ = strings.Cut(frame, marker)
			addRun(run)
			tokens = append(tokens, token)
		}
	}
	addRun(frame)
	return tokens[:cut], tokens[cut:], nil
}

// frame applies the model's template to the messages, without their text.
func (t tokenizer) frame(messages []talk.Message) (string, error) {
	for _, apply := range []func([]talk.Message) string{t.renderTemplate, t.recogniseTemplate} {
		if frame := apply(messages); strings.Count(frame, placeholder) == len(messages) {
			return frame, nil
		}
	}
	return "", story.Errorf(story.CodeInvalid, "This model has no chat template that Storyshelf can use; choose an instruct or chat model.")
}

// renderTemplate runs the model's own Jinja, and returns "" if that fails.
func (t tokenizer) renderTemplate(messages []talk.Message) string {
	start := t.spelling(llama.VocabBOS(t.vocab))
	frame := render(t.template, messages, start, t.spelling(llama.VocabEOS(t.vocab)))
	if llama.VocabGetAddBOS(t.vocab) {
		return strings.TrimPrefix(frame, start) // chat adds it
	}
	return frame
}

func (t tokenizer) spelling(token Token) string {
	if token == llama.TokenNull {
		return ""
	}
	return llama.VocabGetText(t.vocab, token)
}

// recogniseTemplate uses llama.cpp's own version of a well-known format. That
// serves where the Jinja objects to a system message, as Gemma's does.
func (t tokenizer) recogniseTemplate(messages []talk.Message) string {
	chat := make([]llama.ChatMessage, len(messages))
	for i, message := range messages {
		chat[i] = llama.NewChatMessage(string(message.Role), placeholder)
	}
	// Given no room, llama.cpp returns the room that it needs, or -1.
	frame := make([]byte, max(0, llama.ChatApplyTemplate(t.template, chat, true, nil)))
	llama.ChatApplyTemplate(t.template, chat, true, frame)
	return string(frame)
}
