package compare

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

const pageWidth = 100

// A Table is aligned text. Its widths are fixed ahead, so that it can stream.
type Table struct {
	out     io.Writer
	contest Contest
	// columns starts with the column of the inputs.
	columns  []column
	showsAll bool
	// heading is the last input whose name was too wide, and so had a line of its own.
	heading string
}

type column struct {
	heading  string
	width    int
	isFigure bool
	// isShown is false for a column that only --stats shows.
	isShown bool
	cell    func(Row) string
}

// NewTable leaves out the columns that no competitor fills and fits the rest to the page,
// unless showsAll is set.
func NewTable(out io.Writer, c Contest, inputWidth int, showsAll bool) *Table {
	some := func(has func(Competitor) bool) bool { return slices.ContainsFunc(c.Competitors, has) }
	name := func(heading string, of func(Competitor) string) column {
		col := column{heading: heading, width: len(heading), cell: func(r Row) string { return of(r.Competitor) }}
		for _, e := range c.Competitors {
			col.width, col.isShown = max(col.width, text.Width(text.Printable(of(e)))), col.isShown || of(e) != ""
		}
		return col
	}
	figure := func(heading string, width int, isShown bool, of func(figures) *int64) column {
		return column{heading, width, true, isShown, func(r Row) string {
			isWork := heading == "conflicts" && r.hasFormula() || heading == "nodes" && !r.hasFormula()
			if isWork && r.DecidedBy.IsBeforeSearch() && !showsAll {
				return string(r.DecidedBy)
			}
			n := of(figuresOf(r))
			if spelled := spell(n, ""); len(spelled) <= width || showsAll {
				return spelled
			}
			return strings.Replace(strings.Replace(fmt.Sprintf("%.1e", float64(*n)), "+0", "", 1), "+", "", 1)
		}}
	}
	seconds := func(heading string, isShown bool, of func(Row) float64) column {
		return column{heading, len(heading), true, isShown, func(r Row) string { return spellSeconds(of(r)) }}
	}
	t := &Table{out: out, contest: c, showsAll: showsAll, columns: []column{
		{"input", max(inputWidth, len("input")), false, true, func(r Row) string { return r.Input }},
		name("solver", func(e Competitor) string { return string(e.Solver) }),
		name("encoding", func(e Competitor) string { return string(e.Encoding) }),
		name("order", func(e Competitor) string { return e.Order }),
		{"status", len("unsolvable"), false, true, func(r Row) string { return string(r.Status) }},
		figure("count", 5, true, func(f figures) *int64 { return f.Count }),
		figure("vars", 6, some(Competitor.hasFormula), func(f figures) *int64 { return f.Variables }),
		figure("clauses", 7, some(Competitor.hasFormula), func(f figures) *int64 { return f.Clauses }),
		figure("conflicts", 9, some(Competitor.hasFormula), func(f figures) *int64 { return f.Conflicts }),
		figure("nodes", 8, some(Competitor.hasNodes), func(f figures) *int64 { return f.Nodes }),
		seconds("encode s", false, func(r Row) float64 { return r.EncodeSeconds }),
		seconds("solve s", false, func(r Row) float64 { return r.SolveSeconds }),
		seconds("seconds", true, func(r Row) float64 { return r.Seconds }),
		{"cpu seconds", len("cpu seconds"), true, false, func(r Row) string {
			if r.CPUSeconds == 0 {
				return ""
			}
			return spellSeconds(r.CPUSeconds)
		}},
		figure("MiB", 4, true, func(f figures) *int64 { return when(f.PeakBytes != nil, *cmp.Or(f.PeakBytes, new(int64))>>20) }),
		{"decided by", len("decided by"), false, false, func(r Row) string { return string(r.DecidedBy) }},
		{"encoding used", len("piece-cell+unpruned"), false, false, func(r Row) string { return r.EncodingUsed }},
		{"version", 0, false, false, func(r Row) string { return r.Version }},
	}}
	if !showsAll {
		t.columns = slices.DeleteFunc(t.columns, func(c column) bool { return !c.isShown })
		t.narrow()
	}
	return t
}

// narrow first takes room from the input, which can have a line of its own, and then from the widest name.
func (t *Table) narrow() {
	excess := -pageWidth - 1
	for _, c := range t.columns {
		excess += c.width + 1
	}
	if excess > 0 {
		excess, t.columns[0].width = excess-t.columns[0].width+len("input"), len("input")
	}
	for names := t.columns[1:slices.IndexFunc(t.columns, func(c column) bool { return c.heading == "status" })]; excess > 0; excess-- {
		widest := &names[0]
		for i := range names {
			if names[i].width > widest.width {
				widest = &names[i]
			}
		}
		widest.width--
	}
}

func (t *Table) line(cell func(column) string) error {
	var cells []string
	for _, c := range t.columns {
		switch s := text.Printable(cell(c)); {
		case c.isFigure:
			cells = append(cells, fmt.Sprintf("%*s", c.width, s))
		case t.showsAll:
			cells = append(cells, text.Pad(s, c.width))
		default:
			cells = append(cells, text.Pad(fit(s, c.width), c.width))
		}
	}
	_, err := fmt.Fprintln(t.out, strings.TrimRight(strings.Join(cells, " "), " "))
	return err
}

// Begin writes the heading.
func (t *Table) Begin() error { return t.line(func(c column) string { return c.heading }) }

// Row writes a row, with a dash for each figure that is absent, and its reason below it.
func (t *Table) Row(r Row) (err error) {
	if text.Width(text.Printable(r.Input)) > t.columns[0].width && !t.showsAll {
		if t.heading != r.Input || r.Competitor == t.contest.Competitors[0] {
			_, err = fmt.Fprintln(t.out, fit(r.Input, pageWidth))
		}
		t.heading, r.Input = r.Input, " "
	}
	err = cmp.Or(err, t.line(func(c column) string { return cmp.Or(c.cell(r), "-") }))
	if err == nil && r.Reason != "" && r.Err == nil {
		_, err = io.WriteString(t.out, wrap("    ", r.Reason))
	}
	return err
}

// End writes the summary.
func (t *Table) End(s *Summary) error {
	_, err := io.WriteString(t.out, "\n"+s.String()+t.contest.footer())
	return err
}

// footer returns the lines that end a plain table: what the SAT solvers were given, and the versions.
func (c Contest) footer() string {
	caveat := ""
	if !c.AsExported && slices.ContainsFunc(c.Competitors, func(e Competitor) bool { return e.hasFormula() && !e.isForeign() }) {
		caveat = "The solvers may get simplified formulas; --as-exported solves exactly what encode writes.\n"
	}
	said := []string{fmt.Sprint(Self, " ", c.Versions[Self])}
	for _, program := range slices.Sorted(maps.Keys(c.Versions)) {
		if program != Self && c.Versions[program] != c.Versions[Self] {
			said = append(said, fmt.Sprint(fit(string(program), 40), " ", c.Versions[program]))
		}
	}
	return caveat + wrap("", "Versions: "+strings.Join(said, ", "))
}

func spellSeconds(s float64) string {
	if s >= 1000 {
		return fmt.Sprintf("%.0f", s)
	}
	return fmt.Sprintf("%.3f", s)
}

// fit cuts out the middle of what is too wide, since names of files and commands differ at their ends.
func fit(s string, width int) string {
	s = text.Printable(s)
	if text.Width(s) <= width {
		return s
	}
	runes := []rune(s)
	for kept := min(len(runes), width); ; kept-- {
		if cut := string(runes[:kept/3]) + "…" + string(runes[len(runes)-(kept-kept/3):]); text.Width(cut) <= width || kept == 0 {
			return cut
		}
	}
}

func wrap(indent, s string) string {
	return text.Wrap(indent+text.Printable(text.Shorten(s, 6*pageWidth)), indent, pageWidth)
}
