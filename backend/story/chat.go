package story

import (
	"cmp"
	"slices"
)

// Chat is a saved conversation.
type Chat struct {
	ID        string `json:"id"`
	Title     string `json:"title"`      // the first question, until it is renamed
	UpdatedAt string `json:"updated_at"` // RFC 3339
	// Stories are the ids of those that its answers were asked of alone, or quote.
	Stories []string `json:"stories"`
	// Turns are left out of a list of chats.
	Turns []Turn `json:"turns,omitempty"`
	// Match is the line that a search found it by.
	Match string `json:"match,omitempty"`
}

// WithoutSpoilers puts a notice in place of each answer that is folded.
func (c Chat) WithoutSpoilers(notice string) Chat {
	c.Turns = slices.Clone(c.Turns)
	for i, turn := range c.Turns {
		if turn.Folded {
			c.Turns[i].Answer = Answer{Text: notice, Kind: KindNotFound, Route: turn.Answer.Route, Citations: []Passage{}}
		}
	}
	return c
}

// Turn is a question and its answer, as they were then.
type Turn struct {
	ID       string   `json:"id"`
	AskedAt  string   `json:"asked_at"` // RFC 3339
	Question Question `json:"question"`
	Answer   Answer   `json:"answer"`
	// Repeats is the turn whose question this one put to another model.
	Repeats string `json:"repeats,omitempty"`
	// Folded is set when the answer saw further than a spoiler limit allows today.
	Folded bool `json:"folded,omitempty"`
}

// Before returns the turns that came before a turn was first asked, or all of them if there is no such turn.
func (c Chat) Before(turnID string) []Turn {
	for _, turn := range c.Turns {
		if turn.ID == turnID {
			first := cmp.Or(turn.Repeats, turnID)
			return c.Turns[:slices.IndexFunc(c.Turns, func(t Turn) bool { return t.ID == first || t.ID == turnID })]
		}
	}
	return c.Turns
}
