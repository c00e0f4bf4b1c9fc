package text

import (
	"cmp"
	"fmt"
	"slices"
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

// Implication words a clause as a person would: "If D is 3, then E is 0, 1 or 5". It passes name each variable.
func Implication[L ~int32](clause []L, name func(L) string) string {
	options, premises := bySign(clause, name)
	conclusion := strings.Join(bySubject(options, statement.String), ", or else ")
	if last := len(premises) - 1; options == nil && last >= 0 {
		conclusion, premises = premises[last].denied(), premises[:last]
	}
	if len(premises) == 0 {
		return conclusion
	}
	return "If " + List(oneByOne(premises), "and") + ", then " + conclusion
}

// Conjunction words literals that all hold: "D is 3, and E is not 0, 1 or 5".
func Conjunction[L ~int32](lits []L, name func(L) string) string {
	affirmed, denied := bySign(lits, name)
	return strings.Join(append(oneByOne(affirmed), bySubject(denied, statement.denied)...), ", and ")
}

// A statement is a variable's name in its parts, such as "column 1", "carries" and "0". Without a verb, the subject is all of it.
type statement struct{ subject, verb, value string }

var denials = map[string]string{
	"is": "is not", "holds": "does not hold", "reads": "does not read",
	"makes": "does not make", "carries": "does not carry", "gives": "does not give",
}

// bySign returns what the variables of the literals state, in the order of their numbers.
func bySign[L ~int32](lits []L, name func(L) string) (positive, negative []statement) {
	for _, lit := range slices.SortedFunc(slices.Values(lits), func(a, b L) int { return int(max(a, -a) - max(b, -b)) }) {
		if lit < 0 {
			negative = append(negative, statementOf(-lit, name))
		} else {
			positive = append(positive, statementOf(lit, name))
		}
	}
	return positive, negative
}

func statementOf[L ~int32](variable L, name func(L) string) statement {
	whole := cmp.Or(name(variable), fmt.Sprint("variable ", variable, " is true"))
	words := strings.Split(whole, " ")
	for i, word := range slices.Backward(words) {
		if denials[word] != "" && !strings.Contains(whole, "(") && !strings.Contains(whole, " and ") { // those are made of other statements
			return statement{strings.Join(words[:i], " "), word, strings.Join(words[i+1:], " ")}
		}
	}
	return statement{subject: whole}
}

func (s statement) String() string {
	if s.verb == "" {
		return "[" + s.subject + "]"
	}
	return s.subject + " " + s.verb + " " + s.value
}

func (s statement) denied() string {
	if s.verb == "" {
		return "not " + s.String()
	}
	return statement{s.subject, denials[s.verb], s.value}.String()
}

func oneByOne(statements []statement) (said []string) {
	for _, s := range statements {
		said = append(said, s.String())
	}
	return said
}

// bySubject makes one statement of those that differ only in their values.
func bySubject(statements []statement, word func(statement) string) (said []string) {
	const mostListed = 12 // nobody reads a hundred primes
	var topics []statement
	values := map[statement][]string{}
	for _, s := range statements {
		topic := statement{s.subject, s.verb, ""}
		if values[topic] == nil {
			topics = append(topics, topic)
		}
		values[topic] = append(values[topic], s.value)
	}
	for _, topic := range topics {
		listed := values[topic]
		if len(listed) > mostListed {
			listed = append(listed[:3], fmt.Sprint("one of ", len(listed)-3, " others"))
		}
		said = append(said, word(statement{topic.subject, topic.verb, List(listed, "or")}))
	}
	return said
}
