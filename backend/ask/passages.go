package ask

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/evidence"
	"storyshelf/backend/story"
)

// passages gives a short answer from the few passages that best fit the question.
func passages(ctx context.Context, q question, place string) (answer.Task, error) {
	found, err := q.finder.Find(ctx, q.Intent, q.depth(), q.onLook)
	if err != nil {
		return answer.Task{}, err
	}
	findings := answer.Findings{
		Question: found.Query.Text, Parts: found.Query.Parts, Untold: found.Untold, Place: place, Evidence: found.Evidence, Mentions: found.Mentions,
		Unfinished: q.Chapters.Last > 0 || len(found.Evidence) > 0 && q.library.Limit(found.Evidence[0].StoryID) != story.Limit{},
		Exhausted:  q.asked.LookHarder, Checker: q.checker, Introduction: found.Introduction,
	}
	findings.Quote, findings.UpToQuote = found.Quote()
	var task answer.Task
	switch {
	case found.Query.Foreign:
		return help("Storyshelf reads English. Please ask your question in English."), nil
	case found.Silent:
		task = answer.Silent(findings)
	case q.asked.Quote:
		task = answer.Quotation(findings)
	default:
		if findings.Doubt, err = q.finder.Doubt(ctx, found); err != nil {
			return task, err
		}
		findings.Known, err = q.known(ctx, best(found.Evidence))
		task = answer.Question(findings)
	}
	task.Named = found.Named()
	if found.Query.Reworded {
		task.Understood = found.Query.Text
	}
	return task, err
}

func (q question) depth() evidence.Depth {
	switch {
	case q.asked.LookHarder:
		return evidence.Harder
	case q.chosen.Evidence == story.BudgetThorough:
		return evidence.Thorough
	}
	return evidence.Quick
}

func (q question) onLook(done, total int) {
	if q.asked.LookHarder && q.onProgress != nil {
		q.onProgress(story.Progress{Step: story.StepLook, Done: int64(done), Total: int64(total)})
	}
}

func best(passages []story.Passage) *story.Passage {
	if len(passages) == 0 {
		return nil
	}
	return new(slices.MaxFunc(passages, func(a, b story.Passage) int { return cmp.Compare(a.Score, b.Score) }))
}
