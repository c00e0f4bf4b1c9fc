package service

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func ask(t *testing.T, s *Service, r request) string {
	t.Helper()
	return string(s.Serve(t.Context(), testkit.Must(json.Marshal(r))(t), func(Reply) {}).JSON)
}

// The page's types have no null, and its words no flag.
func TestEveryExampleGoesThroughEveryJob(t *testing.T) {
	var s Service
	for _, k := range testkit.Must(NewCatalog())(t).Kinds {
		for _, example := range k.Examples {
			jobs := []string{"read", "solve", "formula", "lines", "dimacs", "explain"}
			if k.ToPlay != "" {
				jobs = append(jobs, "play")
			}
			if k.HowToEnter != "" {
				jobs = append(jobs, "tray")
			}
			for _, job := range jobs {
				reply := ask(t, &s, request{
					Job: job, Kind: k.Name, Puzzle: example.Text, Flags: example.Options, Settings: map[string]string{"solver": "auto"}, Moves: []string{"h"},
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
		"Your own words: the list": {Job: "generate", Kind: "alphametic", Settings: map[string]string{"words": "a1"}},
	} {
		if r.Settings == nil {
			r.Settings = map[string]string{"solver": "gophersat"}
		}
		testkit.WantRemark(t, r.Puzzle, ask(t, new(Service), r), want)
	}
}
