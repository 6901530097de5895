package cast

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"storyshelf/backend/internal/testenv"
)

func benchmarkPeople(b *testing.B, chapters func(n int) []string) {
	b.Helper()
	for _, times := range []int{1, 2, 4} {
		var all []string
		for i := range times {
			all = append(all, chapters(i)...)
		}
		doc := document(all...)
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) {
			for b.Loop() {
				People(doc)
			}
		})
	}
}

// Each copy of the novel has names of its own, as a longer book has more people.
func BenchmarkWarAndPeace(b *testing.B) {
	novel := readFile(b, testenv.Data(b, "novels", "war-and-peace.txt"))
	words, capitalised := read(novel.Text, novel.Chapters).words, regexp.MustCompile(`\p{Lu}\p{Ll}+`)
	benchmarkPeople(b, func(n int) (chapters []string) {
		for _, chapter := range novel.Chapters {
			chapters = append(chapters, capitalised.ReplaceAllStringFunc(chapter.Of(novel.Text), func(name string) string {
				if w := words[strings.ToLower(name)]; w != nil && w.plain == 0 && !w.is(title) {
					return name + strings.Repeat("x", n)
				}
				return name
			}))
		}
		return chapters
	})
}

// A register has a new name on every line, and many of one family.
func BenchmarkRegister(b *testing.B) {
	const lines = 5000
	benchmarkPeople(b, func(n int) []string {
		var text strings.Builder
		for i := n * lines; i < (n+1)*lines; i++ {
			given := strings.Map(func(digit rune) rune { return 'a' + digit - '0' }, fmt.Sprintf("%05d", i))
			fmt.Fprintf(&text, "“Here,” said Z%s Gray. ", given)
		}
		return []string{text.String()}
	})
}
