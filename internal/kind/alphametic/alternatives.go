package alphametic

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file lists the ways in which people mean something other than what they type. Each gives an
// alternative reading, which is considered if the puzzle as typed has no solution.

// A draft is text and the options to read it with.
type draft struct {
	text    string
	options alphametic.Options
}

// A rewriting is a way to read a text that differs from the parser's.
type rewriting struct {
	// drafts spells the text in that way, or returns nothing if it does not apply.
	drafts func(draft) []draft
	// how names the difference, in words that can follow "with".
	how string
	// remedy says how to write each of the two readings unambiguously.
	remedy string
	// setting, if set, returns the option that fills the %v in remedy.
	setting func(alphametic.Options) note.Setting
}

const (
	whichSign   = "write +, - or × before the second row"
	markAsDigit = "a mark taken as a missing digit"
)

var rewritings = []rewriting{
	{drafts: missingDigits, how: markAsDigit, remedy: "write ? for a missing digit, × for times, and a capital X for the letter"},
	{drafts: xAsLetter, how: "x taken as a letter", remedy: "write a capital X for the letter, × for times, and ? for a missing digit"},
	{drafts: xAsTimes, how: "x taken as times", remedy: "write × for times, and another letter for a digit"},
	{drafts: doubleXAsTimes, how: "xx taken as times", remedy: "write × for times, and capitals for the letters"},
	{drafts: crossAsTimes, how: "the cross taken as times", remedy: "write × for times, and another symbol for a digit"},
	{
		drafts: withoutQuestionMark, how: "the closing ? taken as a question mark",
		remedy: "delete it if it is a question mark, or write □ for a missing digit",
	},
	{drafts: withoutCurrency, how: "the currency sign left out", remedy: "delete the sign, or write a letter if it stands for a digit"},
	{
		drafts: withoutAccents, how: "accents ignored",
		remedy: "write each letter the same way throughout, and use clearly different letters for different digits",
	},
	{
		drafts: numberAsBase, how: "the lone number taken as the base", remedy: "give a base as %v, and write a sum with + and =",
		setting: func(o alphametic.Options) note.Setting { return note.SetTo("base", strconv.Itoa(o.Base)) },
	},
	{
		drafts: rowsAsProduct, how: "the rows taken as a long multiplication",
		remedy: "write × before the second row and draw the lines as on paper, or write + before each addend",
	},
	{drafts: signedWith("×"), how: "the two rows multiplied", remedy: whichSign},
	{drafts: signedWith("-"), how: "the second row subtracted", remedy: whichSign},
	{drafts: dashLikeRow, how: "the row of dash-like letters taken as a horizontal rule",
		remedy: "draw a rule with -, or write + before the row if it is a word"},
	{drafts: dashLikeSign, how: "the dash-like letter taken as a minus sign", remedy: "write - for minus, and another letter for a digit"},
	{
		drafts: withoutTitle, how: "the first words taken as a title",
		remedy: "put a title on a line that starts with #, write + between addends, and / for division",
	},
	{
		drafts: chainAsWorking, how: "the chain of equations taken as a long multiplication or division",
		remedy:  `use %v for that, and ";" between separate equations`,
		setting: func(alphametic.Options) note.Setting { return note.Set("long") },
	},
	// This comes last because it has many drafts, and a likelier reading that has a solution should be named first.
	{
		drafts: missingAmongLetters, how: markAsDigit,
		remedy: "write ? for each missing digit, a capital letter for a digit that is the same throughout, and × for times",
	},
}

func (r rewriting) alternative(p *alphametic.Puzzle) kind.Alternative {
	remedy := note.New("%s", r.remedy)
	if r.setting != nil {
		remedy = note.New(r.remedy, r.setting(p.Options()))
	}
	return kind.Alternative{Puzzle: Of(p), Name: p.String(), How: r.how, Remedy: remedy}
}

func (d draft) with(other string) draft { return draft{other, d.options} }

func (d draft) isPuzzle() bool {
	_, err := alphametic.Readings(d.text, d.options)
	return err == nil
}

func (d draft) rows() []string { return strings.Split(d.text, "\n") }

const (
	timesMarks = "xх*＊"
	blankMarks = timesMarks + "._■▢◻◼⬛"
	loneMarks  = "○◯〇●◦⚪⚫⭕⬤◌∘•∙·⋅・.■▢◻◼⬛" // circles, dots and boxes
	crosses    = "❌❎✗✘☓╳⨉🗙✳✱✲❇χΧｘＸ"
	dashLike   = "ー一ｰㅡـ"
	operators  = "+-−–*×·⋅∙/÷:^＋－＊／"
	relations  = "=<>≠≤≥＝"
)

func isOneOf(set string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(set, r) }
}

// missingDigits applies to a puzzle of digits, in which every x or star may be a missing digit.
func missingDigits(d draft) []draft {
	if strings.ContainsFunc(d.text, func(r rune) bool { return unicode.IsLetter(r) && !isOneOf(blankMarks)(r) }) {
		return nil
	}
	return d.withBlanksFor(blankMarks)
}

// missingAmongLetters applies to marks that stand out from a puzzle's letters: a lower-case x among
// capitals, or a circle, dot or box that is the only symbol.
func missingAmongLetters(d draft) []draft {
	isOtherLowerCase := func(r rune) bool { return unicode.IsLower(r) && !isOneOf("xх")(r) }
	marks := loneSymbol(d.text)
	if strings.ContainsFunc(d.text, unicode.IsUpper) && !strings.ContainsFunc(d.text, isOtherLowerCase) {
		marks += "xх"
	}
	d.text = strings.ReplaceAll(d.text, "\ufe0f", "") // The selector of an emoji's form would be left behind.
	return d.withBlanksFor(marks)
}

// loneSymbol returns the one of loneMarks that a text has among letters or digits, or "" if it has other symbols too.
// A full stop counts only if it does more than close the text.
func loneSymbol(typed string) (lone string) {
	if !strings.ContainsFunc(typed, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return ""
	}
	for _, r := range strings.TrimSuffix(strings.TrimSpace(typed), ".") {
		switch isMark := isOneOf(loneMarks)(r); {
		case isMark && (lone == "" || lone == string(r)):
			lone = string(r)
		case isMark || unicode.Is(unicode.So, r) && !isBoxDrawing(r):
			return ""
		}
	}
	return lone
}

func isBoxDrawing(r rune) bool { return r >= '─' && r <= '╿' }

// withBlanksFor returns drafts in which the marks are missing digits: all of them, or all but some
// that may mean times. It returns none if the text has a blank, since its author would not need a
// mark for one.
func (d draft) withBlanksFor(marks string) (drafts []draft) {
	if strings.ContainsAny(d.text, "?？□") || !strings.ContainsAny(d.text, marks) {
		return nil
	}
	isMark, runes := isOneOf(marks), []rune(d.text)
	blankAllBut := func(isKept func(at int) bool) {
		blanked := slices.Clone(runes)
		for i, r := range runes {
			if isMark(r) && isKept(i) {
				blanked[i] = '×'
			} else if isMark(r) {
				blanked[i] = '□' // A closing ? could be refused as a question mark.
			}
		}
		if slices.Contains(blanked, '□') {
			drafts = append(drafts, d.with(string(blanked)))
		}
	}
	isSpace := func(at int) bool { return at < 0 || at == len(runes) || unicode.IsSpace(runes[at]) }
	blankAllBut(func(at int) bool { return isOneOf(timesMarks)(runes[at]) && isSpace(at-1) && isSpace(at+1) })
	blankAllBut(func(int) bool { return false })
	for _, mark := range timesMarks {
		blankAllBut(func(at int) bool { return runes[at] == mark })
	}
	const maxDrafts = 40
	for i, r := range runes {
		if isMark(r) && isOneOf(timesMarks)(r) && len(drafts) < maxDrafts {
			blankAllBut(func(at int) bool { return at == i })
		}
	}
	return drafts
}

func xAsLetter(d draft) []draft {
	if !strings.ContainsAny(d.text, "xх") || !strings.ContainsAny(d.text, operators) {
		return nil
	}
	d.text, d.options.LetterX = strings.ReplaceAll(d.text, "☐", "□"), true
	return []draft{d}
}

// anyX matches the x that ends a word, also a spaced one, together with what shows that it does.
var anyX = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)[\pL\d?][xх]($|[^\pL\d?(])|(^|\s)\S \S [xх] *$|[xх]`)
})

// xAsTimes applies to a text that has no other operator.
func xAsTimes(d draft) []draft {
	if !strings.ContainsAny(d.text, "xXхХ") ||
		strings.ContainsAny(strings.ReplaceAll(d.text, "--", ""), strings.ReplaceAll(operators, "-", "")) {
		return nil
	}
	return []draft{d.with(anyX().ReplaceAllStringFunc(d.text, func(match string) string {
		if utf8.RuneCountInString(match) == 1 {
			return "×"
		}
		return match
	}))}
}

func doubleXAsTimes(d draft) []draft {
	if !strings.ContainsFunc(d.text, unicode.IsUpper) {
		return nil
	}
	return []draft{d.with(strings.ReplaceAll(d.text, "xx", "×"))}
}

// signedWith supplies a sign for two rows above a rule that have none.
func signedWith(sign string) func(draft) []draft {
	return func(d draft) []draft {
		rows := d.rows()
		if len(rows) < 4 || !isRuleRow(rows[2]) || strings.ContainsAny(rows[0]+rows[1], operators+relations) {
			return nil
		}
		rows[1] += " " + sign
		return []draft{d.with(strings.Join(rows, "\n"))}
	}
}

// replacing maps each rune of the draft as strings.Map does.
func (d draft) replacing(with func(rune) rune) []draft {
	return []draft{d.with(strings.Map(with, d.text))}
}

func crossAsTimes(d draft) []draft {
	return d.replacing(func(r rune) rune {
		if isOneOf(crosses)(r) {
			return '×'
		}
		return r
	})
}

// withoutQuestionMark applies to a text in which every ? ends a condition, and which the parser has
// not refused for that, such as 2+2=4? or TO+GO=OUT??.
func withoutQuestionMark(d draft) []draft {
	if !strings.ContainsAny(d.text, "?？❓❔") {
		return nil
	}
	asked := regexp.MustCompile(`(?m)[?？❓❔]+[!.]*[ \t]*($|[;,])`).ReplaceAllString(d.text, "$1")
	if strings.ContainsAny(asked, "?？❓❔") {
		return nil
	}
	return []draft{d.with(asked)}
}

func withoutCurrency(d draft) []draft {
	return d.replacing(func(r rune) rune {
		if unicode.Is(unicode.Sc, r) {
			return -1
		}
		return r
	})
}

// withoutAccents applies to an accent that was typed in some places and not in others. It tries all
// such letters at once, and then each alone.
func withoutAccents(d draft) (drafts []draft) {
	d.text = norm.NFC.String(d.text)
	var doubted []rune
	for _, r := range d.text {
		isTwin := func(other rune) bool {
			return text.Fold(other) != text.Fold(r) && text.Fold(text.Unaccented(other)) == text.Fold(text.Unaccented(r))
		}
		if text.Unaccented(r) != r && !slices.Contains(doubted, text.Fold(r)) && strings.ContainsFunc(d.text, isTwin) {
			doubted = append(doubted, text.Fold(r))
		}
	}
	if doubted == nil {
		return nil
	}
	for _, letters := range slices.Concat([][]rune{doubted}, slices.Collect(slices.Chunk(doubted, 1))) {
		drafts = append(drafts, d.replacing(func(r rune) rune {
			if slices.Contains(letters, text.Fold(r)) {
				return text.Unaccented(r)
			}
			return r
		})...)
	}
	return drafts
}

func numberAsBase(d draft) (drafts []draft) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }
	whole := strings.TrimRightFunc(strings.TrimLeft(d.text, "\n"), isGap)
	start := strings.TrimLeftFunc(whole, isGap)
	first, last := strings.IndexFunc(start, isGap), strings.LastIndexFunc(whole, isGap)
	if first < 0 || d.options.Base != 10 {
		return nil
	}
	for _, parts := range [][2]string{{whole[last:], whole[:last]}, {start[:first], start[first:]}} {
		if base, err := strconv.Atoi(strings.TrimFunc(parts[0], isGap)); err == nil && !strings.ContainsAny(parts[0], "+-") && base >= 2 {
			d.options.Base = base
			drafts = append(drafts, d.with(strings.TrimLeft(parts[1], ",;")))
		}
	}
	return drafts
}

func isRuleRow(row string) bool {
	return strings.Trim(row, "-−–—―─━═‾¯_=￣,\" \t") == ""
}

// rowsAsProduct reads rows without signs as two factors, at least two partial products and a total.
func rowsAsProduct(d draft) []draft {
	rows := slices.DeleteFunc(d.rows(), isRuleRow)
	if len(rows) < 5 || strings.ContainsAny(strings.Join(rows, ""), operators+relations) {
		return nil
	}
	const rule = "---"
	last := len(rows) - 1
	rows = slices.Concat(rows[:1], []string{rows[1] + " ×", rule}, rows[2:last], []string{rule, rows[last]})
	return []draft{d.with(strings.Join(rows, "\n"))}
}

func dashLikeRow(d draft) []draft {
	rows := d.rows()
	for i, row := range rows {
		inner := strings.TrimFunc(row, func(r rune) bool { return unicode.IsSpace(r) || isOneOf(dashLike)(r) })
		if strings.ContainsAny(row, dashLike) && isRuleRow(inner) {
			rows[i] = "---"
		}
	}
	return []draft{d.with(strings.Join(rows, "\n"))}
}

func dashLikeSign(d draft) []draft {
	if !strings.ContainsAny(d.text, dashLike) {
		return nil
	}
	for _, letter := range dashLike {
		d.text = strings.ReplaceAll(d.text, string(letter), "-")
	}
	return []draft{d}
}

// withoutTitle drops a label before a colon, or a first row in another case than the rest.
func withoutTitle(d draft) (drafts []draft) {
	if label, rest, found := strings.Cut(d.text, ":"); found && !strings.ContainsAny(label, operators+relations) &&
		strings.ContainsAny(rest, "+-−*×\n") &&
		!strings.HasSuffix(label, " ") && strings.IndexFunc(rest, unicode.IsSpace) == 0 {
		drafts = append(drafts, d.with(rest))
	}
	if first, rest, found := strings.Cut(d.text, "\n"); found && !strings.ContainsAny(first, operators+relations) &&
		strings.ContainsFunc(first, unicode.IsLower) && !strings.ContainsFunc(rest, unicode.IsLower) {
		drafts = append(drafts, d.with(rest))
	}
	return drafts
}

func chainAsWorking(d draft) []draft {
	if d.options.Long || !strings.Contains(d.text, "=") || !strings.ContainsAny(d.text, "*×xх·/÷:") || !strings.ContainsAny(d.text, "+-−") {
		return nil
	}
	d.options.Long = true
	return []draft{d}
}
