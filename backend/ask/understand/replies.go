package understand

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

// storiesOffered is how many a reply lists to choose from.
const storiesOffered = 5

const whatCanBeAsked = "Ask me what happens in your stories, and I will answer with the passage that says so. " +
	"I can also summarise a story or a chapter, list its characters, find every mention of something, " +
	"compare stories, find a story by its subject, and count or list what is on the shelf."

func help(thanked bool) *story.Answer {
	if thanked {
		return advice("You’re welcome. "+whatCanBeAsked, nil)
	}
	return advice(whatCanBeAsked, nil)
}

func advice(text string, offered []story.Story) *story.Answer {
	return &story.Answer{Kind: story.KindHelp, Text: text, Stories: listed(offered)}
}

func refusal(text string, offered []story.Story) *story.Answer {
	return &story.Answer{Kind: story.KindNotFound, Text: text, Stories: listed(offered)}
}

func listed(stories []story.Story) []story.Listed {
	var list []story.Listed
	for _, s := range stories[:min(len(stories), storiesOffered)] {
		list = append(list, story.Listed{Story: s})
	}
	return list
}

func whichStory(among []story.Story) *story.Answer {
	if !slices.ContainsFunc(among, func(s story.Story) bool { return !strings.EqualFold(s.Title, among[0].Title) }) {
		return advice(fmt.Sprintf("Which story? %d are called “%s”; select one, or give its id.", len(among), among[0].Title), among)
	}
	return advice("Which story? Name it in your question, or select it.", among)
}

func whichToCompare(among []story.Story) *story.Answer {
	return advice(fmt.Sprintf("Which stories? Name or select 2 to %d to compare.", mostCompared), among)
}

func notOnTheShelf(name string, near []story.Story) *story.Answer {
	text := fmt.Sprintf("“%s” is not on your shelf.", name)
	if len(near) > 0 {
		text += fmt.Sprintf(" Did you mean “%s”?", near[0].Title)
	}
	return refusal(text, near)
}

func outsideTheSelection(title string) *story.Answer {
	return refusal(fmt.Sprintf("“%s” is outside the stories that are selected. Select it too, or clear the selection, and ask again.", title), nil)
}

func noSuchAuthor(name string, near []story.Story) *story.Answer {
	text := fmt.Sprintf("None of these stories is by %s.", name)
	if authors := wording.Authors(near); len(authors) > 0 {
		text += " Did you mean " + english.WordSeries(authors[:min(len(authors), storiesOffered)], "or") + "?"
	}
	return refusal(text, nil)
}

func cannotUse(unused []string) *story.Answer {
	return refusal("I cannot answer that exactly, as I could not use "+quoted(unused)+". "+
		"I can choose stories by title, author, genre, label, length in words and reading state.", nil)
}

func quoted(runs []string) string { return "“" + strings.Join(runs, "” or “") + "”" }

func whichChapter() *story.Answer { return advice("Which chapter? Give its number.", nil) }

func pastTheLimit(what string, doc story.Document, limit story.Limit) *story.Answer {
	if limit.Source == story.LimitOfPlace {
		return refusal(what+" lies past your reading place, which is your limit for spoilers. Read on, or change the limit, to ask about it.", nil)
	}
	return refusal(fmt.Sprintf("%s is past your limit of no spoilers after %s. Raise the limit to ask about it.", what, numbering.Told(doc).Name(limit.Chapter)), nil)
}

func noSuchChapter(doc story.Document, chapter int) *story.Answer {
	return refusal(fmt.Sprintf("There is no chapter %d: “%s” has %s.", chapter, doc.Title, english.Plural(len(doc.Chapters), "chapter", "")), nil)
}

func nothingToAddTo() *story.Answer {
	return advice("There is no earlier answer about these stories to add to. Ask a question first.", nil)
}
