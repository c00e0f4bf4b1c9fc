package midend

import (
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
)

// ReadContest pairs the named solvers, or gophersat and backtracking, with the encodings
// in the settings. It leaves any fault there. The runs take place in this process.
func ReadContest(k *kind.Kind, s *kind.Settings, names []string) compare.Contest {
	solvers := []search.Solver{search.Gophersat, search.Backtrack}
	if names != nil {
		solvers = nil
	}
	for _, name := range names {
		solvers = append(solvers, checkedSolver(s, strings.TrimSpace(name)))
	}
	var budget search.Budget
	if names == nil && !s.Has("encoding") {
		budget.Clauses = search.ModestClauses
	}
	return compare.Contest{
		Budget:   budget,
		Entrants: compare.Entrants(solvers, readEncodings(k, s), readOrders(s)), Limit: readLimit(s, k.ListsAll),
		Timeout: ReadTimeout(s, time.Minute), Repeat: int(s.Number("repeat", 1, 1, 10_000)), Jobs: 1, Measure: compare.Measure,
	}
}

func readEncodings(k *kind.Kind, s *kind.Settings) (encodings []encode.Encoding) {
	for name := range strings.SplitSeq(textOr(s, "encoding", encode.Auto), ",") {
		name = strings.TrimSpace(name)
		modifiers, isAll := strings.CutPrefix(name, "all")
		if !isAll || modifiers != "" && modifiers[0] != '+' {
			encodings = append(encodings, checkedEncoding(s, k, name))
			continue
		}
		for _, own := range k.Encodings {
			encodings = append(encodings, checkedEncoding(s, k, string(own)+modifiers))
		}
	}
	return encodings
}
