package bench

import (
	"cmp"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/story"
)

// Arm is how one way of answering did.
type Arm struct {
	Name string `json:"name"`
	// Times has "passages", "first word" and "whole answer", each counted from the question.
	Times  map[string]Stats `json:"times_ms"`
	Stages map[string]Stats `json:"stages_ms"`
	// Kinds has the whole answer's time for each kind of question.
	Kinds map[string]Stats `json:"kinds_ms"`
	// Rates are of prefill and decode, in tokens a second.
	Rates story.Speed `json:"tokens_per_second"`
	// BandwidthShare is how much of the memory's bandwidth goes on reading the weights while it writes.
	// It is 0 for a server's own model, whose size is not known.
	BandwidthShare float64 `json:"decode_bandwidth_share"`
	// FromSections counts the answers that made use of reading ahead.
	FromSections int         `json:"answers_from_sections"`
	Quality      eval.Report `json:"quality"`
}

const (
	toPassages  = "passages"
	toFirstWord = "first word"
	toWhole     = "whole answer"
)

// armOf sums up results. secondsPerPass is how long reading all the weights once would take at full bandwidth.
func armOf(name string, results []eval.Result, secondsPerPass float64) Arm {
	arm := Arm{Name: name}
	times, stages, kinds := series{}, series{}, series{}
	var read, written, passes float64
	for _, result := range results {
		arm.Quality.Add(result)
		answer, ms := result.Answer, result.Answer.Timings
		times.add(toPassages, result.PassagesMS)
		times.add(toFirstWord, ms.FirstToken)
		times.add(toWhole, ms.Total)
		kinds.add(result.Question.Kind, ms.Total)
		for _, stage := range story.Stages() {
			stages.add(stage, cmp.Or(answer.Trace, &story.Trace{}).Spent(stage))
		}
		if answer.ReadAhead {
			arm.FromSections++
		}
		read += float64(answer.PromptTokens - answer.CachedTokens)
		written += float64(answer.OutputTokens)
		passes += float64(answer.OutputTokens - answer.GuessedTokens)
	}
	arm.Times, arm.Stages, arm.Kinds = times.stats(), stages.stats(), kinds.stats()
	perSecond := func(amount float64, names ...string) float64 {
		var ms float64
		for _, name := range names {
			ms += arm.Stages[name].Mean * float64(arm.Stages[name].Count)
		}
		if ms == 0 {
			return 0
		}
		return 1000 * amount / ms
	}
	arm.Rates = story.Speed{Read: perSecond(read, story.StageRead), Write: perSecond(written, story.StageDraft, story.StageWrite)}
	arm.BandwidthShare = perSecond(passes, story.StageDraft, story.StageWrite) * secondsPerPass
	return arm
}

// series holds times by name.
type series map[string][]float64

// add passes over what did not happen, or has no name.
func (s series) add(name string, ms float64) {
	if name != "" && ms > 0 {
		s[name] = append(s[name], ms)
	}
}

func (s series) stats() map[string]Stats {
	all := make(map[string]Stats, len(s))
	for name, times := range s {
		all[name] = statsOf(times)
	}
	return all
}
