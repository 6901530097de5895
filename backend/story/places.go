package story

// Places are where its reader stands in a story.
type Places struct {
	// Position is the byte that the story was last being read at.
	Position int `json:"position,omitempty"`
	// Shown is the byte that the reader showed last. A search or a citation moves only this.
	Shown int `json:"shown,omitempty"`
	// SpoilerLimit is the last chapter that answers may come from, and 0 if there is no limit.
	SpoilerLimit int `json:"spoiler_limit,omitempty"`
	// SpoilerEnd is the byte from which that limit withholds the text.
	SpoilerEnd int `json:"spoiler_end,omitempty"`
	// SpoilerFollows is set while the limit is Position, wherever that goes.
	SpoilerFollows bool `json:"spoiler_follows,omitempty"`
}
