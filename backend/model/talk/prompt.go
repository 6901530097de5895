// Package talk holds what is said to a chat model and what it says back.
package talk

import (
	"context"

	"storyshelf/backend/story"
)

// Generator is a chat model.
type Generator interface {
	Generate(ctx context.Context, prompt Prompt, onUpdate func(story.Update)) (Completion, error)
}

// Role says who speaks in a prompt.
type Role string

// The roles that every chat template knows.
const (
	RoleSystem    Role = "system"
	RoleUser      Role = "user"
	RoleAssistant Role = "assistant"
)

// Message is one turn of a prompt. Its text is never read as control tokens.
type Message struct {
	Role Role   `json:"role"`
	Text string `json:"text"`
}

// Prompt asks the chat model for one reply.
type Prompt struct {
	// Preamble is the same for many prompts, so the model reads it only once.
	Preamble []Message `json:"preamble"`
	// The user's last turn is Known and then Text. The model may have read Known before.
	Known string `json:"known,omitempty"`
	Text  string `json:"text"`
	// Section is what Known is the start of, if that is read ahead.
	Section Section `json:"section,omitzero"`
	// System is the system message of a prompt with no Preamble, in place of the one in the model's template.
	System string `json:"system,omitempty"`
	// Opening is put in the model's mouth. It is no part of the Completion.
	Opening   string `json:"opening,omitempty"`
	MaxTokens int    `json:"max_tokens"`
	// Weigh lists ways in which the reply might begin, for the Completion to give the odds of.
	Weigh []string `json:"weigh,omitempty"`
}

// Section is text that the model reads ahead, and keeps its state for.
type Section struct {
	Text   string `json:"text"`
	KeptIn string `json:"kept_in"` // a folder
}

// Completion is the chat model's reply to a Prompt.
type Completion struct {
	Text      string `json:"text"`
	Truncated bool   `json:"truncated"` // it reached MaxTokens, or began to repeat itself
	// Odds holds the probability of each token, and of the end if the model chose one.
	Odds []float64 `json:"odds"`
	// Weights holds the probability of the first token of each of Prompt.Weigh.
	Weights []float64 `json:"weights,omitempty"`
	// Prompt is all that the model read, in its own chat format.
	Prompt string `json:"prompt"`
	// Cached is set if it was written for an earlier request, and so took no time and came with no updates.
	Cached bool `json:"cached,omitempty"`
	story.Usage
}
