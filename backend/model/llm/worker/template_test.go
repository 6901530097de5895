package worker

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/model/convert/gguf"
	"storyshelf/backend/model/talk"
)

func TestSmolLM3IsPromptedWithoutThoughtsOrADate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tiny.gguf")
	require.NoError(t, gguf.Convert(t.Context(), tinymodel.SmolLM3(t), path, nil))
	model := load(t, path)
	const (
		head  = "<|im_start|>system\nMode: /no_think\n\n"
		reply = "<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n"
	)
	for want, chat := range map[string][]talk.Message{
		head + "Be helpful.\n\n<|im_start|>user\nWho?" + reply: {
			{Role: talk.RoleUser, Text: "Who?"},
		},
		head + "Do /think.\n\n<|im_start|>user\nWho?" + reply + "Maren.<|im_end|>\n<|im_start|>user\nWhy" + today + reply: {
			{Role: talk.RoleSystem, Text: "Do /think."},
			{Role: talk.RoleUser, Text: "Who?"},
			{Role: talk.RoleAssistant, Text: "Maren."},
			{Role: talk.RoleUser, Text: "Why" + today},
		},
	} {
		tokens, err := model.ChatTokens(chat)
		require.NoError(t, err)
		assert.Equal(t, want, model.spellOut(tokens))
	}
}

func TestNoTemplateTellsTheDateOrOpensAThought(t *testing.T) {
	const date, text = `{{ strftime_now("%d %B") }}`, "{{ messages[0].content }}"
	for template, want := range map[string]string{
		"<s>Be kind.\nToday is " + date + ".\n" + text:                 "<s>Be kind.\n" + placeholder,
		"<s>It is " + date + ".\n" + text:                              "<s>\n" + placeholder,
		"[SYS]Date: " + date + ", " + date + "[/SYS]" + text:           "[SYS][/SYS]" + placeholder,
		"Date: " + date + ". " + text + " Reply:":                      placeholder + " Reply:",
		text + "{{ '<think>\\n' }}":                                    placeholder + "<think>\n\n</think>\n\n",
		text + "{% if enable_thinking %}<think>{% else %}.{% endif %}": placeholder + ".",
	} {
		assert.Equal(t, want, render(template, []talk.Message{{Role: talk.RoleUser}}, "", ""), template)
	}
}
