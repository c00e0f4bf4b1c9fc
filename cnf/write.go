package cnf

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// formatVersion is the version of the comments that WriteDIMACS writes.
const formatVersion = 1

// WriteOptions adjusts WriteDIMACS.
type WriteOptions struct {
	// NoComments leaves out the comments that hold the Source, the Facts and the list of variables
	// for model counters. Package decode cannot use a formula that is read from such a file.
	NoComments bool
}

// WriteDIMACS streams the formula as ASCII DIMACS. Equal formulas give equal
// bytes.
func (f *Formula) WriteDIMACS(w io.Writer, options WriteOptions) error {
	out := bufio.NewWriterSize(w, 64<<10) // The writer keeps its first error, and Flush returns it.
	if !options.NoComments {
		f.writeSource(out)
		f.writeVariables(out)
		f.writeProjection(out)
	}
	fmt.Fprintf(out, "p cnf %d %d\n", f.NumVars(), f.NumClauses())
	var line []byte
	for clause := range f.Clauses() {
		line = appendLiterals(line[:0], clause)
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

func appendLiterals(line []byte, lits []Lit) []byte {
	for _, lit := range lits {
		line = append(strconv.AppendInt(line, int64(lit), 10), ' ')
	}
	return append(line, '0', '\n')
}

func (f *Formula) writeSource(out io.Writer) {
	const charactersPerLine = 60
	field := func(key, value string) {
		if value != "" {
			fmt.Fprintf(out, "c %s %+q\n", key, value)
		}
	}
	fmt.Fprintf(out, "c satpuzzle format %d\n", formatVersion)
	field("kind", f.Source.Kind)
	for _, option := range f.Source.Options {
		field("option", option)
	}
	field("encoding", f.Source.Encoding)
	field("shard", f.Source.Shard)
	for part := range slices.Chunk([]rune(f.Source.Text), charactersPerLine) {
		field("puzzle", string(part))
	}
}

func (f *Formula) writeVariables(out io.Writer) {
	for _, fact := range f.Facts {
		fmt.Fprintf(out, "c fact %d %d %d\n", fact.Var, fact.Slot, fact.Value)
	}
	for v := Var(1); f.Name != nil && v <= f.vars; v++ {
		if name := f.Name(v); name != "" {
			fmt.Fprintf(out, "c name %d %+q\n", v, name)
		}
	}
}

// writeProjection tells model counters, in the format of the Model Counting Competition, to count
// over the variables of the facts.
func (f *Formula) writeProjection(out io.Writer) {
	lits := make([]Lit, len(f.Facts))
	for i, fact := range f.Facts {
		lits[i] = fact.Var.Lit()
	}
	slices.Sort(lits)
	fmt.Fprintf(out, "c t pmc\n%s", appendLiterals([]byte("c p show "), lits))
}
