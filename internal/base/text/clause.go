package text

import (
	"cmp"
	"fmt"
	"strings"
)

// Clause spells literals as in "not (S is 9) or (E is 5)". It passes name each variable, which is positive.
func Clause[L ~int32](clause []L, name func(L) string) string {
	words := make([]string, len(clause))
	for i, lit := range clause {
		variable := max(lit, -lit)
		words[i] = "(" + cmp.Or(name(variable), fmt.Sprint("variable ", variable)) + ")"
		if lit < 0 {
			words[i] = "not " + words[i]
		}
	}
	return cmp.Or(strings.Join(words, " or "), "false")
}
