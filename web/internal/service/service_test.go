package service

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func ask(t *testing.T, s *Service, r request) string {
	t.Helper()
	return string(s.Serve(t.Context(), testkit.Must(json.Marshal(r))(t), func(Reply) {}).JSON)
}

// Every job must answer every example, and no message may name a command-line flag.
func TestEveryExampleGoesThroughEveryJob(t *testing.T) {
	var s Service
	arguments := map[string]string{"play": `{"moves":["h"]}`, "trace": `{"solver":"backtrack"}`}
	for _, k := range testkit.Must(NewCatalog())(t).Kinds {
		for _, example := range k.Examples {
			jobs := []string{"read", "solve", "formula", "lines", "dimacs", "explain", "trace"}
			if k.ToPlay != "" {
				jobs = append(jobs, "play")
			}
			if k.HasTiles {
				jobs = append(jobs, "tray")
			}
			for _, job := range jobs {
				reply := ask(t, &s, request{
					Job: job, Kind: k.Name, Puzzle: example.Text, Flags: example.Options,
					Arguments: json.RawMessage(cmp.Or(arguments[job], "{}")),
				})
				if !strings.HasPrefix(reply, `{"result"`) || strings.Contains(reply, " --") {
					t.Errorf("%s, %s: %.500s", example.Title, job, reply)
				}
			}
		}
	}
}

func TestAdviceNamesFieldsAndNotFlags(t *testing.T) {
	for want, r := range map[string]request{
		"“Number base: 6”":         {Job: "solve", Kind: "alphametic", Puzzle: "AB AB BC 6"},
		"“Edges meet: opposite”":   {Job: "read", Kind: "jigsaw", Puzzle: "0 0 0 -1"},
		"“Explain” says why":       {Job: "worksheet", Kind: "alphametic", Puzzle: "ABC+ABC=CBA"},
		"Your own words: the list": {Job: "generate", Kind: "alphametic", Arguments: json.RawMessage(`{"document":"a1"}`)},
	} {
		if r.Arguments == nil {
			r.Arguments = json.RawMessage(`{"solver":"gophersat"}`)
		}
		testkit.WantRemark(t, r.Puzzle, ask(t, new(Service), r), want)
	}
}

func TestAStepIsTheSameHoweverItIsReached(t *testing.T) {
	const step = 7
	for _, solver := range []string{"naive", "backtrack", "dpll", "gophersat"} {
		var seen []string
		for _, from := range []int{0, 5, step} {
			var reply struct {
				Result struct{ Frames []json.RawMessage }
			}
			arguments := fmt.Appendf(nil, `{"solver":%q,"from":%d}`, solver, from)
			r := request{Job: "trace", Kind: "alphametic", Puzzle: "SEND+MORE=MONEY", Arguments: arguments}
			testkit.Must(0, json.Unmarshal([]byte(ask(t, new(Service), r)), &reply))(t)
			seen = append(seen, string(reply.Result.Frames[step-from]))
		}
		if len(slices.Compact(seen)) != 1 {
			t.Errorf("%s: %q", solver, seen)
		}
	}
}

func TestTheExampleOfAnAuditIsFlawed(t *testing.T) {
	for _, k := range testkit.Must(NewCatalog())(t).Kinds {
		example := k.Examples[k.ToAudit]
		r := request{Job: "flawedFormula", Kind: k.Name, Puzzle: example.Text, Flags: example.Options, Arguments: json.RawMessage("{}")}
		var flawed struct{ Result string }
		testkit.Must(0, json.Unmarshal([]byte(ask(t, new(Service), r)), &flawed))(t)
		r.Job, r.Arguments = "audit", testkit.Must(json.Marshal(submission{Formula: flawed.Result}))(t)
		if reply := ask(t, new(Service), r); !strings.Contains(reply,
			"This model is not a solution") || strings.Contains(reply, "excludes") {
			t.Errorf("%s: forgetting clauses can only add models: %.300s", k.Name, reply)
		}
	}
}

func TestPastedTextGoesThroughTheParser(t *testing.T) {
	for pasted, want := range map[string]string{
		"a,b,C,0":                         `"tiles":[["a","b","C","0"]],"numbers":[1],"puzzle":""`,
		"abcd\nABCD":                      `"tiles":[["a","b","c","d"],["A","B","C","D"]],"numbers":[1,2],"puzzle":""`,
		"7 a 0 0 0\n8 a 0 b 0\n9 b 0 0 0": `"puzzle":"1 3\n7 a 0 0 0\n8 a 0 b 0\n9 b 0 0 0"`,
		"# satpuzzle: no-frame\nabcd\nabcd\nabcd":      `3 a b c d","flags":"no-frame"`,
		"2 1\n5 a 0 0 0\n6 a 0 0 0":                    `"rows":2,"cols":1`,
		"abcd\nabcd\nabcd\nabcd":                       `"rows":2,"cols":2`,
		"abcd\nabcd\nabcd\nabcd\nabcd":                 "has 5 tiles, but from here the tray has room for 3",
		"# a title\na b c d\na b $ d":                  "line 3, column 5",
		"# satpuzzle: border=6\n2 1\n6 0 6 6\n6 6 6 0": `"tiles":[["0","6","0","0"],["0","0","0","6"]]`,
	} {
		r := request{Job: "paste", Kind: "jigsaw", Puzzle: pasted, Arguments: json.RawMessage(`{"rows":1,"cols":3}`)}
		testkit.WantRemark(t, pasted, ask(t, new(Service), r), want)
	}
}
