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
	terse         // no column as written, and no terms of a bound
	bare          // nor what its cases show at a glance
)

// sayEquations names the columns, and puts in what is known.
func (p *page) sayEquations(v *view, at position, isTerse bool) {
	r := v.relation
	var written, given []string
	for _, column := range v.columns {
		written = append(written, p.spellColumn(r, column))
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
	place = placeOf(r, place)
	known := slices.DeleteFunc(slices.Clone(v.unknowns), func(u unknown) bool { return !at[u].isSingle() })
	with := ""
	if len(known) > 0 {
		with = "With " + p.facts(known, at) + ", "
	}
	lead := map[int]string{0: "that is", 1: "their sum is", -1: "their difference is"}[v.sign]
	if isTerse && given != nil {
		p.say("%s: %s%s %s", place, strings.Replace(with, "W", "w", 1), lead, strings.Join(given, " and "))
		return
	}
	switch p.say("%s: %s", place, strings.Join(written, " and ")); {
	case given == nil && with != "":
		p.say("We know that %s", p.facts(known, at))
	case given == nil || with == "" && v.sign == 0 && isOnlyReordered(written, given):
	case with == "":
		p.say("%s %s", strings.ToUpper(lead[:1])+lead[1:], strings.Join(given, " and "))
	default:
		p.say("%s%s %s", with, lead, strings.Join(given, " and "))
	}
}

func placeOf(r *relation, within string) string {
	if r.row > 0 && (r.columns != nil || r.remark != "") {
		return fmt.Sprint("Row ", r.row, ", ", within)
	}
	return strings.ToUpper(within[:1]) + within[1:]
}

func isOnlyReordered(written, given []string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(fmt.Sprint(written)))), slices.Sorted(slices.Values([]rune(fmt.Sprint(given)))))
}

// conclude says nothing if the last sentence ended in the same fact.
func (p *page) conclude(fact string) {
	if !strings.HasSuffix(p.sentences[len(p.sentences)-1], " is "+fact+".") {
		p.say("So %s", fact)
	}
}

// sayKnown leaves out letters that can be anything, and carries that are 0 or 1.
func (p *page) sayKnown(unknowns []unknown, at position) {
	unknowns = slices.DeleteFunc(slices.Clone(unknowns), func(u unknown) bool {
		return p.isLetter(u) && at[u] == between(0, p.base-1) || !p.isLetter(u) && at[u] == between(0, 1) && p.start[u] == at[u]
	})
	if len(unknowns) > 0 {
		p.say("We know that %s", p.facts(unknowns, at))
	}
}

func changesBetween(before, after position) (changed []unknown) {
	for u := range before {
		if before[u] != after[u] {
			changed = append(changed, unknown(u))
		}
	}
	return changed
}

func (p *page) sayTable(v *view, o *outcome, before, after position, b brevity) {
	t := p.tabulate(v, before).sorted()
	if len(t.unknowns) > 1 || len(t.cases) > 1 {
		p.sayKnown(t.unknowns, before)
	}
	inside := slices.DeleteFunc(changesBetween(before, after), func(u unknown) bool { return !o.has(u) })
	outside := slices.DeleteFunc(changesBetween(before, after), o.has)
	switch {
	case len(t.unknowns) == 0:
		p.say("That is false")
	case len(t.cases) == 0 && len(t.unknowns) == 1:
		p.say("But %s %s, and none of those fits", p.name(t.unknowns[0]), mustBe(before[t.unknowns[0]]))
	case len(t.cases) == 0:
		p.say("Nothing fits")
	case len(t.unknowns) == 1:
		p.conclude(p.facts(t.unknowns, p.narrowedBy(o, before)))
	case len(t.cases) == 1:
		p.say("The only case is %s", p.facts(t.unknowns, p.narrowedBy(o, before)))
	default:
		cases := make([]string, len(t.cases))
		for i, values := range t.cases {
			cases[i] = "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ", ") + ")"
		}
		if p.say("So (%s) is %s", strings.Join(p.names(t.unknowns), ", "), text.List(cases, "or")); len(inside) > 0 && b < bare {
			p.say("In each case %s", p.facts(inside, after))
		}
	}
	if len(t.cases) > 1 && len(outside) > 0 && b == bare && !after.isDead() {
		p.say("Each case uses %s, which %s cannot", spellValues(o.used, "and"), text.List(p.names(outside), "and"))
	} else if len(t.cases) > 1 && len(outside) > 0 {
		p.say("Each case uses %s, so %s", spellValues(o.used, "and"), p.leftOver(outside, after))
	} else if at := slices.Index(after, 0); at >= 0 {
		p.say("But %s %s", p.name(unknown(at)), mustBe(before[at]))
	} else { // one case only takes digits, which needs no word
		for _, u := range outside {
			after[u] = before[u]
		}
	}
}

func (p *page) narrowedBy(o *outcome, at position) position {
	at = slices.Clone(at)
	for _, n := range o.narrowings {
		at[n.unknown] = n.left
	}
	return at
}

func (p *page) leftOver(letters []unknown, at position) string {
	if empty := slices.IndexFunc(letters, func(l unknown) bool { return at[l] == 0 }); empty >= 0 {
		return "nothing is left for " + p.name(letters[empty])
	}
	return p.facts(letters, at)
}

func (p *page) sayShared(v *view, o *outcome, before, after position) {
	letters, digits := text.List(p.names(v.unknowns), "and"), spellValues(o.used, "and")
	if o.isDead {
		p.say("%s need %d different digits, but between them they have only %s", letters, len(v.unknowns), digits)
	} else {
		p.say("%s share the digits %s, and need them all. So %s", letters, digits, p.leftOver(changesBetween(before, after), after))
	}
}

func (p *page) sayInferences(v *view, before position, skipped []unknown, b brevity) {
	r := p.reckon(v, slices.Clone(before))
	soFar := slices.Clone(before)
	inferences := p.infer(v, before, skipped)
	for n, i := range inferences {
		why := r.why(i, b > full)
		if rest := r.given(r.at); !r.isAtMost && len(rest.terms) == 1 && rest.terms[0].x == i.unknown && rest.terms[0].y == none {
			if n+1 < len(inferences) && inferences[n+1].unknown == i.unknown {
				continue
			}
			if why = "Then " + p.spellEquation(rest); i.left != 0 && (n == 0 || p.spellEquation(rest) == p.fact(i.unknown, i.left)) {
				why = ""
			}
		}
		if b == bare && i.left != 0 && p.isLetter(i.unknown) && i.ground != remainders && len(p.sentences) > 3 {
			p.say("Likewise %s", p.fact(i.unknown, i.left))
			continue
		}
		switch {
		case i.unknown == none:
			p.say("But %s", why)
			continue
		case i.left == 0:
			p.say("%s, but %s %s", why, p.name(i.unknown), mustBe(soFar[i.unknown]))
		case why == "":
			p.conclude(p.fact(i.unknown, i.left))
		default:
			p.say("%s, so %s", why, p.fact(i.unknown, i.left))
		}
		if soFar[i.unknown] = i.left; !p.isLetter(i.unknown) {
			r.at[i.unknown] = i.left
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
	low, high := 1, -1 // the side that is too large even at its least, and the other
	if i.ground == tooSmall {
		low, high = high, low
	}
	if i.unknown == none {
		return text.List(slices.DeleteFunc([]string{r.bound(low, false, isTerse), r.bound(high, true, isTerse)}, isEmpty), "and") + r.ifFalse()
	}
	r.at = slices.Clone(r.at)
	r.at[i.unknown] = only(i.edge)
	if r.isInProduct(i.unknown) {
		way := " or more"
		if i.left != 0 && i.edge < i.left.least() {
			way = " or less"
		}
		if r.isAtEdge = true; i.left != 0 && (i.edge == 0 || i.edge == r.base-1) {
			way = ""
		}
		return fmt.Sprintf("If %s were %d%s, then %s", r.name(i.unknown), i.edge, way,
			text.List(slices.DeleteFunc([]string{r.bound(low, false, isTerse), r.bound(high, true, isTerse)}, isEmpty), "while"))
	}
	return text.List(slices.DeleteFunc([]string{r.boundBeside(i.unknown, high, true, isTerse), r.boundBeside(i.unknown, low, false, isTerse)}, isEmpty), "and")
}

func isEmpty(s string) bool { return s == "" }

func (r reckoning) ifFalse() string {
	if len(r.terms) == 0 {
		return "that is false"
	}
	return ""
}

// bound says how large or small a whole side can be.
func (r reckoning) bound(side int, most, isTerse bool) string {
	return r.spellBound(r.terms, side, most, 0, max(0, side*r.constant), isTerse)
}

// boundBeside leaves out one unknown, whose value is tried.
func (r reckoning) boundBeside(u unknown, side int, most, isTerse bool) string {
	others := slices.DeleteFunc(slices.Clone(r.terms), func(t term) bool { return t.x == u })
	if r.factorOf(u)*side < 0 {
		return r.spellBound(others, side, most, 0, max(0, side*r.constant), isTerse)
	}
	if r.keepsApart && r.isDistinct(u) && r.limit(others, side, most, r.at[u]) != r.limit(others, side, most, 0) {
		return fmt.Sprintf("beside %s, %s", r.fact(u, r.at[u]), r.spellBound(others, side, most, r.at[u], 0, isTerse))
	}
	return r.spellBound(others, side, most, 0, 0, isTerse)
}

func (r reckoning) spellBound(terms []term, side int, most bool, used set, constant int, isTerse bool) string {
	values := make([]int, len(terms))
	total, _ := r.extreme(terms, side, most, used, values)
	var parts []string
	for i, t := range terms {
		if t.factor*side > 0 {
			parts = append(parts, strconv.Itoa(values[i]))
		}
	}
	spelled, limit := r.spellTerms(terms, side, side*constant), "at least "
	if !r.isAtEdge && !slices.ContainsFunc(terms, func(t term) bool { return t.factor*side > 0 && (t.y != none || !r.at[t.x].isSingle()) }) {
		limit = ""
	} else if most {
		limit = "at most "
	}
	if parts != nil && constant > 0 {
		parts = append(parts, strconv.Itoa(constant))
	}
	switch {
	case parts == nil || total+constant == 0 && !most:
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
		if t.x == i.unknown || t.factor%i.modulus == 0 || t.y == none && r.at[t.x].isSingle() {
			continue
		}
		parity := "even"
		if t.y == none && r.at[t.x].least()%2 != 0 {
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
	if r.at = slices.Clone(r.at); i.unknown != none {
		r.at[i.unknown] = only(i.edge)
		subject = r.fact(i.unknown, only(i.edge))
	}
	pair, _ := r.equalLetters()
	return fmt.Sprintf("%s would make %s and %s the same", subject, r.name(pair[0].x), r.name(pair[1].x))
}
