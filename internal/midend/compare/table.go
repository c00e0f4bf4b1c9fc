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
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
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
		solver, encoding = max(solver, text.Width(text.Printable(string(e.Solver)))), max(encoding, len(e.Encoding), len(e.Order))
	}
	line := fmt.Sprintf("%s  %s  %-*s  %-10s", text.Pad(text.Printable(input), max(t.InputWidth, len("input"))),
		text.Pad(text.Printable(string(e.Solver)), solver), encoding, cmp.Or(string(e.Encoding), text.Printable(e.Order), "-"), status)
	for i, width := range [...]int{6, 9, 9, 9, 11, 8, 8, 8, 8, 11} {
		line += fmt.Sprintf(" %*s", width, figures[i])
	}
	_, err := fmt.Fprintln(t.Out, strings.TrimRight(line+"  "+text.Pad(figures[len(figures)-2], len("piece-cell+unpruned"))+"  "+figures[len(figures)-1], " "))
	return err
}

// Begin writes the heading.
func (t Table) Begin() error {
	return t.line("input", Entrant{Solver: "solver", Encoding: "encoding"}, "status",
		"count", "variables", "clauses", "conflicts", "nodes", "encode s", "solve s", "total s", "peak MiB", "decided by", "encoding used", "version")
}

// figures are those of a row that may be absent.
type figures struct {
	Count     *int64 `json:"count"`
	Variables *int64 `json:"variables"`
	Clauses   *int64 `json:"clauses"`
	Conflicts *int64 `json:"conflicts"`
	Nodes     *int64 `json:"nodes"`
	PeakBytes *int64 `json:"peak_bytes"`
}

func when[T any](isKnown bool, value T) *T {
	if !isKnown {
		return nil
	}
	return &value
}

func figuresOf(r Row) figures {
	hasFormula := r.Variables > 0
	return figures{
		when(r.IsDecided(), r.Count), when(hasFormula, int64(r.Variables)), when(hasFormula, int64(r.Clauses)),
		when(hasFormula && !r.Solver.IsExternal(), r.Conflicts), when(r.Nodes > 0, r.Nodes), when(r.PeakBytes > 0, r.PeakBytes),
	}
}

func spell(n *int64, absent string) string {
	if n == nil {
		return absent
	}
	return strconv.FormatInt(*n, 10)
}

// Row writes a row, with a dash for each figure that is absent.
func (t Table) Row(r Row) error {
	f, figure := figuresOf(r), func(n *int64) string { return spell(n, "-") }
	seconds := func(s float64) string { return fmt.Sprintf("%.3f", s) }
	return t.line(r.Input, r.Entrant, string(r.Status), figure(f.Count), figure(f.Variables), figure(f.Clauses), figure(f.Conflicts), figure(f.Nodes),
		seconds(r.EncodeSeconds), seconds(r.SolveSeconds), seconds(r.Seconds), figure(when(f.PeakBytes != nil, r.PeakBytes>>20)),
		text.Printable(cmp.Or(string(r.DecidedBy), "-")), text.Printable(cmp.Or(r.EncodingUsed, "-")), text.Printable(r.Version))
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
		fmt.Fprintf(&b, "%s  %s  PAR-2 %.3f s\n", text.Pad(text.Printable(score.String()), width), score.tally(), score.PAR2)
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
		"conflicts", "nodes", "encode_seconds", "solve_seconds", "peak_bytes", "decided_by", "encoding_used", "version", "order")
}

// Row writes a record, in which an absent figure is empty.
func (c CSV) Row(r Row) error {
	f, figure := figuresOf(r), func(n *int64) string { return spell(n, "") }
	seconds := func(s float64) string { return fmt.Sprintf("%.6f", s) }
	return c.record(inert(r.Input), inert(string(r.Solver)), string(r.Encoding), string(r.Status), figure(f.Count),
		figure(f.Variables), figure(f.Clauses), seconds(r.Seconds), figure(f.Conflicts), figure(f.Nodes),
		seconds(r.EncodeSeconds), seconds(r.SolveSeconds), figure(f.PeakBytes), inert(string(r.DecidedBy)), inert(r.EncodingUsed), inert(r.Version), inert(r.Order))
}

// End writes the summary.
func (c CSV) End(s *Summary) error {
	_, err := io.WriteString(c.Aside, s.String())
	return err
}

// inert keeps a spreadsheet from taking text for a formula.
func inert(s string) string {
	s = text.Printable(s)
	if s != "" && strings.ContainsAny(s[:1], "=+-@") {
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

// Row writes a run, in which an absent figure is null. An undecided run keeps the count of what it did find.
func (j *JSON) Row(r Row) error {
	f := figuresOf(r)
	f.Count = cmp.Or(f.Count, when(r.Count > 0, r.Count))
	j.rows++
	return writeJSON(j.Out, strings.Repeat(",", min(j.rows-1, 1)), struct {
		Input string `json:"input"`
		Entrant
		Status present.Status `json:"status"`
		figures
		EncodeSeconds float64        `json:"encode_seconds"`
		SolveSeconds  float64        `json:"solve_seconds"`
		Seconds       float64        `json:"seconds"`
		DecidedBy     search.Decider `json:"decided_by,omitempty"`
		EncodingUsed  *string        `json:"encoding_used"`
		Version       string         `json:"version"`
	}{r.Input, r.Entrant, r.Status, f, r.EncodeSeconds, r.SolveSeconds, r.Seconds, r.DecidedBy, when(r.EncodingUsed != "", r.EncodingUsed), r.Version}, "")
}

// End closes the object.
func (j *JSON) End(s *Summary) error {
	return writeJSON(j.Out, fmt.Sprintf(`],"timeout_seconds":%g,"summary":`, s.Timeout.Seconds()), s.Scores, "}\n")
}
