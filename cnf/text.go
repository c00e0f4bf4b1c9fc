package cnf

import (
	"bufio"
	"fmt"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// WriteText writes the clauses in words, grouped by family. Each clause takes one line, as in
// "not (S is 9) or not (E is 9)".
func (f *Formula) WriteText(w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10) // The writer keeps its first error, and Flush returns it.
	names := make([]string, f.vars+1)
	name := func(v Lit) string {
		if names[v] == "" {
			names[v] = f.printableName(v)
		}
		return names[v]
	}
	fmt.Fprintf(out, "%s, %s\n", text.Count(f.NumVars(), "variable"), text.Count(f.NumClauses(), "clause"))
	for _, family := range append([]Family{{}}, f.Families()...) {
		if family.Name != "" {
			fmt.Fprintf(out, "\n# %s (%s)\n", text.Printable(family.Name), text.Count(family.Clauses, "clause"))
		}
		for clause := range f.ClausesOf(family.Name) {
			if _, err := fmt.Fprintln(out, text.Clause(clause, name)); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

func (f *Formula) printableName(v Lit) string {
	if f.Name == nil {
		return ""
	}
	return text.Printable(f.Name(v.Var()))
}
