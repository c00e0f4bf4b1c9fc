package cnf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// spareVars is how many more variables than literals a file may declare.
// Models take memory for every variable, so the header alone is not believed.
const spareVars = 1 << 20

// ReadDIMACS reads a DIMACS file, whose header must give the right numbers of variables and
// clauses. If any release of [Formula.WriteDIMACS] wrote the file, the formula also gets back its
// Source and Facts.
func ReadDIMACS(r io.Reader) (*Formula, error) { return ReadOptions{}.ReadDIMACS(r) }

// ReadOptions adjusts ReadDIMACS for the files of other programs. An error from one of
// its functions ends the reading.
type ReadOptions struct {
	// Header, if set, is called with the counts in the header, before any clause is read.
	Header func(variables, clauses int) error
	// Comment, if set, is called with the text after the "c" of each comment.
	Comment func(line int, text []byte)
	// MostClauses, if positive, is the maximum number of clauses. Reading stops with an error as
	// soon as the file exceeds it.
	MostClauses int
	// FewerClauses accepts a file with fewer clauses than its header says, if the last one is
	// complete.
	FewerClauses bool
	// MoreClauses accepts a file with more clauses than its header says.
	MoreClauses bool
}

// ReadDIMACS reads a DIMACS file as the function [ReadDIMACS] does, but with these options.
func (o ReadOptions) ReadDIMACS(r io.Reader) (*Formula, error) {
	reader := dimacsReader{ReadOptions: o, clauses: -1, names: map[Var]string{}}
	if err := eachLine(r, reader.line); err != nil {
		return nil, err
	}
	return reader.finish()
}

// A dimacsReader builds a formula from the lines of a file.
type dimacsReader struct {
	ReadOptions
	formula Formula
	// clauses is the header's number of clauses, or -1 before the header.
	clauses int
	// clause holds the literals since the last 0.
	clause []Lit
	// lastLine is the last line that had literals.
	lastLine int
	// unended is the first line that left a clause open.
	unended int
	// ours is true if the comments are in this package's format.
	ours bool
	// text collects the puzzle, which may take many comments.
	text strings.Builder
	// names holds the names that the comments give to variables.
	names map[Var]string
}

func (d *dimacsReader) line(number int, first, rest []byte) error {
	switch {
	case first[0] == 'c':
		if d.Comment != nil {
			d.Comment(number, slices.Concat(first[1:], []byte(" "), rest))
		}
		return d.comment(cutWord(rest))
	case string(first) == "p":
		return d.header(string(rest))
	case d.clauses < 0:
		return fmt.Errorf(`expected the DIMACS header "p cnf", not %.30q`, first)
	}
	err := eachLit(first, rest, d.literal)
	if len(d.clause) > 0 && d.unended == 0 {
		d.unended = number
	}
	d.lastLine = number
	return err
}

func (d *dimacsReader) header(rest string) error {
	if d.clauses >= 0 {
		return errors.New("the formula has a second header")
	}
	counts, isCNF := strings.CutPrefix(rest, "cnf")
	numbers, ok := wholeNumbers(counts, 2)
	if !isCNF || !ok || numbers[0] >= math.MaxInt32 {
		return errors.New(`the header must read "p cnf VARIABLES CLAUSES"`)
	}
	d.formula.vars, d.clauses = Var(numbers[0]), numbers[1]
	if d.Header != nil {
		return d.Header(numbers[0], numbers[1])
	}
	return nil
}

func (d *dimacsReader) literal(lit Lit) error {
	switch {
	case lit.Var() > d.formula.vars:
		return fmt.Errorf("variable %d is out of range: the header declares only %d", lit.Var(), d.formula.vars)
	case lit != 0:
		d.clause = append(d.clause, lit)
	case d.formula.NumClauses() == d.clauses && !d.MoreClauses:
		return fmt.Errorf("there are more clauses than the %d that the header declares", d.clauses)
	case d.MostClauses > 0 && d.formula.NumClauses() == d.MostClauses:
		return fmt.Errorf("the formula has more than the limit of %d clauses", d.MostClauses)
	default:
		d.formula.Add(d.clause...)
		d.clause = d.clause[:0]
	}
	return nil
}

func (d *dimacsReader) comment(key, rest []byte) (err error) {
	source := &d.formula.Source
	if version, ok := bytes.CutPrefix(rest, []byte("format ")); ok && string(key) == "satpuzzle" {
		d.ours = string(bytes.TrimSpace(version)) == strconv.Itoa(formatVersion)
		if !d.ours {
			return fmt.Errorf("format version %.30q is unknown; a newer satpuzzle may read it", version)
		}
	}
	if !d.ours {
		return nil
	}
	var value string
	switch string(key) {
	case "kind":
		source.Kind, err = unquote(rest)
	case "encoding":
		source.Encoding, err = unquote(rest)
	case "shard":
		source.Shard, err = unquote(rest)
	case "option":
		value, err = unquote(rest)
		source.Options = append(source.Options, value)
	case "puzzle":
		value, err = unquote(rest)
		d.text.WriteString(value)
	case "fact":
		return d.fact(string(rest))
	case "name":
		return d.name(cutWord(rest))
	}
	return err
}

func (d *dimacsReader) fact(rest string) error {
	numbers, ok := wholeNumbers(strings.Replace(rest, " -", " ", 1), 3)
	if !ok || numbers[0] == 0 || numbers[0] >= math.MaxInt32 {
		return errors.New(`a fact must read "c fact VARIABLE SLOT VALUE"`)
	}
	if words := strings.Fields(rest); words[1][0] == '-' {
		return errors.New("a fact's slot must not be negative")
	} else if words[2][0] == '-' { // A jigsaw's edge is negative for a tail, where heads meet tails.
		numbers[2] = -numbers[2]
	}
	d.formula.Facts = append(d.formula.Facts, Fact{Var(numbers[0]), Slot(numbers[1]), Value(numbers[2])})
	return nil
}

func (d *dimacsReader) name(variable, quoted []byte) error {
	lit, err := parseLit(variable)
	if err == nil {
		d.names[lit.Var()], err = unquote(quoted)
	}
	return err
}

// finish checks what can be known only at the end of the file, such as whether it was cut off.
func (d *dimacsReader) finish() (*Formula, error) {
	f := &d.formula
	switch {
	case d.clauses < 0:
		return nil, errors.New(`the DIMACS header "p cnf" is missing`)
	case d.unended > 0 && d.unended < d.lastLine && f.NumClauses() < d.clauses:
		return nil, fmt.Errorf("line %d: each clause must end in 0, and this line does not", d.unended)
	case len(d.clause) > 0:
		return nil, fmt.Errorf("line %d: the last clause does not end in 0, so the file may be cut off after %d of its %d clauses",
			d.lastLine, f.NumClauses(), d.clauses)
	case f.NumClauses() < d.clauses && (!d.FewerClauses || f.NumClauses() == 0):
		return nil, fmt.Errorf("the file is cut off after %d of its %d clauses", f.NumClauses(), d.clauses)
	case f.NumVars() > len(f.lits)+spareVars:
		return nil, fmt.Errorf("the header says %d variables, but the clauses hold only %d literals", f.vars, len(f.lits))
	}
	for _, fact := range f.Facts {
		if fact.Var > f.vars {
			return nil, fmt.Errorf("a fact names variable %d, but the header declares only %d", fact.Var, f.vars)
		}
	}
	f.Source.Text = d.text.String()
	if names := d.names; len(names) > 0 {
		f.Name = func(v Var) string { return names[v] }
	}
	return f, nil
}

func unquote(quoted []byte) (string, error) {
	value, err := strconv.Unquote(string(bytes.TrimSpace(quoted)))
	if err != nil {
		return "", fmt.Errorf("expected quoted text, not %.30q", quoted)
	}
	return value, nil
}

// wholeNumbers reads exactly count numbers, none of them negative.
func wholeNumbers(s string, count int) ([]int, bool) {
	numbers := make([]int, 0, count)
	for word := range strings.FieldsSeq(s) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) == count
}
