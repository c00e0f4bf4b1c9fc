package alphametic

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// This file recognises formats that the parser does not read, such as LaTeX. It looks only at text
// that has been refused, where the parser would blame whatever sign it met first.

const (
	formThatWorks  = "write just the equation, as in TO + GO = OUT"
	spreadsheetRow = "a row of cells, as in a CSV file, is not supported; " + formThatWorks
)

// foreignForms has a pattern for each format. The first group that matches is the place to point
// at.
var foreignForms = []struct{ pattern, cause string }{
	{`(\\[a-zA-Z]{2,}|\\[\[(]|\$[^$]*=[^$]*\$[\s.]*$|\^\{)`, "LaTeX is not supported; write plain text, as in AB × C = DE"},
	{`^\s*(\|)[^|]+\||(\|)[\s:]*-+[\s:]*\|`, "a Markdown table is not supported; " + formThatWorks},
	{`(\|\|)`, `"||" is not supported; separate conditions with ";" (all must hold), and join digits by writing them together, ` +
		`as in AB + C = DE; A < B`},
	{`(\[)\s*[\pL\d_]+\s*(?:,\s*[\pL\d_]+\s*)*\]`, "a list in brackets, as in Prolog, is not supported; " + formThatWorks},
	{`[\pL?](,)[\pL\d?]+,[\pL\d?]|[\pL\d?"](,)[ "]*[-+*×/=][ "]*,|^\s*[-+*×]?(,)[\pL\d?]+,[\pL\d?]`, spreadsheetRow},
}

// foreignForm returns an error that names the text's format, or nil if the parser's error should
// stand.
func foreignForm(lines []scan.Line, refusal error) error {
	parseErr, hasPlace := errors.AsType[*puzzle.ParseError](refusal)
	if !hasPlace || strings.Contains(parseErr.Cause, "limit") || parseErr.Cause == thousandsComma || errors.Is(refusal, ErrQuestion) {
		return nil
	}
	for _, form := range foreignForms {
		pattern := regexp.MustCompile(form.pattern)
		for _, line := range lines {
			if groups := pattern.FindStringSubmatchIndex(line.Text); groups != nil {
				before := line.Text[:groups[2+slices.IndexFunc(groups[2:], func(at int) bool { return at >= 0 })]]
				return &puzzle.ParseError{Line: line.Number, Column: uniseg.GraphemeClusterCount(before) + 1, Cause: form.cause}
			}
		}
	}
	return nil
}

// prose refuses a sentence around an equation, which it recognises by words without a sign between
// them.
func prose(lines [][]token) ([][]token, error) {
	for _, line := range lines {
		var run []token
		for _, t := range append(slices.Clip(line), token{kind: endToken}) {
			if t.kind == wordToken {
				run = append(run, t)
				continue
			}
			if at := slices.IndexFunc(run, isWordOfProse); at >= 0 && len(run) > 1 {
				return nil, run[at].errorf("%v looks like prose, not part of a puzzle; start a title with #, and %s",
					run[at], formThatWorks)
			}
			run = nil
		}
	}
	return nil, nil
}

func isWordOfProse(t token) bool {
	return t.length() > 1 && strings.ContainsFunc(t.text, unicode.IsLower) ||
		slices.Contains([]string{"IF", "FIND", "SOLVE", "THEN", "WHAT", "WHERE", "GIVEN"}, t.text)
}
