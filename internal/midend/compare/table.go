package compare

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

// A Writer streams a comparison in one format.
type Writer interface {
	Begin() error
	Row(Row) error
	End(*Summary) error
}

// A Table is aligned text. Its widths are fixed ahead, so that it can stream.
type Table struct {
	Out        io.Writer
	Entrants   []Entrant
	InputWidth int
}

func (t Table) line(input string, e Entrant, status string, figures ...string) error {
	solver, encoding := len("solver"), len("encoding")
	for _, e := range t.Entrants {
		solver, encoding = max(solver, text.Width(text.Printable(string(e.Solver)))), max(encoding, len(e.Encoding))
	}
	line := fmt.Sprintf("%s  %s  %-*s  %-10s", text.Pad(text.Printable(input), max(t.InputWidth, len("input"))),
		text.Pad(text.Printable(string(e.Solver)), solver), encoding, cmp.Or(e.Encoding, "-"), status)
	for i, width := range [...]int{6, 9, 9, 9, 11, 8, 8, 8, 8, 11} {
		line += fmt.Sprintf(" %*s", width, figures[i])
	}
	_, err := fmt.Fprintln(t.Out, line)
	return err
}

// Begin writes the heading.
func (t Table) Begin() error {
	return t.line("input", Entrant{"solver", "encoding"}, "status",
		"count", "variables", "clauses", "conflicts", "nodes", "encode s", "solve s", "total s", "peak MiB", "decided by")
}

// Row writes a row, with a dash for each figure that is absent.
func (t Table) Row(r Row) error {
	figure := func(n int64, present bool) string {
		if !present {
			return "-"
		}
		return strconv.FormatInt(n, 10)
	}
	seconds := func(s float64) string { return fmt.Sprintf("%.3f", s) }
	hasFormula := r.Variables > 0
	return t.line(r.Input, r.Entrant, string(r.Status), figure(r.Count, r.IsDecided()),
		figure(int64(r.Variables), hasFormula), figure(int64(r.Clauses), hasFormula),
		figure(r.Conflicts, hasFormula && !r.Solver.IsExternal()), figure(r.Nodes, r.Nodes > 0),
		seconds(r.EncodeSeconds), seconds(r.SolveSeconds), seconds(r.Seconds), figure(r.PeakBytes>>20, r.PeakBytes > 0),
		cmp.Or(string(r.DecidedBy), "-"))
}

// End writes the summary.
func (t Table) End(s *Summary) error {
	_, err := io.WriteString(t.Out, "\n"+s.String())
	return err
}

func (s *Summary) String() string {
	var b strings.Builder
	width := 0
	for _, score := range s.Scores {
		width = max(width, text.Width(text.Printable(score.String())))
	}
	for _, score := range s.Scores {
		fmt.Fprintf(&b, "%s  solved %d of %d  PAR-2 %.3f s\n", text.Pad(text.Printable(score.String()), width), score.Solved, score.Runs, score.PAR2)
	}
	return b.String()
}

// A CSV has one record a run. The summary goes aside, since it is no run.
type CSV struct{ Out, Aside io.Writer }

func (c CSV) record(fields ...string) error {
	return csv.NewWriter(c.Out).WriteAll([][]string{fields})
}

// Begin writes the header.
func (c CSV) Begin() error {
	return c.record("input", "solver", "encoding", "status", "count", "variables", "clauses", "seconds",
		"conflicts", "nodes", "encode_seconds", "solve_seconds", "peak_bytes", "decided_by")
}

// Row writes a record. An undecided run has no count.
func (c CSV) Row(r Row) error {
	whole := func(n int64) string { return strconv.FormatInt(n, 10) }
	seconds := func(s float64) string { return fmt.Sprintf("%.6f", s) }
	count := ""
	if r.IsDecided() {
		count = whole(r.Count)
	}
	return c.record(inert(r.Input), inert(string(r.Solver)), string(r.Encoding), string(r.Status), count,
		strconv.Itoa(r.Variables), strconv.Itoa(r.Clauses), seconds(r.Seconds),
		whole(r.Conflicts), whole(r.Nodes), seconds(r.EncodeSeconds), seconds(r.SolveSeconds), whole(r.PeakBytes), string(r.DecidedBy))
}

// End writes the summary.
func (c CSV) End(s *Summary) error {
	_, err := io.WriteString(c.Aside, s.String())
	return err
}

// inert keeps a spreadsheet from taking text for a formula.
func inert(s string) string {
	if s = text.Printable(s); s != "" && strings.ContainsAny(s[:1], "=+-@") {
		return "'" + s
	}
	return s
}

// A JSON is one object on one line, written piece by piece.
type JSON struct {
	Out      io.Writer
	Kind     string
	Versions map[search.Solver]string
	rows     int
}

func writeJSON[T any](w io.Writer, before string, value T, after string) error {
	encoded, err := json.Marshal(value)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s%s", before, encoded, after)
	}
	return err
}

// Begin opens the object.
func (j *JSON) Begin() error {
	return writeJSON(j.Out, fmt.Sprintf(`{"kind":%q,"versions":`, j.Kind), j.Versions, `,"runs":[`)
}

// Row writes a run.
func (j *JSON) Row(r Row) error {
	j.rows++
	return writeJSON(j.Out, strings.Repeat(",", min(j.rows-1, 1)), r, "")
}

// End closes the object.
func (j *JSON) End(s *Summary) error {
	return writeJSON(j.Out, fmt.Sprintf(`],"timeout_seconds":%g,"summary":`, s.Timeout.Seconds()), s.Scores, "}\n")
}
