// Package redline compares two texts word by word.
package redline

import (
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

	"storyshelf/backend/story"
)

// patience bounds a comparison. What is left by then is marked as removed and added whole.
const patience = 2 * time.Second

var word = regexp.MustCompile(`\s*\S+\s*`)

// runs compares paragraphs, and then the words of those that differ, which keeps a novel quick.
func runs(before, after string) []story.Run {
	deadline := time.Now().Add(patience)
	var all []story.Run
	var removed, added strings.Builder
	compareWords := func() {
		if old, now := removed.String(), added.String(); old != "" && now != "" {
			all = append(all, compare(word.FindAllString(old, -1), word.FindAllString(now, -1), deadline, true)...)
		} else if old != "" {
			all = append(all, story.Run{Fate: story.FateRemoved, Text: old})
		} else if now != "" {
			all = append(all, story.Run{Fate: story.FateAdded, Text: now})
		}
		removed.Reset()
		added.Reset()
	}
	for _, run := range compare(strings.SplitAfter(before, "\n\n"), strings.SplitAfter(after, "\n\n"), deadline, false) {
		switch run.Fate {
		case story.FateRemoved:
			removed.WriteString(run.Text)
		case story.FateAdded:
			added.WriteString(run.Text)
		case story.FateSame:
			compareWords()
			all = append(all, run)
		}
	}
	compareWords()
	return all
}

// compare diffs two lists of tokens, white space aside. With tidy, chance matches inside a rewrite are dropped.
func compare(before, after []string, deadline time.Time, tidy bool) []story.Run {
	// With a timeout of its own the library tries a shortcut that is quadratic in repetitive text.
	differ, letters := diffmatchpatch.New(), alphabet{}
	differ.DiffTimeout = 0
	var diffs []diffmatchpatch.Diff
	if old, now := letters.spell(before), letters.spell(after); min(len(before), len(after)) < 2 {
		diffs = differ.DiffMain(old, now, false)
	} else {
		diffs = differ.DiffCleanupMerge(differ.DiffBisect(old, now, deadline))
	}
	if tidy {
		diffs = differ.DiffCleanupSemantic(diffs)
	}
	var found []story.Run
	for _, diff := range diffs {
		switch n := utf8.RuneCountInString(diff.Text); {
		case n == 0:
		case diff.Type == diffmatchpatch.DiffDelete:
			found, before = append(found, story.Run{Fate: story.FateRemoved, Text: strings.Join(before[:n], "")}), before[n:]
		case diff.Type == diffmatchpatch.DiffInsert:
			found, after = append(found, story.Run{Fate: story.FateAdded, Text: strings.Join(after[:n], "")}), after[n:]
		default:
			last := max(before[n-1], after[n-1]) // a text's last token has no space to part it from what was cut
			found, before, after = append(found, story.Run{Fate: story.FateSame, Text: strings.Join(after[:n-1], "") + last}), before[n:], after[n:]
		}
	}
	return found
}

// alphabet gives each token a letter, as the library compares letters.
type alphabet map[string]rune

func (a alphabet) spell(tokens []string) string {
	const first = 0x10000 // past the surrogates, which a string cannot hold
	var spelled strings.Builder
	for _, token := range tokens {
		token = strings.TrimSpace(token)
		if a[token] == 0 {
			a[token] = first + rune(len(a))%(utf8.MaxRune-first)
		}
		spelled.WriteRune(a[token])
	}
	return spelled.String()
}
