package answer

import (
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// Seconds estimates how long an answer takes, at a model's speed on this machine if that is known.
func Seconds(intent understand.Intent, speed *story.Speed) (seconds float64) {
	// These are means, on two cores with SmolLM2-1.7B.
	const (
		searchSeconds               = 0.4
		questionRead, questionWrite = 260, 12
		summaryRead                 = 1.4 * SummaryWords
	)
	if speed == nil {
		speed = &story.Speed{Read: 35, Write: 7}
	}
	if intent.Searches() {
		seconds = searchSeconds
	}
	switch {
	case !intent.Writes():
		return seconds
	case intent.Route == story.RouteSummary:
		return summaryRead/speed.Read + SummaryTokens/speed.Write
	}
	return seconds + questionRead/speed.Read + questionWrite/speed.Write
}
