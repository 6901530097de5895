package redline

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// contextBytes is about a line and a half on each side of a change.
const contextBytes = 140

// Count returns how many words an edit removed and added.
func Count(before, after string) (removed, added int) { return count(runs(before, after)) }

func count(all []story.Run) (removed, added int) {
	for _, run := range all {
		switch run.Fate {
		case story.FateRemoved:
			removed += terms.Count(run.Text)
		case story.FateAdded:
			added += terms.Count(run.Text)
		}
	}
	return removed, added
}

// Between returns the changes that make after of before, each among a few unchanged words.
func Between(before string, after story.Document) story.Redline {
	all := joined(runs(before, after.Text))
	line := story.Redline{Changes: []story.Change{}}
	line.Removed, line.Added = count(all)
	var open story.Change
	at, changed := 0, false
	for i, run := range all {
		if run.Fate != story.FateSame && !changed {
			open.Chapter, changed = chapterAt(after.Chapters, at), true
		}
		if run.Fate != story.FateRemoved {
			at += len(run.Text)
		}
		if head, skipped, tail := fold(run, i > 0, i < len(all)-1); skipped > 0 {
			if changed {
				open.Runs = append(open.Runs, story.Run{Fate: story.FateSame, Text: head})
				line.Changes = append(line.Changes, open)
			}
			open, changed, run.Text = story.Change{Skipped: skipped}, false, tail
		}
		open.Runs = append(open.Runs, run)
	}
	if changed {
		line.Changes = append(line.Changes, open)
	}
	return line
}

// joined makes one run of unchanged ones that are side by side.
func joined(all []story.Run) (fewer []story.Run) {
	for _, run := range all {
		if last := len(fewer) - 1; last >= 0 && run.Fate == story.FateSame && fewer[last].Fate == story.FateSame {
			fewer[last].Text += run.Text
		} else {
			fewer = append(fewer, run)
		}
	}
	return fewer
}

// fold leaves out the middle of a long unchanged run, and any end that has no change beside it.
func fold(run story.Run, keepHead, keepTail bool) (head string, skipped int, tail string) {
	text := run.Text
	if run.Fate != story.FateSame || len(text) < 3*contextBytes {
		return "", 0, ""
	}
	from, to := 0, len(text)
	if keepHead {
		from = strings.LastIndexAny(text[:contextBytes], " \n") + 1
	}
	if keepTail {
		to = strings.LastIndexAny(text[:len(text)-contextBytes], " \n") + 1
	}
	return strings.TrimRight(text[:from], " \n"), terms.Count(text[from:to]), strings.TrimLeft(text[to:], " \n")
}

func chapterAt(chapters []story.Chapter, at int) string {
	if len(chapters) < 2 {
		return ""
	}
	if i := slices.IndexFunc(chapters, func(c story.Chapter) bool { return at < c.End }); i >= 0 {
		return chapters[i].Title
	}
	return chapters[len(chapters)-1].Title
}
