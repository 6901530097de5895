package extract_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/testenv"
)

// press prints books, each in a manner of its own.
type press struct{ *rand.Rand }

func (p press) oneOf(choices string) string {
	all := strings.Split(choices, "|")
	return all[p.IntN(len(all))]
}

func (p press) prose(paragraphs int) (blocks []string) {
	for range paragraphs {
		blocks = append(blocks, strings.TrimSpace(strings.Repeat(scene+" ", 2+p.IntN(3))))
		if p.IntN(6) == 0 {
			blocks = append(blocks, p.oneOf("Chapter Eleven. That was what the bank called it.|“Who is it?”|I knew.|One more day.|1. Eggs\n\n2. Flour|Part two of the plan failed.|* * *"), scene)
		}
	}
	return blocks
}

// headings returns a series in a random style.
func (p press) headings(count int) (headings []string) {
	numerals := strings.Fields(p.oneOf("1 2 3 4 5 6 7 8 9|I II III IV V VI VII VIII IX|One Two Three Four Five Six Seven Eight Nine"))
	word, mark, inCapitals := p.oneOf("|Chapter |Chap. |Ch. |Stave |Voyage |Kapitel |Night "), p.oneOf("|.|. |: | - | — |, | "), p.IntN(3) == 0
	for _, numeral := range numerals[:count] {
		heading := word + numeral + mark
		if strings.HasSuffix(mark, " ") {
			heading += p.oneOf("The Weir|Fog|A Key in the Nets|What the Ferryman Saw|In Which the Ferryman Is Paid Twice Over and Still Declines to Say Where the Barge Has Gone")
		}
		if inCapitals {
			heading = strings.ToUpper(heading)
		}
		headings = append(headings, heading)
	}
	return headings
}

func (p press) book() (text string, chapters []string) {
	headings := p.headings(3 + p.IntN(7))
	blocks := []string{"The Mill", "by Ann Lee", p.oneOf("For my mother|Printed in Leeds\n\n1897|Rating: General\n\nFandom: Mills\n\nLanguage: English|" + scene)}
	switch p.IntN(3) {
	case 0:
		blocks = append(append(blocks, "Contents"), headings...)
	case 1:
		blocks = append(blocks, "CONTENTS", strings.Join(headings, "\n"))
	}
	if p.IntN(3) == 0 {
		blocks = append(append(blocks, p.oneOf("Preface|FOREWORD.|Introduction")), p.prose(2)...)
	}
	if p.IntN(3) == 0 {
		headings = append([]string{"Prologue"}, append(headings, "Epilogue")...)
	}
	for _, heading := range headings {
		blocks = append(append(blocks, heading), p.prose(3+p.IntN(6))...)
	}
	if p.IntN(3) == 0 {
		blocks = append(blocks, p.oneOf("About the Author|Licence|Acknowledgements|THE END"), scene)
	}
	text = paragraphs(blocks...)
	if p.IntN(2) == 0 {
		text = wrapped(text, 60+p.IntN(20))
	}
	return text, headings
}

func wrapped(text string, margin int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		width := 0
		for word := range strings.FieldsSeq(line) {
			if width > 0 && width+1+len(word) > margin {
				out.WriteByte('\n')
				width = 0
			} else if width > 0 {
				out.WriteByte(' ')
				width++
			}
			out.WriteString(word)
			width += len(word)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func TestBooksInRandomStylesGiveTheirChaptersBack(t *testing.T) {
	for seed := range uint64(500) {
		text, want := press{rand.New(rand.NewPCG(seed, 1))}.book()
		assert.Equal(t, want, chapterTitles(read(t, "a.txt", text)), "seed %d", seed)
	}
}

func BenchmarkReadingALongBook(b *testing.B) {
	novel, err := os.ReadFile(testenv.Data(b, "novels", "war-and-peace.txt"))
	require.NoError(b, err)
	var numbers strings.Builder
	for i := 0; numbers.Len() < len(novel); i++ {
		fmt.Fprintf(&numbers, "Chapter %d\n\n%s\n\n", i%50+1, scene)
	}
	for name, text := range map[string]string{"novel": string(novel), "headings": numbers.String()} {
		for _, times := range []int{1, 10} {
			files := fstest.MapFS{"a.txt": {Data: []byte(strings.Repeat(text, times))}}
			b.Run(name+"/"+strconv.Itoa(times), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, err := extract.NewReader().ReadOne(b.Context(), files, "a.txt")
					require.NoError(b, err)
				}
			})
		}
	}
}
