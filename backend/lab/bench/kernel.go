package bench

import (
	"context"
	"fmt"
	"strings"
	"time"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/samples"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Kernels sets Storyshelf's own kernel against llama.cpp's, with one model file.
type Kernels struct {
	Machine Machine      `json:"machine"`
	Model   string       `json:"model"`
	Sides   []KernelSide `json:"sides"` // the stock code's first
}

// KernelSide has the medians of one kernel, in tokens a second.
type KernelSide struct {
	Kernel string `json:"kernel"`
	// Passages are read after the preamble, and a Question after a section that is in the cache.
	Passages float64 `json:"passages"`
	Question float64 `json:"question"`
	Writing  float64 `json:"writing"`

	client *llm.Client
	rates  [3][]float64
}

// TimeKernels has the two take turns at the same prompts, each in a worker of its own.
func TimeKernels(ctx context.Context, s *shelf.Shelf, repeats int, progress func(story.Progress)) (report Kernels, err error) {
	chosen := s.Models.Chosen()
	report.Model = chosen.Chat.ID
	if err := s.Models.Require(chosen.Chat); err != nil {
		return report, err
	}
	if report.Machine, err = machineOf(ctx, s); err != nil {
		return report, err
	}
	doc, err := samples.Read(ctx, "four-strands-of-wire.md")
	if err != nil {
		return report, err
	}
	for _, chosen.Kernel = range []story.Kernel{story.KernelStock, story.KernelAuto} {
		client := s.Models.NewChat(chosen)
		defer client.Close()
		engine, err := client.Engine(ctx)
		if err != nil {
			return report, err
		}
		report.Sides = append(report.Sides, KernelSide{Kernel: engine.Kernel, client: client})
	}

	const sectionBytes = 2500 // half of what is read ahead, where a question's evidence ends on average
	section, passages := split.Sections(doc, sectionBytes)[0], split.Sections(doc, trialBytes)[1:]
	for i := range 2 * repeats * 2 {
		progress(story.Progress{Step: story.StepBench, Subject: "Timing the kernels", Done: int64(i), Total: int64(4 * repeats)})
		side, round := &report.Sides[i%2], i/2
		err := s.Jobs.Do(ctx, func() error {
			if round < repeats {
				return side.timePassages(ctx, passages[round%len(passages)].Text)
			}
			return side.timeQuestion(ctx, section.Text, round)
		})
		if err != nil {
			return report, err
		}
	}
	for i := range report.Sides {
		side := &report.Sides[i]
		side.Passages, side.Question, side.Writing = statsOf(side.rates[0]).P50, statsOf(side.rates[1]).P50, statsOf(side.rates[2]).P50
	}
	return report, nil
}

func (k *KernelSide) timePassages(ctx context.Context, text string) error {
	if err := k.client.Warm(ctx, answer.Preamble()); err != nil {
		return err
	}
	rate, err := k.read(ctx, talk.Prompt{Text: text})
	k.rates[0] = append(k.rates[0], rate)
	if err != nil {
		return err
	}
	// Steps are timed alone, as the two sides may write different words, and guess more or fewer.
	const steps = 4
	began := time.Now()
	for i := 0; i < steps && err == nil; i++ {
		err = k.client.Step(ctx, answer.Preamble(), 1)
	}
	k.rates[2] = append(k.rates[2], steps/time.Since(began).Seconds())
	return err
}

func (k *KernelSide) timeQuestion(ctx context.Context, section string, round int) error {
	prompt := talk.Prompt{Known: strings.TrimSpace(section), Text: fmt.Sprintf("\n\nQuestion: What did the rider find by the fence on day %d?\nShort answer:", round)}
	if len(k.rates[1]) == 0 { // the section is read once, and not timed
		if _, err := k.read(ctx, prompt); err != nil {
			return err
		}
	}
	rate, err := k.read(ctx, prompt)
	k.rates[1] = append(k.rates[1], rate)
	return err
}

// read returns the rate at which a prompt's new tokens were read.
func (k *KernelSide) read(ctx context.Context, prompt talk.Prompt) (float64, error) {
	prompt.Preamble, prompt.MaxTokens = answer.Preamble(), 1
	began := time.Now()
	reply, err := k.client.Generate(ctx, prompt, nil)
	return float64(reply.PromptTokens-reply.CachedTokens) / time.Since(began).Seconds(), err
}

// Page lays the report out.
func (k Kernels) Page() Page {
	stock, own := k.Sides[0], k.Sides[1]
	row := func(name string, stock, own float64) []string {
		return []string{name, figure(stock), figure(own), fmt.Sprintf("%.2f", own/stock)}
	}
	return Page{Title: "Storyshelf: its kernel against llama.cpp's", Parts: []Part{k.Machine.part([]string{"chat model", k.Model}), {
		Heading: "Tokens a second",
		Table: [][]string{
			{"median", stock.Kernel, own.Kernel, "times as fast"},
			row("reading passages", stock.Passages, own.Passages),
			row("reading a question after a section", stock.Question, own.Question),
			row("writing", stock.Writing, own.Writing),
		},
	}}}
}
