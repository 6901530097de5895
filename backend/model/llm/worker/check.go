package worker

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// checkPassage fills a batch, so that the code for reading is tried as well as the code for writing.
const checkPassage = "Read this story, and answer the question.\n\n" +
	"Mira lived in a small house by the sea. One morning she locked the door of her shed. " +
	"Mira hid the key under the teapot. Then she walked to the market with her dog. The dog was called Biscuit.\n\n"

// passFile names the record that a model gave a known answer with this arithmetic. It is "" if none is wanted.
func passFile(options Options, model os.FileInfo, engine talk.Engine) string {
	if options.CheckDir == "" {
		return ""
	}
	return filepath.Join(options.CheckDir, digest(arithmetic(model, engine)))
}

// checkOnce remembers only a pass, so a model that has been mended is never held to an old failure.
func (m *Model) checkOnce(ctx context.Context) error {
	if _, unrecorded := os.Stat(m.pass); m.pass == "" || unrecorded == nil {
		m.pass = ""
		return nil
	}
	return m.check(ctx)
}

// check tells sense from nonsense, and not an able model from a weak one: one right answer is enough.
func (m *Model) check(ctx context.Context) error {
	const roomToRamble = 48
	for _, known := range []struct{ question, opening, answer string }{
		{"Where did Mira hide the key?", "", "teapot"},
		{"What was the dog called?", "The dog was called", "biscuit"},
	} {
		prompt := talk.Prompt{Text: checkPassage + known.question, Opening: known.opening, MaxTokens: roomToRamble}
		p, err := m.encode(prompt)
		if err != nil {
			return err
		}
		completion, err := m.reply(ctx, prompt, p, func(story.Update) {})
		if story.Is(err, story.CodeModelMissing) {
			break // Its sums are not numbers, which an overflow causes as well as damage.
		}
		if err != nil {
			return err
		}
		if strings.Contains(strings.ToLower(completion.Text), known.answer) {
			m.recordPass()
			return nil
		}
	}
	return story.Errorf(story.CodeNonsense, "Its file may be damaged, or it may not work on this processor. "+
		"Choose another size, precision or model in Settings or with `storyshelf models use`, "+
		"or use it anyway with `storyshelf config set model_check off`.")
}

// recordPass ignores failure, which only means that the next process asks again.
func (m *Model) recordPass() {
	if m.pass != "" && os.MkdirAll(filepath.Dir(m.pass), 0o700) == nil {
		_ = os.WriteFile(m.pass, nil, 0o600)
	}
	m.pass = ""
}
