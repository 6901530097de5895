package answer

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// leastHeld is how much of the evidence a known text must have to stand in for it. Of
// a short story's a section nearly always has more; a novel's may lie all over the book.
const leastHeld = 1.0 / 3

// Known is text that the model may have read already: one section that was read ahead, or the last question's passages.
type Known struct {
	Passages []story.Passage // as it read them
	// KeptIn is the folder that a section's state is in.
	KeptIn string
}

// Ahead returns the prompt with which a section is read before there is a question.
func Ahead(section story.Passage, keptIn string) talk.Prompt {
	known := Known{Passages: []story.Passage{section}, KeptIn: keptIn}
	return reading{start: known.start(known.Passages, "")}.asking("", phrase, "")
}

// start is the part of the known text that is used, and then text that is new.
func (k Known) start(used []story.Passage, unread string) talk.Prompt {
	prompt := talk.Prompt{Known: excerpts(used), Text: flatten(unread)}
	if unread != "" {
		prompt.Text = " " + prompt.Text
	}
	if k.KeptIn != "" {
		prompt.Section = talk.Section{Text: excerpts(k.Passages), KeptIn: k.KeptIn}
	}
	return prompt
}

// held returns how many of a passage's first bytes are in the known text.
func (k Known) held(passage story.Passage) int {
	for _, known := range k.Passages {
		if known.StoryID == passage.StoryID && known.Start <= passage.Start && passage.Start < known.End {
			return min(known.End, passage.End) - passage.Start
		}
	}
	return 0
}

// shortcut answers from the known text, if that has the start of the best passage and enough of the others.
func (k Known) shortcut(found Findings) (task Task, ok bool) {
	var (
		sources        []story.Passage
		all, held, end int
	)
	evidence := bestLast(found.Evidence)
	best := evidence[len(evidence)-1]
	for _, passage := range evidence {
		all += len(passage.Text)
		if bytes := k.held(passage); bytes == len(passage.Text) || bytes > 0 && passage == best {
			sources, held, end = append(sources, passage), held+len(passage.Text), max(end, passage.End)
		}
	}
	// A later passage may overrule the best, or be for the second question.
	needsAll := len(found.Parts) > 1 || found.Parts[0].OfFate || found.Parts[0].OfEnd
	if k.held(best) == 0 || float64(held) < leastHeld*float64(all) || needsAll && held < all {
		return Task{}, false
	}
	used := k.Passages
	if section := used[0]; k.KeptIn != "" && end < section.End {
		// A small model heeds most what it read last. On FairytaleQA's train split, ending
		// with the evidence gave a ROUGE-L of 0.50, and with the whole section 0.41.
		section.End, section.Text = end, section.Text[:end-section.Start]
		used = []story.Passage{section}
	}
	task = reading{found, append(sources, used...), k.start(used, best.Text[k.held(best):])}.task()
	task.Read, task.Recalled = used, true
	return task, true
}

// shortcuts returns the ways to answer from known text, first those with the least that is new.
func shortcuts(found Findings) (tasks []Task) {
	for _, known := range found.Known {
		if task, ok := known.shortcut(found); ok {
			tasks = append(tasks, task)
		}
	}
	slices.SortStableFunc(tasks, func(a, b Task) int { return cmp.Compare(len(a.Prompt.Text), len(b.Prompt.Text)) })
	return tasks
}

// Memory is a chat model that may have read some text before.
type Memory interface {
	Recall(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) (bool, error)
}

// HasShortcuts reports whether Shortest has anything to try.
func (t Task) HasShortcuts() bool { return len(t.shortcuts) > 0 }

// Shortest returns the task to run in place of t, given what the model has read.
func (t Task) Shortest(ctx context.Context, model Memory, onUpdate func(story.Update)) (Task, error) {
	for _, shortcut := range t.shortcuts {
		if recalled, err := model.Recall(ctx, shortcut.Prompt, onUpdate); recalled || err != nil {
			shortcut.Understood, shortcut.Named = t.Understood, t.Named
			return shortcut, err
		}
	}
	return t, nil
}
