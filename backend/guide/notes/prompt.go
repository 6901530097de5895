package notes

import (
	"context"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// There are no examples, as a small model mixes their people into the story.
const instruction = "You summarize passages of a story in plain, simple English. You say only what the passage says, and call people by their names."

// Draft is what the chat model writes on a section, before it is checked.
type Draft struct {
	// Summary follows the section from its start, trifles and all.
	Summary string
	// Headline makes the model choose what matters.
	Headline string
}

func draft(ctx context.Context, model talk.Generator, section string) (d Draft, err error) {
	d.Summary, err = ask(ctx, model, section, talk.Prompt{Text: "Summarize what happens in this passage in three short, simple sentences.", MaxTokens: 64})
	if err != nil {
		return d, err
	}
	d.Headline, err = ask(ctx, model, section, talk.Prompt{
		Text: "What is the most important thing that happens in this passage? Answer in one short sentence.", Opening: "The main event is that", MaxTokens: 32,
	})
	return d, err
}

// ask has the section as the known part, so that the model reads it once for both questions.
func ask(ctx context.Context, model talk.Generator, section string, prompt talk.Prompt) (string, error) {
	prompt.Preamble = []talk.Message{{Role: talk.RoleSystem, Text: instruction}}
	prompt.Known, prompt.Text = terms.OneLine(section), "\n\n"+prompt.Text
	completion, err := model.Generate(ctx, prompt, func(story.Update) {})
	if story.Is(err, story.CodeInvalid) { // A dense script may not fit a small context.
		prompt.Known = strings.ToValidUTF8(prompt.Known[:len(prompt.Known)/4], "")
		completion, err = model.Generate(ctx, prompt, func(story.Update) {})
	}
	return completion.Text, err
}
