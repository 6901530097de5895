package retell

import (
	"math"
	"slices"
)

// choose returns the lines that best tell all of them in about so many words, in story order.
func choose(lines []line, words int) []line {
	return chooseUntil(lines, func(chosen []line) bool {
		total := 0
		for _, l := range chosen {
			total += l.words
		}
		return total >= words-chosen[len(chosen)-1].words/2
	})
}

// chooseUntil takes the line that adds most, again and again. A line adds less for
// saying what a chosen one says, or for standing near one.
func chooseUntil(lines []line, enough func(chosen []line) bool) (chosen []line) {
	// repeated is the share of a line's words that one chosen line may hold.
	const repeated = 0.55
	var order []int
	index := indexOf(lines)
	fresh, apart := slices.Repeat([]float64{1}, len(lines)), slices.Repeat([]float64{math.Inf(1)}, len(lines))
	for len(lines) > 0 && (len(chosen) == 0 || !enough(chosen)) {
		stride := float64(1+lines[len(lines)-1].section-lines[0].section) / float64(len(chosen)+1)
		best, most := -1, 0.0
		for i, l := range lines {
			if gain := l.worth * fresh[i] * (1 + min(1, apart[i]/stride)); fresh[i] > 1-repeated && (best < 0 || gain > most) {
				best, most = i, gain
			}
		}
		if best < 0 {
			break
		}
		for i, l := range lines {
			fresh[i] = min(fresh[i], 1-index.repeats(i, best))
			apart[i] = min(apart[i], math.Abs(float64(l.section-lines[best].section)))
		}
		fresh[best], order, chosen = 0, append(order, best), append(chosen, lines[best])
	}
	slices.Sort(order)
	for i, at := range order {
		chosen[i] = lines[at]
	}
	return chosen
}

// withoutFiller drops the lines that are worth far less than a good one, as a short telling beats a padded one.
// Each chapter keeps its best, so that a telling with room to spare reaches the end.
func withoutFiller(lines []line) []line {
	const least = 0.3
	if len(lines) == 0 {
		return nil
	}
	worths, best := make([]float64, len(lines)), map[int]float64{}
	for i, l := range lines {
		worths[i], best[l.Support.Chapter] = l.worth, max(best[l.Support.Chapter], l.worth)
	}
	slices.Sort(worths)
	// A good one is at the upper quartile, since the few best may be worth ten times as much.
	good := worths[3*len(worths)/4]
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.worth < min(least*good, best[l.Support.Chapter]) })
}
