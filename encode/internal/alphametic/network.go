package alphametic

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
)

// A number is a small unknown integer with a variable for each of its values.
type number struct {
	// subject names a letter or an auxiliary digit. It is empty for the result of a table.
	subject string
	// isFree is true for a blank or an auxiliary digit, which may have the same digit as a letter.
	isFree bool
	// values lists the values that are still possible, in ascending order.
	values []int
	// lits[i] is true if the number is values[i]. It is nil until the variables are made.
	lits []cnf.Lit
	// role says what a table's result is, for its name.
	role role
}

func constant(value int) *number { return &number{values: []int{value}, lits: []cnf.Lit{cnf.True}} }

func (n *number) min() int { return n.values[0] }
func (n *number) max() int { return n.values[len(n.values)-1] }

// indexOf returns the index of a value, or -1.
func (n *number) indexOf(value int) int {
	if guess := value - n.values[0]; guess >= 0 && guess < len(n.values) && n.values[guess] == value {
		return guess // Values seldom have gaps.
	}
	if i, found := slices.BinarySearch(n.values, value); found {
		return i
	}
	return -1
}

// is returns the literal that says that n has the value.
func (n *number) is(value int) cnf.Lit {
	if i := n.indexOf(value); i >= 0 {
		return n.lits[i]
	}
	return cnf.False
}

// keep drops the values whose index is not marked, and reports whether any went.
func (n *number) keep(marked []bool) bool {
	kept := n.values[:0]
	for i, value := range n.values {
		if marked[i] {
			kept = append(kept, value)
		}
	}
	changed := len(kept) < len(n.values)
	n.values = kept
	return changed
}

// An operation may be undefined for some pairs, which rules them out.
type operation func(x, y int) (z int, defined bool)

// A table says that z is the operation's result for x and y.
type table struct {
	x, y, z *number
	op      operation

	// revisedAt is the size of the table when each of its values last had a row. Values are only
	// ever removed, so at that size it needs no revision.
	revisedAt int
}

func (t table) size() int { return len(t.x.values) + len(t.y.values) + len(t.z.values) }

// eachRow calls visit with the indexes of each pair of values and of its
// result, which is -1 if the pair is ruled out.
func (t table) eachRow(visit func(i, j, k int)) {
	for i, x := range t.x.values {
		for j, y := range t.y.values {
			if t.x == t.y && i != j {
				continue
			}
			k := -1
			if z, defined := t.op(x, y); defined {
				k = t.z.indexOf(z)
			}
			visit(i, j, k)
		}
	}
}

// A network is numbers tied by tables. It is planned and pruned in full before
// any of it becomes a variable.
type network struct {
	// poll stops the encoder if its context has ended.
	poll func()
	// refutes is true if a table without any row ends the plan with ErrRefuted.
	refutes bool
	// tables is in an order in which each result comes before its uses.
	tables []table
	// scratch is reused by apply.
	scratch []int
	// rows counts the rows of all tables.
	rows int
	// limit is the maximum for rows.
	limit int
	// err, once set, keeps anything more from being planned.
	err error
}

// apply returns the number that is op's result for x and y.
func (n *network) apply(r role, x, y *number, op operation) *number {
	n.poll()
	n.rows += len(x.values) * len(y.values)
	if n.err == nil && n.rows > n.limit {
		n.err = emit.ErrTooLarge
	}
	if n.err != nil {
		return constant(0)
	}
	results := n.scratch[:0]
	for i, a := range x.values {
		for j, b := range y.values {
			if z, defined := op(a, b); defined && (x != y || i == j) {
				results = append(results, z)
			}
		}
	}
	if len(results) == 0 && !n.refutes {
		results = []int{0} // Every row is ruled out, so no model has this value.
	}
	if len(results) == 0 {
		n.err = emit.ErrRefuted
		return constant(0)
	}
	z := &number{values: distinct(results), role: r}
	t := table{x: x, y: y, z: z, op: op}
	if len(results) == len(x.values)*len(y.values) {
		t.revisedAt = t.size()
	}
	n.tables, n.scratch = append(n.tables, t), results
	return z
}

// distinct sorts values that lie close together, and drops repeats.
func distinct(values []int) []int {
	minimum := slices.Min(values)
	present := make([]bool, slices.Max(values)-minimum+1)
	for _, value := range values {
		present[value-minimum] = true
	}
	var sorted []int
	for offset, ok := range present {
		if ok {
			sorted = append(sorted, minimum+offset)
		}
	}
	return sorted
}

// transform returns the number that is f's result for x.
func (n *network) transform(r role, x *number, f func(int) (int, bool)) *number {
	return n.apply(r, x, constant(0), func(a, _ int) (int, bool) { return f(a) })
}

// prune drops values that some table has no row for. It reports whether any
// went, and sets err if a number has none left.
func (n *network) prune() (changed bool) {
	revise := func(t *table) {
		if n.err != nil || t.revisedAt == t.size() {
			return
		}
		n.poll()
		xs, ys, zs := make([]bool, len(t.x.values)), make([]bool, len(t.y.values)), make([]bool, len(t.z.values))
		t.eachRow(func(i, j, k int) {
			if k >= 0 {
				xs[i], ys[j], zs[k] = true, true, true
			}
		})
		changed = t.x.keep(xs) || changed
		changed = t.x != t.y && t.y.keep(ys) || changed
		changed = t.z.keep(zs) || changed
		if len(t.z.values) == 0 {
			n.err = emit.ErrRefuted
		}
		t.revisedAt = t.size()
	}
	for i := range slices.Backward(n.tables) {
		revise(&n.tables[i])
	}
	for i := range n.tables {
		revise(&n.tables[i])
	}
	return changed
}

// clauses estimates how many clauses the tables take.
func (n *network) clauses(b *emit.Builder) (total int) {
	for _, t := range n.tables {
		total += len(t.x.values) * len(t.y.values)
		if !b.Lean {
			total += b.AtMostOneClauses(len(t.z.values))
		}
	}
	return total
}

// emit states one table. The letters and earlier results have their variables.
//
// Clauses that run from the result back to the inputs would save about one
// conflict in six, but make every conflict cost more than that.
func (t table) emit(b *emit.Builder, names func() map[*number]string) {
	t.z.lits = []cnf.Lit{cnf.True}
	if len(t.z.values) > 1 {
		t.z.lits = b.NewVars(len(t.z.values), func(i int) string { return fmt.Sprint(names()[t.z], " is ", t.z.values[i]) })
		if !b.Lean { // A search can do without: the rows imply the right result, and a second one never helps.
			b.ExactlyOne(t.z.lits)
		}
	}
	t.eachRow(func(i, j, k int) {
		result := cnf.False
		if k >= 0 {
			result = t.z.lits[k]
		}
		b.Clause(-t.x.lits[i], -t.y.lits[j], result)
	})
}
