package text

import (
	"slices"
	"testing"
)

func TestImplicationGroupsBySubject(t *testing.T) {
	names := []string{
		"", "D is 3", "E is 0", "E is 1", "E is 5", "column 1 carries 1", "one of (D is 3) to (E is 0)", "", "N is at least 8",
	}
	for want, clause := range map[string][]int32{
		"If D is 3, then E is 0, 1 or 5":                       {4, -1, 2, 3},
		"If D is 3 and E is 0, then column 1 does not carry 1": {-5, -2, -1},
		"D is not 3":   {-1},
		"N is below 8": {-8},
		"E is 0 or 1, or else column 1 carries 1":                   {2, 3, 5},
		"If [one of (D is 3) to (E is 0)], then variable 7 is true": {-6, 7},
	} {
		if got := (Vocabulary[int32]{Name: func(v int32) string { return names[v] }}).Implication(clause); got != want {
			t.Errorf("%v: got %q, want %q", clause, got, want)
		}
	}
}

func TestASetIsWordedByWhatItShares(t *testing.T) {
	primes := []string{"11", "13", "17", "19", "23", "29", "31", "37", "41", "43", "47", "53", "61", "71"}
	v := Vocabulary[int32]{
		Name:   func(v int32) string { return "row 5 reads " + primes[v-1] },
		Values: func(string) []string { return slices.Clone(primes) },
		Traits: func(_, value string) (string, []Trait) {
			return "prime", []Trait{{"start", "with %s", value[:1]}, {"end", "in %s", value[1:]}}
		},
	}
	for want, clause := range map[string][]int32{
		"row 5 reads 11 or 13":                      {1, 2},
		"row 5 starts with 1":                       {1, 2, 3, 4},
		"row 5 does not end in 7":                   {1, 2, 4, 5, 6, 7, 9, 10, 12, 13, 14},
		"row 5 reads one of 4 primes that end in 1": {1, 7, 9, 13},
		"row 5 reads one of 4 primes":               {1, 5, 8, 9},
	} {
		if got := v.Implication(clause); got != want {
			t.Errorf("%v: got %q, want %q", clause, got, want)
		}
	}
	if got := v.Conjunction([]int32{-1, -2, -3, -4}); got != "row 5 does not start with 1" {
		t.Error(got)
	}
}
