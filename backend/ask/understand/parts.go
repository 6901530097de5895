package understand

import (
	"strings"
)

var (
	endingCue  = cueOf(`endings?|ends?|ended|conclusion|concludes?|finish(es)?|finale|denouement|resolution|(turns?|works?) out|wraps? up`)
	openingCue = cueOf(`openings?|opens?|beginnings?|begins?|starts?|started`)
)

// partOf returns the end of a story that a question is about, unless it is about both.
func partOf(s shape) Part {
	text := strings.ReplaceAll(s.text, "start to finish", "")
	switch ending, opening := endingCue.matches(text), openingCue.matches(text); {
	case ending && !opening:
		return PartEnding
	case opening && !ending:
		return PartOpening
	}
	return ""
}
