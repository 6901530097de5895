package layout

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// entry matches a line of contents: perhaps a chapter's number, then its name, then its page.
	entry           = regexp.MustCompile(`^((?:(?i:chapter|part|book) [\pL\d-]+|\d{1,3}|[IVXLC]+)\b)?(.*?)[ .·…]+(\d{1,4}|[ivx]+)$`)
	contentsHeading = regexp.MustCompile(`^(?i:(?:table of |brief )?contents)[.:]?$`)
)

// dropContents removes a list of chapters that only its layout gives away.
// One that is headed as such is left, to be read and dropped as in any format.
func dropContents(pages []Page) []Page {
	lastPrinted := map[string]int{}
	for i, page := range pages {
		for _, line := range page {
			if contentsHeading.MatchString(line.Text) {
				return pages
			}
			lastPrinted[fold(line.Text)] = i
		}
	}
	delete(lastPrinted, "")
	for i, page := range pages {
		var kept Page
		for len(page) > 0 {
			length, isContents := listOfPages(page, func(name string) bool { return lastPrinted[fold(name)] > i })
			if !isContents {
				kept = append(kept, page[:length]...)
			}
			page = page[length:]
		}
		pages[i] = kept
	}
	return pages
}

// listOfPages counts the first lines that end in rising numbers, and at least one. They are contents, and
// not a bill or a timetable, if most set the number apart and name a heading that comes later.
func listOfPages(lines Page, comesLater func(string) bool) (length int, isContents bool) {
	const sparse = 0.7 // ems to a character; prose takes 0.6 in the widest type
	previous, confirmed := 0, 0
	for _, line := range lines {
		if !strings.ContainsRune("0123456789ivx", lastRune(line.Text)) {
			break
		}
		match := entry.FindStringSubmatch(line.Text)
		if match == nil {
			break
		}
		number, _ := strconv.Atoi(match[3]) // front matter's numerals come before 1
		if number < previous {
			break
		}
		previous, length = number, length+1
		apart := line.characterWidth() > sparse*line.Size || strings.Count(line.Text, ".") > 3
		if apart && slices.ContainsFunc([]string{match[1] + match[2], match[2], strings.TrimLeft(match[1], "0123456789")}, comesLater) {
			confirmed++
		}
	}
	return max(1, length), confirmed >= 2 && 2*confirmed > length
}
