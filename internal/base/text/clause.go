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

// A Vocabulary puts the literals of one formula into words.
type Vocabulary[L ~int32] struct {
	Name func(variable L) string
	// Traits, if set, says what kind of thing a statement's value is, and lists the properties that
	// it may share with other values. All values of a topic have the same number of traits.
	Traits func(verb, value string) (noun string, _ []Trait)
	// Values returns the values that are still possible for a Topic. It must be set if Traits is.
	Values func(topic string) []string
}

// A Trait is a property of a value, as in {"end", "in %s", "7"}.
type Trait struct{ Verb, Format, Value string }

// Topic splits a name such as "row 5 reads 13313" before its value.
func Topic(name string) (topic, value string) {
	s := statementOf(name)
	return s.subject + " " + s.verb, s.value
}

// Implication words a clause as a person would: "If D is 3, then E is 0, 1 or 5".
func (v Vocabulary[L]) Implication(clause []L) string {
	options, premises := v.bySign(clause)
	conclusion := strings.Join(spell(v.bySubject(options), statement.String), ", or else ")
	if last := len(premises) - 1; options == nil && last >= 0 {
		conclusion, premises = premises[last].denied(), premises[:last]
	}
	if len(premises) == 0 {
		return conclusion
	}
	return "If " + List(spell(premises, statement.String), "and") + ", then " + conclusion
}

// Conjunction words literals that all hold: "D is 3, and E is not 0, 1 or 5".
func (v Vocabulary[L]) Conjunction(lits []L) string {
	affirmed, denied := v.bySign(lits)
	return strings.Join(append(spell(affirmed, statement.String), spell(v.bySubject(denied), statement.denied)...), ", and ")
}

// A statement is a variable's name in its parts, such as "column 1", "carries" and "0". Without a verb, the subject is all of it.
type statement struct{ subject, verb, denial, value string }

var denials = map[string]string{
	"is": "is not", "holds": "does not hold", "reads": "does not read",
	"makes": "does not make", "carries": "does not carry", "gives": "does not give",
}

// bySign returns what the variables of the literals state, in the order of their numbers.
func (v Vocabulary[L]) bySign(lits []L) (positive, negative []statement) {
	for _, lit := range slices.SortedFunc(slices.Values(lits), func(a, b L) int { return int(max(a, -a) - max(b, -b)) }) {
		variable := max(lit, -lit)
		s := statementOf(cmp.Or(v.Name(variable), fmt.Sprint("variable ", variable, " is true")))
		if lit < 0 {
			negative = append(negative, s)
		} else {
			positive = append(positive, s)
		}
	}
	return positive, negative
}

func statementOf(name string) statement {
	words := strings.Split(name, " ")
	for i, word := range slices.Backward(words) {
		// Such names are made of other statements.
		if denials[word] != "" && !strings.Contains(name, "(") && !strings.Contains(name, " and ") {
			return statement{strings.Join(words[:i], " "), word, denials[word], strings.Join(words[i+1:], " ")}
		}
	}
	return statement{subject: name}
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
	if bound, isBound := strings.CutPrefix(s.value, "at least "); isBound && !strings.Contains(bound, " ") {
		return s.subject + " is below " + bound
	}
	return s.subject + " " + s.denial + " " + s.value
}

func spell(statements []statement, word func(statement) string) (said []string) {
	for _, s := range statements {
		said = append(said, word(s))
	}
	return said
}

// bySubject makes one statement of those that differ only in their values.
func (v Vocabulary[L]) bySubject(statements []statement) (topics []statement) {
	values := map[statement][]string{}
	for _, s := range statements {
		topic := statement{s.subject, s.verb, s.denial, ""}
		if values[topic] == nil {
			topics = append(topics, topic)
		}
		values[topic] = append(values[topic], s.value)
	}
	for i, topic := range topics {
		topics[i] = v.oneOf(topic, values[topic])
	}
	return topics
}

// oneOf lists the values if they are few. Otherwise it describes them by what they share, or gives
// only their number.
func (v Vocabulary[L]) oneOf(s statement, values []string) statement {
	const maxNumbers, maxThings = 12, 3
	noun, traits := "value", []Trait(nil)
	if v.Traits != nil {
		if own, some := v.Traits(s.verb, values[0]); own != "" {
			noun, traits = own, some
		}
	}
	if s.value = List(values, "or"); len(values) <= maxThings || noun == "value" && len(values) <= maxNumbers {
		return s
	}
	s.value = "one of " + Count(len(values), noun)
	if traits == nil {
		return s
	}
	others := slices.DeleteFunc(v.Values(s.subject+" "+s.verb), func(value string) bool { return slices.Contains(values, value) })
	var shared []string
	for i, trait := range traits {
		inside, outside := v.traitOf(s.verb, values, i), v.traitOf(s.verb, others, i)
		affirms, denies := trait.Verb+"s", "does not "+trait.Verb
		switch isExact := len(outside) > 0 && !slices.ContainsFunc(inside, func(t string) bool { return slices.Contains(outside, t) }); {
		case isExact && len(outside) < len(inside):
			return statement{s.subject, denies, affirms, fmt.Sprintf(trait.Format, List(outside, "or"))}
		case isExact:
			return statement{s.subject, affirms, denies, fmt.Sprintf(trait.Format, List(inside, "or"))}
		case len(inside) == 1 && slices.ContainsFunc(outside, func(t string) bool { return t != inside[0] }):
			shared = append(shared, trait.Verb+" "+fmt.Sprintf(trait.Format, inside[0]))
		}
	}
	if shared != nil {
		s.value += " that " + List(shared, "and")
	}
	return s
}

// traitOf returns the different i-th traits of some values.
func (v Vocabulary[L]) traitOf(verb string, values []string, i int) (all []string) {
	for _, value := range values {
		if _, traits := v.Traits(verb, value); i < len(traits) {
			all = append(all, traits[i].Value)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}
