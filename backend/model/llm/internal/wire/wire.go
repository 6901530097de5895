// Package wire is what the client and the worker say to each other: one JSON
// object a line, over the worker's standard input and output.
package wire

import (
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// Op names what a Request asks for.
type Op string

// The requests. Each one stops the one before it; OpStop does nothing more.
const (
	OpStop      Op = "stop"
	OpEngine    Op = "engine"
	OpWarm      Op = "warm"
	OpGenerate  Op = "generate"
	OpQuantize  Op = "quantize"
	OpInspect   Op = "inspect"
	OpUnread    Op = "unread"
	OpReadAhead Op = "read_ahead"
	OpRecall    Op = "recall"
	OpStep      Op = "step"
	OpCheck     Op = "check"
)

// Request is a line from the client.
type Request struct {
	ID       int         `json:"id"`
	Op       Op          `json:"op"`
	Options  Options     `json:"options,omitzero"`
	Prompt   talk.Prompt `json:"prompt,omitzero"`
	Quantize Quantize    `json:"quantize,omitzero"`
	Answers  int         `json:"answers,omitempty"` // for OpStep
}

// Options say which model to run, and how.
type Options struct {
	LibDir      string `json:"lib_dir"` // holds llama.cpp's libraries
	ModelPath   string `json:"model_path"`
	StateDir    string `json:"state_dir"`    // for the preamble's saved state; empty saves none
	ReplyDir    string `json:"reply_dir"`    // for replies, to be given again to the same prompt; empty keeps none
	CheckDir    string `json:"check_dir"`    // records which models gave a known answer; empty asks for none
	Threads     int    `json:"threads"`      // 0 is every CPU that the process may use
	ContextSize int    `json:"context_size"` // in tokens; 0 is 4,096
	Bits        int    `json:"bits"`         // of the model's weights; 0 if unknown
	// Kernel may also name one of the own kernel's paths. Empty is auto.
	Kernel story.Kernel `json:"kernel"`
}

// Quantize asks for a copy of Options.ModelPath with smaller weights.
type Quantize struct {
	Path string `json:"path"`
	Bits int    `json:"bits"`
}

// Reply is a line from the worker. A request gets an empty one as a receipt,
// then any number of updates, then one with Done set.
type Reply struct {
	ID         int             `json:"id"`
	Update     *story.Update   `json:"update,omitempty"`
	Done       bool            `json:"done,omitempty"`
	Completion talk.Completion `json:"completion,omitzero"`
	Engine     talk.Engine     `json:"engine,omitzero"`
	Shape      talk.ModelShape `json:"shape,omitzero"`
	Unread     int             `json:"unread,omitempty"`
	Recalled   bool            `json:"recalled,omitempty"`
	Error      *story.Error    `json:"error,omitempty"`
}

// Damaged explains a model file that cannot be used. Either side may find out.
func Damaged(path string) *story.Error {
	return story.Errorf(story.CodeModelMissing,
		"The chat model's file %s is cut off or damaged; run `storyshelf setup`, or download it again in the window.", path)
}
