package cnf

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// WriteText writes the clauses for people, one a line under the heading of its
// family, as in "not (S is 9) or not (E is 9)".
func (f *Formula) WriteText(w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10) // keeps its first error for Flush
	names := make([]string, f.vars+1)
	name := func(v Var) string {
		if names[v] == "" && f.Name != nil {
			names[v] = text.Printable(f.Name(v))
		}
		if names[v] == "" {
			names[v] = fmt.Sprint("variable ", v)
		}
		return names[v]
	}
	fmt.Fprintf(out, "%s, %s\n", text.Count(f.NumVars(), "variable"), text.Count(f.NumClauses(), "clause"))
	for _, family := range append([]Family{{}}, f.Families()...) {
		if family.Name != "" {
			fmt.Fprintf(out, "\n# %s (%s)\n", text.Printable(family.Name), text.Count(family.Clauses, "clause"))
		}
		for clause := range f.ClausesOf(family.Name) {
			words := make([]string, len(clause))
			for i, lit := range clause {
				if words[i] = "(" + name(lit.Var()) + ")"; lit < 0 {
					words[i] = "not " + words[i]
				}
			}
			if _, err := fmt.Fprintln(out, cmp.Or(strings.Join(words, " or "), "false")); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}
