package stats

import "fmt"

// WordsAMinute is the pace that reading times assume, a round figure for an adult who reads silently.
const WordsAMinute = 250

// ReadingTime says how long so many words take to read: "under a minute", "about 12 min" or "about 4 h 10 min".
func ReadingTime(words int) string {
	minutes := readingMinutes(words)
	switch {
	case words < WordsAMinute:
		return "under a minute"
	case minutes < 60:
		return fmt.Sprintf("about %d min", minutes)
	}
	minutes = (minutes + 5) / 10 * 10 // people's paces differ by far more
	if minutes%60 == 0 {
		return fmt.Sprintf("about %d h", minutes/60)
	}
	return fmt.Sprintf("about %d h %d min", minutes/60, minutes%60)
}

func readingMinutes(words int) int { return (words + WordsAMinute/2) / WordsAMinute }
