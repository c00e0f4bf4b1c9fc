package search

import (
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/catalog"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/sat"
)

// encoded is a whole puzzle's formula, and the way back from its models.
type encoded struct {
	encoding encode.Encoding
	formula  *cnf.Formula
	decode   func(cnf.Model) (catalog.Solution, error)
}

// Formula returns the formula for a region, or for the whole puzzle if it is nil.
func (s *Searcher) Formula(ctx context.Context, encoding encode.Encoding, region *split.Region) (*cnf.Formula, error) {
	if s.kept == nil || s.kept.encoding != encoding {
		formula, err := s.Puzzle.Encode(ctx, encoding)
		if err != nil {
			return nil, err
		}
		decode, err := s.Puzzle.Decoder(formula)
		if err != nil {
			return nil, err
		}
		s.kept = &encoded{encoding, formula, decode}
	}
	if region == nil {
		return s.kept.formula, nil
	}
	return confine(s.kept.formula, *region), nil
}

// confine adds clauses that keep the models inside a region. They follow the
// tree of its cubes, so they need no new variable.
func confine(whole *cnf.Formula, region split.Region) *cnf.Formula {
	type fact struct {
		slot  split.Slot
		value split.Value
	}
	lits := make(map[fact]cnf.Lit, len(whole.Facts))
	for _, f := range whole.Facts {
		lits[fact{split.Slot(f.Slot), split.Value(f.Value)}] = f.Var.Lit()
	}
	part := whole.Clone()
	part.Begin("only the shard's cubes")
	var clause []cnf.Lit
	region.EachBranch(func(prefix split.Cube, next []split.Value) {
		clause = clause[:0]
		for depth, value := range prefix {
			lit, possible := lits[fact{region.Slots[depth], value}]
			if !possible { // the encoder has ruled this branch out
				return
			}
			clause = append(clause, -lit)
		}
		for _, value := range next {
			if lit, possible := lits[fact{region.Slots[len(prefix)], value}]; possible {
				clause = append(clause, lit)
			}
		}
		if len(clause) == 0 { // not every solver reads an empty clause
			clause = append(clause, 1)
			part.Add(-1)
		}
		part.Add(clause...)
	})
	return part
}

func (r *run) solveFormula(ctx context.Context, s *Searcher, maxConflicts int64, sink Sink) error {
	clock := time.Now()
	lap := func(stage *float64) {
		now := time.Now()
		*stage, clock = *stage+now.Sub(clock).Seconds(), now
	}
	formula, err := s.Formula(ctx, r.Encoding, r.Region)
	if lap(&r.Stats.EncodeSeconds); err != nil {
		return err
	}
	var work sat.Stats
	defer func() {
		lap(&r.Stats.SolveSeconds)
		r.Stats.Add(Stats{Encoding: formula.Source.Encoding, Variables: formula.NumVars(), Clauses: formula.NumClauses(), Conflicts: work.Conflicts})
	}()
	for model, err := range sat.Models(ctx, formula, sat.Options{Solver: string(r.Solver), Proof: r.Proof, MaxConflicts: maxConflicts, Stats: &work}) {
		if lap(&r.Stats.SolveSeconds); err != nil {
			return err
		}
		solution, err := s.kept.decode(model)
		if err == nil {
			err = sink(solution)
		}
		if lap(&r.Stats.DecodeSeconds); err != nil {
			return err
		}
	}
	return nil
}
