package decode_test

import (
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func handMade() *cnf.Formula {
	f := testkit.Formula(3)
	f.Source = cnf.Source{Kind: "alphametic", Text: "A+A=10", Options: []string{"base=16"}}
	f.Facts = []cnf.Fact{{Var: 3, Value: 8}, {Var: 1, Value: 5}, {Var: 2, Value: 256 + 8}}
	return f
}

func TestDecodingFollowsTheStoredMapAndChecksTheRules(t *testing.T) {
	decoder := testkit.Must(decode.Alphametic(handMade()))(t)
	if got := testkit.Must(decoder.Solution(cnf.Model{false, false, true}))(t); decoder.Puzzle.Format(got) != "8+8=10" {
		t.Errorf("got %v", got)
	}
	for want, model := range map[string]cnf.Model{
		"no value": {}, "two values": {true, false, true}, "arithmetic is wrong": {true}, "not a digit": {false, true},
	} {
		_, err := decoder.Solution(model)
		testkit.WantError(t, err, want)
	}
}

func TestADamagedSourceIsRefused(t *testing.T) {
	for want, damage := range map[string]func(*cnf.Formula){
		"names no puzzle":       func(f *cnf.Formula) { f.Source.Kind = "" },
		"not alphametic":        func(f *cnf.Formula) { f.Source.Kind = "primes" },
		"unknown puzzle option": func(f *cnf.Formula) { f.Source.Options = []string{"upside-down"} },
		"expected a word":       func(f *cnf.Formula) { f.Source.Text = "A+" },
		"slot 1":                func(f *cnf.Formula) { f.Facts[0].Slot = 1 },
	} {
		f := handMade()
		damage(f)
		_, err := decode.Alphametic(f)
		testkit.WantError(t, err, want)
	}
}
