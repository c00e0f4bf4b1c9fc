package alphametic

import (
	"cmp"
	"fmt"
	"strconv"
	"sync"
)

// A role says what a table's result is, as in {"the carry from column", 2}.
type role struct {
	what  string
	which int
}

// These roles are named after their inputs. In a sum, which is the factor of the second.
const aSum, lowDigit, highDigit = "a sum", "the last digit of", "the carry from"

type origin struct {
	role
	x, y *number
	step int
}

// names words each result as a pupil would, such as "S + the carry from column 3". Those that would
// read alike, or be too long, also get the number of their step.
func (n *network) names() map[*number]string {
	const longest = 80
	names, isTaken := map[*number]string{}, map[string]bool{}
	of := func(x *number) string { return cmp.Or(x.subject, names[x], strconv.Itoa(x.least())) }
	factor := func(x *number) string {
		if x.origin.what == aSum {
			return "[" + of(x) + "]"
		}
		return of(x)
	}
	for _, t := range n.tables {
		o := t.z.origin
		name := fmt.Sprint(o.what, " ", o.which)
		switch o.what {
		case aSum:
			name = multiple{int64(o.which), factor(o.y)}.addedTo(of(o.x))
		case lowDigit, highDigit:
			name = fmt.Sprint(o.what, " ", factor(o.x), "×", factor(o.y))
		}
		if len(name) > longest {
			name = fmt.Sprint("the result of step ", o.step)
		} else if isTaken[name] {
			name += fmt.Sprint(" in step ", o.step)
		}
		names[t.z], isTaken[name] = name, true
	}
	return names
}

// A multiple names a term, as in 90×E.
type multiple struct {
	factor int64
	of     string
}

func (m multiple) addedTo(sum string) string {
	term := m.of
	if size := max(m.factor, -m.factor); size != 1 {
		term = fmt.Sprint(size, "×", term)
	}
	switch {
	case sum == "0" && m.factor < 0:
		return "−" + term
	case sum == "0":
		return term
	case m.factor < 0:
		return sum + " − " + term
	}
	return sum + " + " + term
}

// nameOfSum words a total as in "1000×S − 900×O + 91×E". Of many parts, it leaves out the middle.
func nameOfSum(lead string, parts []ordered) func() string {
	const first = 2
	return sync.OnceValue(func() string {
		name := "0"
		for i, part := range parts {
			if i < first || i == len(parts)-1 || len(parts) <= first+2 {
				name = part.name.addedTo(name)
			} else if i == first {
				name += " + …"
			}
		}
		return lead + name
	})
}
