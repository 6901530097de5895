package ask

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/story"
)

// EstimateEach tells how much work it is to ask a question of each story.
func (a *Asker) EstimateEach(ctx context.Context, asked story.Question) (estimate story.Estimate, err error) {
	asked.Each = true
	chosen, err := a.Models.ChooseFor(asked)
	if err != nil {
		return estimate, err
	}
	q, err := a.understand(ctx, chosen, asked)
	if err != nil || q.Settled != nil {
		return estimate, err
	}
	rows, err := a.rows(ctx, q)
	estimate.Stories = len(rows)
	speed := a.Models.Speed(chosen)
	for _, r := range rows {
		if r.Answer != nil {
			estimate.Answered++
		} else if r.question.Settled == nil {
			estimate.Seconds += r.question.route().seconds(r.question.Route, speed)
		}
	}
	return estimate, err
}

// Seconds estimates how long an answer takes, at a model's speed on this machine if that is known.
func Seconds(by story.Route, speed *story.Speed) float64 { return routes()[by].seconds(by, speed) }

func (r route) seconds(by story.Route, speed *story.Speed) (seconds float64) {
	// These are means, on two cores with SmolLM2-1.7B.
	const (
		searchSeconds               = 0.6
		questionRead, questionWrite = 260, 12
		summaryRead                 = 1.4 * answer.SummaryWords
	)
	if speed == nil {
		speed = &story.Speed{Read: 35, Write: 7}
	}
	if r.searches {
		seconds = searchSeconds
	}
	switch {
	case !r.writes:
		return seconds
	case by == story.RouteSummary:
		return summaryRead/speed.Read + answer.SummaryTokens/speed.Write
	}
	return seconds + questionRead/speed.Read + questionWrite/speed.Write
}
