package worker

import (
	"regexp"

	"github.com/ardanlabs/jinja"

	"storyshelf/backend/model/talk"
)

// These stand in for each message's text, and for today's date, while a template is
// applied. They are private-use characters, which no template writes.
const (
	placeholder = "\uE000"
	today       = "\uE001"
)

// blockSpace matches the white space that transformers' Jinja drops, and this one
// keeps: the indent before a block tag, the newline after it, and the last newline.
var blockSpace = regexp.MustCompile(`(?m:^)[ \t]+(\{[%#])|([%#]\})\n|\n\z`)

// comment matches a Jinja comment. Its words must go, as this Jinja takes an apostrophe there for the start of a string.
var comment = regexp.MustCompile(`(?s)(\{#-?).*?(-?#\})`)

// dateLine matches a line that tells the date, or as much of it as holds no marker or message.
var dateLine = regexp.MustCompile(`(?m:^)` + dateWords + `\n|` + dateWords)

const (
	ownWords  = `[^\n<>\[\]` + placeholder + `]*`
	dateWords = ownWords + today + ownWords
)

// render runs a chat template on the messages' roles, and returns "" if that fails. The result
// does not tell the date, which would void saved states daily, and does not invite thinking aloud.
func render(source string, messages []talk.Message, start, end string) string {
	source = comment.ReplaceAllString(source, "$1 $2")
	template, err := jinja.Compile(blockSpace.ReplaceAllString(source, "$1$2"))
	if err != nil {
		return ""
	}
	turns := make([]any, len(messages))
	for i, message := range messages {
		turns[i] = map[string]any{"role": string(message.Role), "content": placeholder}
	}
	frame, err := template.RenderValues(map[string]jinja.Value{
		"messages": jinja.FromGoValue(turns), "add_generation_prompt": jinja.NewBool(true),
		"bos_token": jinja.NewString(start), "eos_token": jinja.NewString(end),
		"enable_thinking": jinja.NewBool(false),
		"strftime_now": jinja.NewCallable("strftime_now", func([]jinja.Value, map[string]jinja.Value) (jinja.Value, error) {
			return jinja.NewString(today), nil
		}),
	})
	if err != nil {
		return ""
	}
	// Some templates have no switch, and open a thought whatever they are told.
	return dateLine.ReplaceAllString(frame+thoughtEnd(frame), "")
}
