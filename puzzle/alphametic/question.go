package alphametic

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// A ? at the very end may ask whether the sum can be done. This file keeps that from passing for a blank.

// ErrQuestion is wrapped by the error for a text such as IT+TI=SO?, whose last character could be a
// blank or a question mark.
var ErrQuestion = errors.New("the closing ? may be a question mark")

type question struct{ error }

func (q question) Unwrap() []error { return []error{q.error, ErrQuestion} }

// refuseQuestion returns an error if the closing ? may be a question mark. It needs the tokens as
// they were typed.
func (p *Puzzle) refuseQuestion(typed []token) error {
	words := slices.DeleteFunc(slices.Clone(typed), func(t token) bool {
		return t.kind == listToken || t.kind == separatorToken || t.kind == ruleToken
	})
	marks := 0
	for _, t := range words {
		marks += len(slices.DeleteFunc([]rune(t.quoted), func(r rune) bool { return !strings.ContainsRune(questionMarks, r) }))
	}
	last := words[len(words)-1]
	mark, _ := utf8.DecodeLastRuneInString(last.quoted)
	asksForAValue := len(p.statements) > 1 && strings.HasSuffix(p.spelling, "="+emptyBox)
	if p.options.LetterX || !strings.ContainsRune(questionMarks, mark) || !asksForAValue && (marks > 1 || !p.hasLetters()) {
		return nil
	}
	last.column += last.length() - 1
	remedy := "delete the mark"
	if last.length() == 1 && len(words) > 1 && words[len(words)-2].kind == relationToken {
		remedy = "delete that condition, and read the value from the solution"
		if len(p.statements) == 1 {
			remedy = "write the result as a word"
		}
	}
	return question{last.errorf("the closing %c may be a question mark or a missing digit; "+
		"for a question, %s; for a digit, write %s in its place",
		mark, remedy, emptyBox)}
}

func (p *Puzzle) hasLetters() bool {
	return slices.ContainsFunc(p.letters, func(r rune) bool { return r != Wildcard })
}

// boxClosingBlanks respells the end of each condition whose blanks might all pass for question marks.
func (p *Puzzle) boxClosingBlanks() {
	conditions := strings.Split(p.spelling, ";")
	for i, c := range conditions {
		if first := strings.IndexRune(c, Wildcard); first >= 0 && strings.Trim(c[first:], string(Wildcard)) == "" {
			conditions[i] = c[:len(c)-1] + emptyBox
		}
	}
	p.spelling = strings.Join(conditions, ";")
}
