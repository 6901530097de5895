package bench

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/story"
)

// Page lays the report out.
func (r Report) Page() Page {
	var cores []string
	for _, share := range r.Cores {
		cores = append(cores, percent(share))
	}
	page := Page{Title: "Storyshelf: how fast it answers", Parts: []Part{r.Machine.part(
		[]string{"chat model", cmp.Or(r.Model, "none")},
		[]string{"run", fmt.Sprintf("questions: %d, repeats: %d, warm-ups: %d, stories in the library: %d", r.Questions, r.Repeats, r.WarmUps, r.Stories)},
		[]string{"memory bandwidth", humanize.Bytes(uint64(r.BandwidthBytes)) + "/s"},
		[]string{"each core busy", strings.Join(cores, ", ")},
		[]string{"peak memory", humanize.Bytes(r.PeakMemoryBytes)},
	)}}
	for _, moment := range []string{toPassages, toFirstWord, toWhole} {
		part := timesPart("Time to the " + moment)
		for _, arm := range r.Arms {
			part.addTimes(arm.Name, arm.Times[moment])
		}
		page.Parts = append(page.Parts, part)
	}
	if r.Model != "" {
		page.Parts = append(page.Parts, r.comparison(), r.readAheadCost())
	}
	for _, arm := range r.Arms {
		stages, kinds := timesPart("Stages: "+arm.Name), timesPart("Kinds of question: "+arm.Name)
		stages.Plot = nil
		for _, stage := range story.Stages() {
			stages.addTimes(stage, arm.Stages[stage])
		}
		for _, kind := range slices.Sorted(maps.Keys(arm.Kinds)) {
			kinds.addTimes(kind, arm.Kinds[kind])
		}
		page.Parts = append(page.Parts, stages, kinds)
	}
	classifier := timesPart("The classifier")
	classifier.addTimes("one story", r.Classifier)
	page.Parts = slices.DeleteFunc(append(page.Parts, classifier), func(p Part) bool { return len(p.Table) < 2 })
	return page
}

func (r Report) comparison() Part {
	part := Part{Heading: "Rates and quality"}
	row := func(name string, cell func(Arm) string) {
		cells := []string{name}
		for _, arm := range r.Arms {
			cells = append(cells, cell(arm))
		}
		part.Table = append(part.Table, cells)
	}
	row("", func(a Arm) string { return a.Name })
	if rival := r.Arms[len(r.Arms)-1]; r.Against != "" {
		for _, moment := range []string{toFirstWord, toWhole} {
			row(moment+", times sooner", func(a Arm) string { return fmt.Sprintf("%.1f", rival.Times[moment].Mean/a.Times[moment].Mean) })
		}
	}
	row("answers from a section read ahead", func(a Arm) string { return strconv.Itoa(a.FromSections) })
	row("tokens read", func(a Arm) string { return fmt.Sprintf("%.0f", a.Quality.UncachedTokens.Value) })
	row("tokens written", func(a Arm) string { return fmt.Sprintf("%.1f", a.Quality.OutputTokens.Value) })
	row("prefill, tokens/s", func(a Arm) string { return fmt.Sprintf("%.1f", a.Rates.Read) })
	row("decode, tokens/s", func(a Arm) string { return fmt.Sprintf("%.1f", a.Rates.Write) })
	row("decode's share of the bandwidth", func(a Arm) string {
		if a.BandwidthShare == 0 {
			return "unknown"
		}
		return percent(a.BandwidthShare)
	})
	row("ROUGE-L F1", func(a Arm) string { return fmt.Sprintf("%.3f", a.Quality.RougeL.Value) })
	row("answer-word recall", func(a Arm) string { return fmt.Sprintf("%.3f", a.Quality.AnswerWordRecall.Value) })
	if r.Arms[0].Quality.Right.Count > 0 {
		row("right", func(a Arm) string { return percent(a.Quality.Right.Value) })
	}
	return part
}

func (r Report) readAheadCost() Part {
	part := Part{Heading: "The cost of reading ahead", Table: [][]string{{"", "sections", "new tokens", "seconds", "disk"}}}
	for _, cost := range r.ReadAhead {
		part.Table = append(part.Table, []string{
			cost.Title, fmt.Sprintf("%d of %d", cost.Ready, cost.Sections), strconv.Itoa(cost.Tokens), fmt.Sprintf("%.0f", cost.Seconds), humanize.Bytes(uint64(cost.Bytes)),
		})
	}
	return part
}

// Page lays the report out.
func (b Batching) Page() Page {
	page := Page{Title: "Storyshelf: batches", Parts: []Part{
		b.Machine.part([]string{"chat model", b.Model}), servicePart("The encoder", "passages", b.Encoder), servicePart("Decoding", "tokens", b.Decoding),
	}}
	byWait := map[float64][]Queue{}
	for _, q := range b.Queues {
		byWait[q.LongestWait] = append(byWait[q.LongestWait], q)
	}
	for _, wait := range slices.Sorted(maps.Keys(byWait)) {
		part := Part{
			Heading: fmt.Sprintf("The encoder under Poisson arrivals, waiting up to %g ms", wait),
			Table:   [][]string{{"largest batch", "offered/s", "served/s", "p50, ms", "p95, ms"}}, Plot: &Plot{X: "passages served a second", Y: "p95, ms"},
		}
		for _, q := range byWait[wait] {
			part.Table = append(part.Table, []string{strconv.Itoa(q.LargestBatch), figure(q.Offered), figure(q.Served), figure(q.Latency.P50), figure(q.Latency.P95)})
			part.Plot.add(fmt.Sprint("batches of up to ", q.LargestBatch), q.Served, q.Latency.P95)
		}
		page.Parts = append(page.Parts, part)
	}
	return page
}

func servicePart(heading, unit string, services []Service) Part {
	part := Part{Heading: heading, Table: [][]string{{"batch", "mean, ms", "p95, ms", unit + "/s"}}, Plot: &Plot{X: unit + " in a batch", Y: "ms"}}
	for _, s := range services {
		part.Table = append(part.Table, []string{strconv.Itoa(s.Size), figure(s.Time.Mean), figure(s.Time.P95), figure(s.PerSecond)})
		part.Plot.add("mean service time", float64(s.Size), s.Time.Mean)
	}
	return part
}

// Page lays the report out.
func (s Scale) Page() Page {
	part := Part{
		Heading: "Search time and memory", Plot: &Plot{X: "thousands of passages", Y: "whole library, p95, ms"},
		Table: [][]string{{"store", "passages", "whole library, p50, ms", "p95", "one story, p95", "memory"}},
	}
	for _, size := range s.Sizes {
		part.Table = append(part.Table, []string{
			size.Store, humanize.Comma(int64(size.Passages)), figure(size.Library.P50), figure(size.Library.P95), figure(size.OneStory.P95), humanize.Bytes(size.MemoryBytes),
		})
		part.Plot.add(size.Store, float64(size.Passages)/1000, size.Library.P95)
	}
	return Page{Title: "Storyshelf: vector stores", Parts: []Part{s.Machine.part(), part}}
}

func (m Machine) part(more ...[]string) Part {
	return Part{Heading: "This machine", Table: append([][]string{
		{"processor", m.Processor},
		{"system", m.System + ", " + humanize.Bytes(uint64(m.MemoryBytes))},
		{"llama.cpp", fmt.Sprintf("%s, %d threads", m.Engine.Version, m.Engine.Threads)},
		{"CPU variant", cmp.Or(m.Engine.Variant, m.Engine.Features)},
		{"kernel", m.Engine.Kernel},
		{"GPU", "none used; devices loaded: " + strings.Join(m.Engine.Devices, ", ")},
	}, more...)}
}

func timesPart(heading string) Part {
	return Part{
		Heading: heading, Plot: &Plot{X: "seconds", Y: "done by then, %"},
		Table: [][]string{{"ms", "count", "min", "mean", "p50", "p95", "p99", "max"}},
	}
}

func (p *Part) addTimes(name string, s Stats) {
	if s.Count == 0 {
		return
	}
	p.Table = append(p.Table, []string{name, strconv.Itoa(s.Count), figure(s.Min), figure(s.Mean), figure(s.P50), figure(s.P95), figure(s.P99), figure(s.Max)})
	if p.Plot == nil {
		return
	}
	for i, ms := range s.sorted { // a staircase, with a step for each time
		p.Plot.add(name, ms/1000, 100*float64(i)/float64(s.Count))
		p.Plot.add(name, ms/1000, 100*float64(i+1)/float64(s.Count))
	}
}

func figure(value float64) string {
	if value < 100 {
		return fmt.Sprintf("%.1f", value)
	}
	return humanize.Comma(int64(value + 0.5))
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
