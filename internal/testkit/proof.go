package testkit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// CheckProof returns an error unless each lemma of a text DRAT proof follows by
// unit propagation, up to the empty clause.
func CheckProof(f *cnf.Formula, proof string) error {
	slots := 2 * (f.NumVars() + 1)
	p := &propagator{watching: make([][][]cnf.Lit, slots), holds: make([]bool, slots)}
	for clause := range f.Clauses() {
		p.add(clause)
	}
	for line := range strings.Lines(proof) {
		if strings.HasPrefix(line, "d") {
			continue
		}
		lemma, err := parseLemma(line, f.NumVars())
		switch {
		case err != nil:
			return err
		case !p.follows(lemma):
			return fmt.Errorf("the lemma %q does not follow", line)
		case len(lemma) == 0:
			return nil
		}
		p.add(lemma)
	}
	return errors.New("the proof lacks the empty clause")
}

func parseLemma(line string, vars int) (lemma []cnf.Lit, err error) {
	words := strings.Fields(line)
	if len(words) == 0 || words[len(words)-1] != "0" {
		return nil, fmt.Errorf("the lemma %q does not end in 0", line)
	}
	for _, word := range words[:len(words)-1] {
		n, err := strconv.Atoi(word)
		if err != nil || n == 0 || max(n, -n) > vars {
			return nil, fmt.Errorf("the lemma %q has %q, which is no literal of the formula", line, word)
		}
		lemma = append(lemma, cnf.Lit(n))
	}
	return lemma, nil
}

// A propagator does unit propagation, watching each clause's first two literals.
type propagator struct {
	hasEmpty bool
	units    []cnf.Lit
	watching [][][]cnf.Lit // by slot
	holds    []bool        // by slot
	trail    []cnf.Lit
}

func slot(l cnf.Lit) int {
	if l < 0 {
		return int(-2*l + 1)
	}
	return int(2 * l)
}

func (p *propagator) add(clause []cnf.Lit) {
	clause = slices.Compact(slices.Sorted(slices.Values(clause)))
	switch len(clause) {
	case 0:
		p.hasEmpty = true
	case 1:
		p.units = append(p.units, clause[0])
	default:
		p.watch(clause[0], clause)
		p.watch(clause[1], clause)
	}
}

func (p *propagator) watch(l cnf.Lit, clause []cnf.Lit) {
	p.watching[slot(l)] = append(p.watching[slot(l)], clause)
}

// follows reports whether denying the lemma leads to a conflict.
func (p *propagator) follows(lemma []cnf.Lit) bool {
	clear(p.holds)
	p.trail = p.trail[:0]
	ok := !p.hasEmpty
	for _, l := range lemma {
		ok = ok && p.assign(-l)
	}
	for _, l := range p.units {
		ok = ok && p.assign(l)
	}
	for i := 0; ok && i < len(p.trail); i++ {
		ok = p.falsify(-p.trail[i])
	}
	return !ok
}

// assign makes a literal true, unless it is false already.
func (p *propagator) assign(l cnf.Lit) (ok bool) {
	if !p.holds[slot(l)] {
		p.holds[slot(l)], p.trail = true, append(p.trail, l)
	}
	return !p.holds[slot(-l)]
}

// falsify visits the clauses that watch a false literal. Each gets a new watch, or propagates its
// last literal.
func (p *propagator) falsify(l cnf.Lit) (ok bool) {
	ok = true
	kept := p.watching[slot(l)][:0]
	for _, clause := range p.watching[slot(l)] {
		if clause[0] == l {
			clause[0], clause[1] = clause[1], l
		}
		if i := slices.IndexFunc(clause[2:], func(other cnf.Lit) bool { return !p.holds[slot(-other)] }); i >= 0 {
			clause[1], clause[2+i] = clause[2+i], l
			p.watch(clause[1], clause)
			continue
		}
		kept, ok = append(kept, clause), ok && p.assign(clause[0])
	}
	p.watching[slot(l)] = kept
	return ok
}
