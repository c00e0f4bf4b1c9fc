package compare

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/encode"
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

// figures holds the numbers of a row that may be absent. An absent one is nil.
type figures struct {
	Count      *int64   `json:"count"`
	Variables  *int64   `json:"variables"`
	Clauses    *int64   `json:"clauses"`
	Conflicts  *int64   `json:"conflicts"`
	Nodes      *int64   `json:"nodes"`
	PeakBytes  *int64   `json:"peak_bytes"`
	CPUSeconds *float64 `json:"cpu_seconds"`
	seed       *int64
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
		Count:      when(r.IsDecided(), r.Count),
		Variables:  when(hasFormula, int64(r.Variables)),
		Clauses:    when(hasFormula, int64(r.Clauses)),
		Conflicts:  when(hasFormula && (!r.Solver.IsExternal() || r.HasConflictCount && r.IsDecided()), r.Conflicts),
		Nodes:      when(r.Nodes > 0 || r.Solver.CountsNodes() && r.DecidedBy == search.BySearch, r.Nodes),
		PeakBytes:  when(r.PeakBytes > 0, r.PeakBytes),
		CPUSeconds: when(r.CPUSeconds > 0, r.CPUSeconds),
		seed:       when(r.Origin.Seed > 0, r.Origin.Seed),
	}
}

func spell(n *int64, absent string) string {
	if n == nil {
		return absent
	}
	return strconv.FormatInt(*n, 10)
}

// A CSV writes one record for each run to Out. The summary does not fit those columns, so it goes to Aside.
type CSV struct{ Out, Aside io.Writer }

func (c CSV) record(fields ...string) error {
	return csv.NewWriter(c.Out).WriteAll([][]string{fields})
}

// Begin writes the header.
func (c CSV) Begin() error {
	return c.record("input", "solver", "encoding", "status", "count", "variables", "clauses", "seconds",
		"conflicts", "nodes", "encode_seconds", "solve_seconds", "peak_bytes", "decided_by", "encoding_used", "version",
		"order", "reason", "swept", "seed", "cpu_seconds")
}

// Row writes a record, in which an absent figure is empty.
func (c CSV) Row(r Row) error {
	f, figure := figuresOf(r), func(n *int64) string { return spell(n, "") }
	seconds := func(s float64) string { return fmt.Sprintf("%.6f", s) }
	cpuSeconds := ""
	if f.CPUSeconds != nil {
		cpuSeconds = seconds(r.CPUSeconds)
	}
	return c.record(inert(r.Input), inert(string(r.Solver)), inert(string(r.Encoding)), string(r.Status), figure(f.Count),
		figure(f.Variables), figure(f.Clauses), seconds(r.Seconds), figure(f.Conflicts), figure(f.Nodes),
		seconds(r.EncodeSeconds), seconds(r.SolveSeconds), figure(f.PeakBytes), inert(string(r.DecidedBy)), inert(r.EncodingUsed),
		inert(r.Version), inert(r.Order), inert(r.Reason), inert(r.Origin.Swept), figure(f.seed), cpuSeconds)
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

type named struct {
	Solver   search.Solver   `json:"solver"`
	Encoding encode.Encoding `json:"encoding"`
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
	f.Count = cmp.Or(f.Count, when(r.Count > 0 && !r.IsWrong && r.ClaimedStatus == "", r.Count))
	j.rows++
	return writeJSON(j.Out, strings.Repeat(",", min(j.rows-1, 1)), struct {
		Input string `json:"input"`
		named
		Status present.Status `json:"status"`
		figures
		EncodeSeconds float64        `json:"encode_seconds"`
		SolveSeconds  float64        `json:"solve_seconds"`
		Seconds       float64        `json:"seconds"`
		DecidedBy     search.Decider `json:"decided_by,omitempty"`
		EncodingUsed  *string        `json:"encoding_used"`
		Version       string         `json:"version"`
		Order         string         `json:"order"`
		Reason        string         `json:"reason,omitempty"`
		Swept         string         `json:"swept,omitempty"`
		Seed          *int64         `json:"seed,omitempty"`
	}{
		r.Input, named{r.Solver, r.Encoding}, r.Status, f, r.EncodeSeconds, r.SolveSeconds, r.Seconds, r.DecidedBy,
		when(r.EncodingUsed != "", r.EncodingUsed), r.Version, r.Order, r.Reason, r.Origin.Swept, f.seed,
	}, "")
}

// End closes the object.
func (j *JSON) End(s *Summary) error {
	type score struct {
		named
		Runs   int     `json:"runs"`
		Solved int     `json:"solved"`
		Pruned int     `json:"pruned"`
		PAR2   float64 `json:"par2_seconds"`
		Order  string  `json:"order"`
		Wrong  int     `json:"wrong"`
	}
	var scores []score
	for _, s := range s.Scores {
		scores = append(scores, score{named{s.Solver, s.Encoding}, s.Runs, s.Solved, s.Pruned, s.PAR2, s.Order, s.Wrong})
	}
	return writeJSON(j.Out, fmt.Sprintf(`],"timeout_seconds":%g,"summary":`, s.Timeout.Seconds()), scores, "}\n")
}
