package alphametic

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
)

func isStatement(tokens []token) bool {
	return hasText(tokens, "[") && (hasText(tokens, `"`) || hasText(tokens, "'"))
}

// dropLabel removes the "Input:" of a problem statement. If it is all in one case, it may be a word
// and a division sign instead, so it is then removed only before a word list.
func dropLabel(lines [][]token) [][]token {
	if len(lines) == 0 || len(lines[0]) < 2 || lines[0][1].typed != ":" {
		return lines
	}
	if label := lines[0][0].text; label == "Input" || strings.EqualFold(label, "Input") && isStatement(slices.Concat(lines...)) {
		lines[0] = lines[0][2:]
	}
	return slices.DeleteFunc(lines, func(line []token) bool { return len(line) == 0 })
}

// statementForm reads `name[] = {"SEND", "MORE"}, name = "MONEY"`, or one list that ends in the total. Names are optional.
func statementForm(tokens []token) ([]token, error) {
	in := newCursor(tokens)
	var words []token
	name := func() bool {
		if !in.takeKind(wordToken) {
			return true
		}
		for in.take("[") {
			if !in.take("]") {
				return false
			}
		}
		return in.take("=")
	}
	quote := func() bool { return in.take(`"`) || in.take("'") }
	word := func() bool {
		if !quote() {
			return false
		}
		words = append(words, in.peek())
		return in.takeKind(wordToken) && quote()
	}
	ok := name() && in.take("[") && word()
	for ok && in.take(",") {
		ok = word()
	}
	ok = ok && in.take("]")
	if ok {
		_ = in.take(",") || in.take(";")
		if hasTotal := len(words) > 2 && in.peek().kind == endToken; !hasTotal {
			ok = name() && word()
			in.take(";")
		}
	}
	if !ok || in.peek().kind != endToken {
		return nil, in.peek().errorf(`unexpected %v%s; write a word list as words = ["SEND", "MORE"], result = "MONEY"`,
			in.peek(), in.afterLineEnd())
	}
	return sumOf(words), nil
}

// wordsAlone reads a sum without signs, whose words are all on one line or each on its own.
func (r *reader) wordsAlone(lines [][]token) ([]token, error) {
	if len(lines) > 1 && len(lines[0]) == 1 && lines[0][0].isNumber() {
		return nil, note.New("%w", lines[0][0].errorf(
			"%v above a list of words may be a count of cases, a base or an addend; delete it if it is a count", lines[0][0])).
			Advise("use %v for a base, or + and = for an addend", note.Set("base"))
	}
	var words []token
	for _, line := range lines {
		before := len(words)
		for i, t := range line {
			switch {
			case mayMarkThousands(line, i) && (len(lines) > 2 || strings.Contains(shapeOf(line), "ww") && line[i-1].length() == 1):
				return nil, t.errorf(thousandsComma)
			case t.text == "," || t.kind == separatorToken:
			case t.kind != wordToken:
				return nil, t.errorf("unexpected %v", t)
			case len(lines) > 1 && len(words) > before:
				return nil, t.errorf("a list of words must be all on one line, or one word per line; a title must start with #")
			default:
				words = append(words, t)
			}
		}
	}
	if len(words) == 1 {
		return nil, words[0].errorf("%v alone is not a puzzle: expected an equation such as SEND+MORE=MONEY", words[0])
	}
	if len(words) == 3 && len(lines) == 3 {
		return slices.Concat(words[:1], r.signBefore(words[1:2]), []token{words[2].beside(relationToken, "="), words[2]}), nil
	}
	return sumOf(words), nil
}
