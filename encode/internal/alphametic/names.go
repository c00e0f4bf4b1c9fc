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
const aSum, lowDigit, highDigit, runningSum = "a sum", "the last digit of", "the carry from", "the sum modulo"

// names words each result as a pupil would, such as "S + the carry from column 3". A long sum
// leaves out its middle, and results that would read alike are numbered.
func (n *network) names() map[*number]string {
	const longest = 80
	names, firstTerms, uses := map[*number]string{}, map[*number]string{}, map[string]int{}
	of := func(x *number) string { return cmp.Or(x.subject, names[x], strconv.Itoa(x.min())) }
	enclosed := func(x *number, needsBrackets bool) string {
		if needsBrackets {
			return "[" + of(x) + "]"
		}
		return of(x)
	}
	factor := func(x *number) string { return enclosed(x, x.role.what != "") }
	for _, t := range n.tables {
		r := t.z.role
		name := fmt.Sprint(r.what, " ", r.which)
		switch r.what {
		case aSum:
			last := multiple{int64(r.which), enclosed(t.y, t.y.role.what == aSum)}
			name = last.addedTo(of(t.x))
			firstTerms[t.z] = cmp.Or(firstTerms[t.x], of(t.x))
			if of(t.x) == "0" {
				firstTerms[t.z] = name
			}
			if len(name) > longest {
				name = last.addedTo(firstTerms[t.z] + " + …")
			}
		case lowDigit, highDigit:
			name = fmt.Sprint(r.what, " ", factor(t.x), "×", factor(t.y))
		case runningSum:
			name += " up to " + of(t.y)
		}
		if len(name) > longest {
			name = "a partial result"
		}
		if uses[name]++; uses[name] > 1 {
			name = fmt.Sprintf("%s (no. %d)", name, uses[name])
		}
		names[t.z] = name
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
