package compare

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A Sweep is a table with a line for each value of an option.
type Sweep struct {
	Out     io.Writer
	Option  string
	Contest Contest

	values  []string
	samples map[sampleID]sample
	// problems holds the first wrong row of each competitor, and the first disagreement.
	problems []Row
}

type sampleID struct {
	Competitor
	value string
}

// A sample is one competitor's runs at one value.
type sample []Row

func (s sample) count(is func(Row) bool) int {
	return len(slices.DeleteFunc(slices.Clone(s), func(r Row) bool { return !is(r) }))
}

// A quantity is a figure of a run, or NaN if nobody counted it.
type quantity func(Row) float64

func timeOf(r Row) float64 { return r.Seconds }

func workOf(r Row) float64 {
	switch f := figuresOf(r); {
	case r.workUnit() == "nodes":
		return float64(r.Nodes)
	case f.Conflicts != nil || r.DecidedBy.IsBeforeSearch():
		return float64(r.Conflicts)
	}
	return math.NaN()
}

func (e Competitor) workUnit() string {
	switch {
	case e.IsProgram:
		return ""
	case e.Solver.CountsNodes():
		return "nodes"
	}
	return "conflicts"
}

// spread returns the minimum, median and maximum of the decided runs. Undecided runs rank last for
// the median, which is NaN if it falls on one of them.
func (s sample) spread(of quantity) (lo, median, hi float64) {
	var decided []float64
	runs := len(s)
	for _, r := range s {
		if r.IsDecided() && math.IsNaN(of(r)) {
			runs--
		} else if r.IsDecided() {
			decided = append(decided, of(r))
		}
	}
	if decided == nil {
		return math.NaN(), math.NaN(), math.NaN()
	}
	slices.Sort(decided)
	if median = math.NaN(); runs/2 < len(decided) {
		median = (decided[(runs-1)/2] + decided[runs/2]) / 2
	}
	return decided[0], median, decided[len(decided)-1]
}

// Begin writes nothing: a line needs all its runs, and the lines of a wide table come in blocks.
func (s *Sweep) Begin() error {
	s.samples = map[sampleID]sample{}
	return nil
}

// Row adds a run to its sample.
func (s *Sweep) Row(r Row) error {
	if !slices.Contains(s.values, r.Origin.Swept) {
		s.values = append(s.values, r.Origin.Swept)
	}
	id := sampleID{r.Competitor, r.Origin.Swept}
	s.samples[id] = append(s.samples[id], r)
	if r.IsWrong && !slices.ContainsFunc(s.problems, func(f Row) bool { return f.IsWrong && f.Competitor == r.Competitor }) {
		s.problems = append(s.problems, r)
	}
	if r.Disagreement != "" && !slices.ContainsFunc(s.problems, func(f Row) bool { return !f.IsWrong }) {
		s.problems = append(s.problems, Row{Input: r.Input, Origin: r.Origin, Result: Result{Ruling: Ruling{Reason: r.Disagreement}}})
	}
	return nil
}

// End writes the table.
func (s *Sweep) End(summary *Summary) error {
	const cellWidth = 29
	first := text.Width(s.Option)
	for _, value := range s.values {
		first = max(first, text.Width(fit(value, 12)))
	}
	var b strings.Builder
	line := func(lead string, block []Competitor, cell func(Competitor) string) {
		cells := text.Pad(lead, first)
		for _, e := range block {
			cells += text.Pad(cell(e), cellWidth)
		}
		fmt.Fprintln(&b, strings.TrimRight(cells, " "))
	}
	const layout = "%10s %10s %7s"
	for block := range slices.Chunk(s.Contest.Competitors, (pageWidth-first)/cellWidth) {
		line("", block, func(e Competitor) string { return "   " + fit(e.String(), cellWidth-3) })
		line(s.Option, block, func(e Competitor) string { return fmt.Sprintf(layout, "seconds", e.workUnit(), "decided") })
		for _, value := range s.values {
			line(fit(value, 12), block, func(e Competitor) string {
				time, work, decided := s.samples[sampleID{e, value}].cells()
				return fmt.Sprintf(layout, time, work, decided)
			})
		}
		b.WriteString("\n")
	}
	b.WriteString("Times and work are medians.")
	if strings.Contains(b.String(), "*") {
		b.WriteString(" * Some runs needed no search: a counting argument or pruning decided them.")
	}
	fmt.Fprint(&b, "\n", summary, s.Contest.footer())
	for _, r := range s.problems {
		who := "the runs disagree"
		if r.IsWrong {
			who = fmt.Sprint(r.Competitor, " is wrong")
		}
		fmt.Fprint(&b, "\n", wrap("", fmt.Sprintf("The smallest input on which %s has %s: %s", who, r.Input, r.Reason)))
		for line := range strings.Lines(r.Origin.Text) {
			fmt.Fprintln(&b, "   ", text.Printable(strings.TrimSpace(line)))
		}
		fmt.Fprintf(&b, "To generate that input: %s\n", text.Printable(r.Origin.Command))
	}
	_, err := io.WriteString(s.Out, b.String())
	return err
}

func (s sample) cells() (time, work, decided string) {
	decided = fmt.Sprintf("%d/%d", s.count(Row.IsDecided), len(s))
	if s.count(func(r Row) bool { return r.DecidedBy.IsBeforeSearch() }) > 0 {
		decided = "*" + decided
	}
	if _, median, _ := s.spread(timeOf); !math.IsNaN(median) {
		time = spellSeconds(median)
	} else if len(s) > 0 {
		time = string(s[slices.IndexFunc(s, func(r Row) bool { return !r.IsDecided() })].Status)
	}
	if _, median, _ := s.spread(workOf); !math.IsNaN(median) {
		work = fmt.Sprintf("%.10g", median)
	}
	if wrong := s.count(func(r Row) bool { return r.Status == present.Wrong }); wrong > 0 && work == "" {
		work = fmt.Sprint(wrong, " wrong")
	}
	return cmp.Or(time, "-"), cmp.Or(work, "-"), decided
}
