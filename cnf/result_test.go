package cnf_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

var (
	oneModel  = []cnf.Model{{true, false}}
	twoModels = []cnf.Model{{true, false}, {false, true}}
)

var results = map[string]cnf.Result{
	"c hello\ns SATISFIABLE\nv 1\nv -2 0\n": {Verdict: cnf.Satisfiable, Models: oneModel},
	"1 -2 0\n":                              {Verdict: cnf.Satisfiable, Models: oneModel},

	// z3 writes no final 0.
	"s SATISFIABLE\nv 1 -2 3 \n": {Verdict: cnf.Satisfiable, Models: []cnf.Model{{true, false, true}}},

	"SAT\r\n1 -2 0\r\n":                                                   {Verdict: cnf.Satisfiable, Models: oneModel},
	"v 1 -2 0\ns SATISFIABLE\nc Models : 1+\n":                            {Verdict: cnf.Satisfiable, Models: oneModel},
	"v 1 -2 0\nv -1 2 0\ns SATISFIABLE\nc Models : 2\n":                   {Verdict: cnf.Satisfiable, Models: twoModels, Complete: true},
	"s SATISFIABLE\nv 1 -2 0\ns SATISFIABLE\nv -1 2 0\ns UNSATISFIABLE\n": {Verdict: cnf.Satisfiable, Models: twoModels, Complete: true},
	"s SATISFIABLE\nv 1 -2 0\ns SATISFIABLE\nv -1 2 0\ns SOLUTIONS 2\n":   {Verdict: cnf.Satisfiable, Models: twoModels, Complete: true},
	"s SATISFIABLE\nv 1 -2 0\ns INDETERMINATE\n":                          {Verdict: cnf.Satisfiable, Models: oneModel},
	"s UNSATISFIABLE\n":                                                   {Verdict: cnf.Unsatisfiable, Complete: true},
	"UNSAT\n":                                                             {Verdict: cnf.Unsatisfiable, Complete: true},
	"s SOLUTIONS 0\n":                                                     {Verdict: cnf.Unsatisfiable, Complete: true},
	"s UNSATISFIABLE\nc INTERRUPTED : 1\n":                                {Verdict: cnf.Unknown},
	"s UNKNOWN\n":                                                         {Verdict: cnf.Unknown},
	"INDET\n":                                                             {Verdict: cnf.Unknown},
	"c only comments\n":                                                   {},
}

func TestReadResultKnowsEachSolversWay(t *testing.T) {
	for text, want := range results {
		if got, err := cnf.ReadResult(strings.NewReader(text), testkit.Formula(3)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestReadResultNamesTheError(t *testing.T) {
	for text, want := range map[string]string{
		"s SATISFIABLE\n":                         "model is missing",
		"s SATISFIABLE\nv 1 -2":                   "cut off",
		"s SATISFIABLE\nv 1 -1 0\n":               "both true and false",
		"s SATISFIABLE\nv 2000000000 0\n":         "line 2: the model does not fit",
		"s UNSATISFIABLE\nv 1 0\n":                "there is a model",
		"s UNSATISFIABLE\ns SATISFIABLE\nv 1 0\n": "unsatisfiable and then satisfiable",
		"s SATISFIABLE\nv 1 0\ns SOLUTIONS 5\n":   "count of 5 models, but lists 1",
		"s SATISFIABLE\nv 1 0\ns SATISFIABLE\n":   "model is missing",
		"s MAYBE\n":                               "not a verdict",
		"Segmentation fault\n":                    "Segmentation fault",
	} {
		_, err := cnf.ReadResult(strings.NewReader(text), testkit.Formula(3))
		testkit.WantError(t, err, want)
	}
}

func TestScanResultStopsAtTheFirstError(t *testing.T) {
	f, calls := testkit.Formula(3), 0
	f.Facts = []cnf.Fact{{Var: 1}, {Var: 2}}
	_, err := cnf.ScanResult(strings.NewReader("v 1 -2 3 0\nv 1 -2 0\nv 2 0\n"), f, func(_ cnf.Model, projected bool) error {
		if calls++; projected {
			return errors.New("enough")
		}
		return nil
	})
	if testkit.WantError(t, err, "line 2: enough"); calls != 2 {
		t.Errorf("%d calls", calls)
	}
}

func FuzzReadResult(f *testing.F) {
	for text := range results {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, err := cnf.ReadResult(strings.NewReader(text), testkit.Formula(3))
		if err == nil && (result.Verdict == cnf.Satisfiable) != (len(result.Models) > 0) {
			t.Errorf("%q: %+v", text, result)
		}
	})
}
