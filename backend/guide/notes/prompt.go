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

// questions each make the model choose one thing that matters. The second
// finds what is only told of, such as a death in a letter, and the third makes it reach the end.
var questions = []struct{ text, opening string }{
	{"What is the most important thing that happens in this passage?", "The main event is that"},
	{"What is the most important fact that the reader learns in this passage?", "We learn that"},
	{"How do things stand at the end of this passage?", "In the end,"},
}

// askQuestions returns the model's reply to each of the questions.
func askQuestions(ctx context.Context, model talk.Generator, section string) (replies []string, err error) {
	const replyTokens = 44
	for _, question := range questions {
		reply, err := ask(ctx, model, section, talk.Prompt{Text: question.text + " Answer in one short sentence.", Opening: question.opening, MaxTokens: replyTokens})
		if err != nil {
			return nil, err
		}
		replies = append(replies, reply)
	}
	return replies, nil
}

// askSummary gets a reply that is easier to bear out, as it follows the section from its start, trifles and all.
func askSummary(ctx context.Context, model talk.Generator, section string) (string, error) {
	return ask(ctx, model, section, talk.Prompt{Text: "Summarize what happens in this passage in three short, simple sentences.", MaxTokens: 64})
}

// ask has the section as the known part, so that the model reads it once for all the questions.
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
