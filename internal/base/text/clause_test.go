package text

import "testing"

func TestImplicationGroupsBySubject(t *testing.T) {
	names := []string{"", "D is 3", "E is 0", "E is 1", "E is 5", "column 1 carries 1", "one of (D is 3) to (E is 0)", ""}
	for want, clause := range map[string][]int32{
		"If D is 3, then E is 0, 1 or 5":                       {4, -1, 2, 3},
		"If D is 3 and E is 0, then column 1 does not carry 1": {-5, -2, -1},
		"D is not 3": {-1},
		"E is 0 or 1, or else column 1 carries 1":                   {2, 3, 5},
		"If [one of (D is 3) to (E is 0)], then variable 7 is true": {-6, 7},
	} {
		if got := Implication(clause, func(v int32) string { return names[v] }); got != want {
			t.Errorf("%v: got %q, want %q", clause, got, want)
		}
	}
}
