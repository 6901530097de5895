package structure

import "storyshelf/backend/story"

func Redivided(doc story.Document) []story.Chapter { return doc.Chapters }
func Doubts(doc story.Document) []string           { return nil }
func TitleFromParagraph(paragraph string) string   { return paragraph }
