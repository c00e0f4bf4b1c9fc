package alphametic

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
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
			sign, size := " + ", ""
			if o.which < 0 {
				sign = " − "
			}
			if o.which*o.which != 1 {
				size = fmt.Sprint(max(o.which, -o.which), "×")
			}
			name = strings.TrimPrefix(of(o.x)+sign+size+factor(o.y), "0 + ")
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
