package lessons

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// This file words each kind of line.

// A brevity says how much a line leaves out, to keep within its length.
type brevity int

const (
	full  brevity = iota
	terse         // terse leaves out the column as written, and the terms of a bound.
	bare          // bare also leaves out what the cases show at a glance.
)

const isFalse = "So it does not hold"

// sayEquations names the columns, and puts in what is known.
func (p *draft) sayEquations(v *propagator, at state, isTerse bool) {
	r := v.constraint
	var written, given []string
	for _, column := range v.columns {
		written = append(written, p.spellColumn(r, column, p.name))
	}
	for _, e := range v.equations {
		given = append(given, p.spellEquation(e.given(at)))
	}
	place := ""
	switch len(v.columns) {
	case 0:
		place, written = cmp.Or(r.remark, "the puzzle says"), []string{p.spellCondition(r.condition)}
	case 1:
		place = fmt.Sprint("column ", v.columns[0])
	default:
		place = fmt.Sprint("columns ", v.columns[0], " and ", v.columns[1])
	}
	place = whereIn(r, place)
	known := slices.DeleteFunc(slices.Clone(v.variables), func(u variable) bool { return !at[u].isSingle() })
	with := ""
	if len(known) > 0 {
		with = "With " + p.facts(known, at) + ", "
	}
	lead := map[int]string{0: "that is", 1: "their sum is", -1: "their difference is"}[v.sign]
	if slices.ContainsFunc(v.equations, func(e equation) bool { return len(e.given(at).terms) == 0 }) {
		p.say("%s: %s", place, strings.Join(written, " and "))
		p.sayNumbers(v, lead, known, at)
		return
	}
	if isTerse && given != nil {
		p.say("%s: %s%s %s", place, strings.Replace(with, "W", "w", 1), lead, strings.Join(given, " and "))
		return
	}
	p.say("%s: %s", place, strings.Join(written, " and "))
	switch {
	case given == nil && with != "":
		p.say("We know that %s", p.facts(known, at))
	case given == nil || with == "" && v.sign == 0 && isOnlyReordered(written, given):
	case with == "":
		p.say("%s %s", strings.ToUpper(lead[:1])+lead[1:], strings.Join(given, " and "))
	default:
		p.say("%s%s %s", with, lead, strings.Join(given, " and "))
	}
}

// sayNumbers words an equation in which all values are known. It shows each number in its place,
// since adding them up would leave a bare "0 = 1".
func (p *draft) sayNumbers(v *propagator, lead string, known []variable, at state) {
	numberOf := func(u variable) string {
		if at[u].isSingle() {
			return strconv.Itoa(at[u].min())
		}
		return p.name(u)
	}
	var numbers []string
	for _, column := range v.columns {
		numbers = append(numbers, p.spellColumn(v.constraint, column, numberOf))
	}
	switch {
	case len(known) == 0:
	case !strings.ContainsAny(strings.Join(numbers, ""), "+−×"):
		p.say("We know that %s", p.facts(known, at))
	default:
		p.say("With %s, that is %s", p.facts(known, at), strings.Join(numbers, " and "))
	}
	if v.sign != 0 {
		off := v.equations[0].given(at).constant
		p.say("In %s everything else cancels, and one side has %d more than the other", strings.TrimSuffix(lead, " is"), max(off, -off))
	}
}

func whereIn(r *constraint, within string) string {
	if r.row > 0 && (r.columns != nil || r.remark != "") {
		return fmt.Sprint("Row ", r.row, ", ", within)
	}
	return strings.ToUpper(within[:1]) + within[1:]
}

func isOnlyReordered(written, given []string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(fmt.Sprint(written)))), slices.Sorted(slices.Values([]rune(fmt.Sprint(given)))))
}

// sayConclusion says nothing if the last sentence ended in the same fact.
func (p *draft) sayConclusion(fact string) {
	if !strings.HasSuffix(p.sentences[len(p.sentences)-1], " is "+fact+".") {
		p.say("So %s", fact)
	}
}

// sayKnown leaves out letters that can be anything, and carries that are 0 or 1.
func (p *draft) sayKnown(variables []variable, at state) {
	variables = slices.DeleteFunc(slices.Clone(variables), func(u variable) bool {
		return p.isLetter(u) && at[u] == between(0, p.base-1) || !p.isLetter(u) && at[u] == between(0, 1) && p.start[u] == at[u]
	})
	if len(variables) > 0 {
		p.say("We know that %s", p.facts(variables, at))
	}
}

func changesBetween(before, after state) (changed []variable) {
	for u := range before {
		if before[u] != after[u] {
			changed = append(changed, variable(u))
		}
	}
	return changed
}

func (p *draft) sayTable(v *propagator, o *outcome, before, after state, b brevity) {
	t := p.tabulate(v, before).sorted()
	if len(t.variables) > 1 || len(t.cases) > 1 {
		p.sayKnown(t.variables, before)
	}
	inside := slices.DeleteFunc(changesBetween(before, after), func(u variable) bool { return !o.has(u) })
	outside := slices.DeleteFunc(changesBetween(before, after), o.has)
	switch {
	case len(t.variables) == 0:
		p.say(isFalse)
	case len(t.cases) == 0 && len(t.variables) == 1:
		p.say("But %s %s, and none of those fits", p.name(t.variables[0]), p.mustBe(t.variables[0], before[t.variables[0]]))
	case len(t.cases) == 0:
		p.say("Nothing fits")
	case len(t.variables) == 1:
		p.sayConclusion(p.facts(t.variables, p.narrowedBy(o, before)))
	case len(t.cases) == 1:
		p.say("The only case is %s", p.facts(t.variables, p.narrowedBy(o, before)))
	default:
		cases := make([]string, len(t.cases))
		for i, values := range t.cases {
			cases[i] = "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ", ") + ")"
		}
		p.say("So (%s) is %s", strings.Join(p.names(t.variables), ", "), text.List(cases, "or"))
		if len(inside) > 0 && b < bare {
			p.say("In each case %s", p.facts(inside, after))
		}
	}
	if len(t.cases) > 1 && len(outside) > 0 && b == bare && !after.isConflict() {
		p.say("Each case uses %s, which %s cannot", spellValues(o.used, "and", p.digit), text.List(p.names(outside), "and"))
	} else if len(t.cases) > 1 && len(outside) > 0 {
		p.say("Each case uses %s, so %s", spellValues(o.used, "and", p.digit), p.leftOver(outside, after))
	} else if at := slices.Index(after, 0); at >= 0 {
		p.say("But %s %s", p.name(variable(at)), p.mustBe(variable(at), before[at]))
	} else { // A single case only takes its digits from other letters, which needs no sentence.
		for _, u := range outside {
			after[u] = before[u]
		}
	}
}

func (p *draft) narrowedBy(o *outcome, at state) state {
	at = slices.Clone(at)
	for _, n := range o.narrowings {
		at[n.variable] = n.left
	}
	return at
}

func (p *draft) leftOver(letters []variable, at state) string {
	if empty := slices.IndexFunc(letters, func(l variable) bool { return at[l] == 0 }); empty >= 0 {
		return "nothing is left for " + p.name(letters[empty])
	}
	return p.facts(letters, at)
}

func (p *draft) sayShared(v *propagator, o *outcome, before, after state) {
	letters, digits := text.List(p.names(v.variables), "and"), spellValues(o.used, "and", p.digit)
	if o.isConflict {
		p.say("%s need %d different digits, but between them they have only %s", letters, len(v.variables), digits)
	} else {
		p.say("%s share the digits %s, and need them all. So %s", letters, digits, p.leftOver(changesBetween(before, after), after))
	}
}

func (p *draft) sayInferences(v *propagator, before state, skipped []variable, b brevity) {
	r := p.reckon(v, slices.Clone(before))
	soFar := slices.Clone(before)
	inferences := p.infer(v, before, skipped)
	for n, i := range inferences {
		why := r.why(i, b > full)
		if rest := r.given(r.at); !r.isAtMost && len(rest.terms) == 1 && rest.terms[0].x == i.variable && rest.terms[0].y == none {
			if n+1 < len(inferences) && inferences[n+1].variable == i.variable {
				continue
			}
			why = "Then " + p.spellEquation(rest)
			if i.left != 0 && (n == 0 || p.spellEquation(rest) == p.fact(i.variable, i.left)) {
				why = ""
			}
		}
		switch {
		case len(r.terms) == 0:
			p.say(isFalse)
			continue
		case i.variable == none:
			p.say("But %s", why)
			continue
		case i.left == 0:
			p.say("%s, but %s %s", why, p.name(i.variable), p.mustBe(i.variable, soFar[i.variable]))
		case why == "":
			p.sayConclusion(p.fact(i.variable, i.left))
		default:
			p.say("%s, so %s", why, p.fact(i.variable, i.left))
		}
		soFar[i.variable] = i.left
		if !p.isLetter(i.variable) {
			r.at[i.variable] = i.left
		}
	}
}

func (r reckoning) why(i inference, isTerse bool) string {
	switch i.ground {
	case remainders:
		return r.whyRemainders(i)
	case sameDigit:
		return r.whySame(i)
	case tooLarge, tooSmall:
	}
	low, high := 1, -1 // low is the side that is too large even at its minimum.
	if i.ground == tooSmall {
		low, high = high, low
	}
	if i.variable == none {
		return text.List(slices.DeleteFunc([]string{r.bound(low, false, isTerse), r.bound(high, true, isTerse)}, isEmpty), "and")
	}
	r.at = slices.Clone(r.at)
	r.at[i.variable] = only(i.edge)
	if r.isInProduct(i.variable) {
		way := " or more"
		if i.left != 0 && i.edge < i.left.min() {
			way = " or less"
		}
		r.isAtEdge = true
		if i.left != 0 && (i.edge == 0 || i.edge == r.base-1) {
			way = ""
		}
		return fmt.Sprintf("If %s were %s%s, then %s", r.name(i.variable), r.valuesOf(i.variable, only(i.edge)), way,
			text.List(slices.DeleteFunc([]string{r.bound(low, false, isTerse), r.bound(high, true, isTerse)}, isEmpty), "while"))
	}
	bounds := []string{r.boundBeside(i.variable, high, true, isTerse), r.boundBeside(i.variable, low, false, isTerse)}
	return text.List(slices.DeleteFunc(bounds, isEmpty), "and")
}

func isEmpty(s string) bool { return s == "" }

// bound says how large or small a whole side can be.
func (r reckoning) bound(side int, isMax, isTerse bool) string {
	return r.spellBound(r.terms, side, isMax, 0, max(0, side*r.constant), isTerse)
}

// boundBeside is like bound, but leaves out the variable whose value is being tried.
func (r reckoning) boundBeside(u variable, side int, isMax, isTerse bool) string {
	others := slices.DeleteFunc(slices.Clone(r.terms), func(t term) bool { return t.x == u })
	if r.factorOf(u)*side < 0 {
		return r.spellBound(others, side, isMax, 0, max(0, side*r.constant), isTerse)
	}
	if r.keepsApart && r.isDistinct(u) && r.limit(others, side, isMax, r.at[u]) != r.limit(others, side, isMax, 0) {
		return fmt.Sprintf("beside %s, %s", r.fact(u, r.at[u]), r.spellBound(others, side, isMax, r.at[u], 0, isTerse))
	}
	return r.spellBound(others, side, isMax, 0, 0, isTerse)
}

func (r reckoning) spellBound(terms []term, side int, isMax bool, used domain, constant int, isTerse bool) string {
	values := make([]int, len(terms))
	total, _ := r.extreme(terms, side, isMax, used, values)
	var parts []string
	for i, t := range terms {
		if t.factor*side > 0 {
			parts = append(parts, strconv.Itoa(values[i]))
		}
	}
	spelled, limit := r.spellTerms(terms, side, side*constant), "at least "
	isOpen := func(t term) bool { return t.factor*side > 0 && (t.y != none || !r.at[t.x].isSingle()) }
	if !r.isAtEdge && !slices.ContainsFunc(terms, isOpen) {
		limit = ""
	} else if isMax {
		limit = "at most "
	}
	if parts != nil && constant > 0 {
		parts = append(parts, strconv.Itoa(constant))
	}
	switch {
	case parts == nil || total+constant == 0 && !isMax:
		return ""
	case total >= unreachable || total <= -unreachable:
		return "the letters of " + spelled + " cannot all differ"
	case len(parts) == 1 || isTerse:
		return fmt.Sprintf("%s is %s%d", spelled, limit, total+constant)
	}
	return fmt.Sprintf("%s is %s%s = %d", spelled, limit, strings.Join(parts, " + "), total+constant)
}

func (r reckoning) whyRemainders(i inference) string {
	var alike []string
	for _, t := range r.terms {
		if t.x == i.variable || t.factor%i.modulus == 0 || t.y == none && r.at[t.x].isSingle() {
			continue
		}
		parity := "even"
		if t.y == none && r.at[t.x].min()%2 != 0 {
			parity = "odd"
		}
		alike = append(alike, r.spellTerms([]term{{1, t.x, t.y}}, 1, 0)+" is "+parity)
	}
	switch {
	case alike != nil:
		return text.List(alike, "and") + ", and the sides are both even or both odd"
	case i.modulus == 2:
		return "The sides are both even or both odd"
	case i.modulus == 10:
		return "The sides end in the same digit"
	}
	return fmt.Sprintf("The sides leave the same remainder when divided by %d", i.modulus)
}

func (r reckoning) whySame(i inference) string {
	subject := "that"
	r.at = slices.Clone(r.at)
	if i.variable != none {
		r.at[i.variable] = only(i.edge)
		subject = r.fact(i.variable, only(i.edge))
	}
	pair, _ := r.equalLetters()
	return fmt.Sprintf("%s would make %s and %s the same", subject, r.name(pair[0].x), r.name(pair[1].x))
}
