package library

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// A matching line is shown from a few words before its match, as a list has little room.
const (
	matchLeadWords = 4
	matchChars     = 160
)

// searchChats reads every turn. They are few and short, and an index would keep a removed chat's words.
func (l *Library) searchChats(ctx context.Context, chats []story.Chat, search string) ([]story.Chat, error) {
	limits, err := l.Limits(ctx)
	if err != nil {
		return nil, err
	}
	type turn struct {
		chatID, said string
		answer       story.Answer // decoded only if it may be folded
	}
	turns, err := collect(ctx, l, func(t *turn) []any { return []any{&t.chatID, &t.said, asJSON{&t.answer}} },
		`SELECT chat_id, said, iif(?, answer, '{}') FROM turns ORDER BY chat_id, position`, len(limits) > 0)
	if err != nil {
		return nil, err
	}
	lines := map[string][]string{}
	for _, t := range turns {
		said := strings.Split(t.said, "\n")
		if slices.ContainsFunc(limits, t.answer.SawPast) {
			said = said[:1] // the question
		}
		lines[t.chatID] = append(lines[t.chatID], said...)
	}
	prefixes, found := terms.Words(search), []story.Chat{}
	for _, chat := range chats {
		if line := bestLine(append(lines[chat.ID], chat.Title), prefixes); line != "" {
			chat.Match = excerpt(line, prefixes)
			found = append(found, chat)
		}
	}
	return found, nil
}

// bestLine returns the first line with the most prefixes, or "" if one of them is in no line.
func bestLine(lines, prefixes []string) (best string) {
	most, missing := 0, terms.NewSet(prefixes)
	for _, line := range lines {
		held := prefixesIn(line, prefixes)
		for _, prefix := range held {
			delete(missing, prefix)
		}
		if len(held) > most {
			best, most = line, len(held)
		}
	}
	if len(missing) > 0 {
		return ""
	}
	return best
}

func prefixesIn(text string, prefixes []string) (held []string) {
	words := terms.Words(text)
	for _, prefix := range prefixes {
		if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, prefix) }) {
			held = append(held, prefix)
		}
	}
	return held
}

func excerpt(line string, prefixes []string) string {
	words := strings.Fields(line)
	first := slices.IndexFunc(words, func(word string) bool { return len(prefixesIn(word, prefixes)) > 0 })
	if len(line) > matchChars && first > matchLeadWords {
		words = append([]string{"…"}, words[first-matchLeadWords:]...)
	}
	return shorten(strings.Join(words, " "), matchChars)
}
