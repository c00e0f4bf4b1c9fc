package alphametic

import (
	"slices"
	"strings"
)

// This file reads a grid of equations that holds both across and down. Its odd
// lines are equations, and the even ones have a sign under each word.

func isGrid(lines [][]token) bool {
	if len(lines) < 5 || !has(lines[0], relationToken) {
		return false
	}
	signs := signsDown(lines[1])
	return len(signs) > 2 && !slices.ContainsFunc(signs, func(t token) bool { return t.kind != operatorToken })
}

func asGridSign(t token) token {
	if t.isLoneX() || t.isLoneCapitalX() {
		return t.asTimes()
	}
	return t
}

// signsDown reads a line between two equations. Spaced minus signs look like a rule.
func signsDown(line []token) (signs []token) {
	if fields := strings.Fields(line[0].typed); isRuleLine(line) &&
		!slices.ContainsFunc(fields, func(f string) bool { return f != "-" && f != "−" && f != "–" }) {
		return slices.Repeat([]token{line[0].beside(operatorToken, "-")}, len(fields))
	}
	for _, t := range line {
		signs = append(signs, asGridSign(t))
	}
	return signs
}

func gridForm(lines [][]token) ([]token, error) {
	var across [][]token
	signs := signsDown(lines[1])
	down := make([][]token, len(signs))
	for isLast := false; ; lines = lines[2:] {
		row, err := gridRow(lines[0], len(down))
		if err != nil {
			return nil, err
		}
		for i := range down {
			if across != nil {
				down[i] = append(down[i], signs[i])
			}
			down[i] = append(down[i], row[2*i])
		}
		across = append(across, row)
		if isLast {
			break
		}
		if len(lines) < 3 {
			return nil, lines[len(lines)-1][0].errorf("a grid needs = or a line of dashes above its last row")
		}
		signs = signsDown(lines[1])
		isLast = len(across) > 1 && isEqualsDown(lines[1], len(lines) == 3)
		if isLast {
			signs = slices.Repeat([]token{lines[1][0].beside(relationToken, "=")}, len(down))
		} else if len(signs) != len(down) || slices.ContainsFunc(signs, func(t token) bool { return t.kind != operatorToken }) {
			return nil, lines[1][0].errorf("expected a sign under each of the grid's %d words", len(down))
		}
	}
	var tokens []token
	for _, equation := range slices.Concat(across, down) {
		if shape := shapeOf(equation); strings.ContainsAny(shape, "+-") &&
			strings.IndexAny(shape, "+-") < strings.LastIndexAny(shape, "*/") {
			return nil, equation[0].errorf(
				"the grid's %s is ambiguous: it may be worked from left to right, or with multiplication first; "+
					"write the grid as separate equations, with parentheses", strings.Join(textsOf(equation), ""))
		}
		tokens = append(append(tokens, equation...), equation[0].beside(separatorToken, ";"))
	}
	conditions, err := separateAtCommas(joinLines(readTimes(lines[1:])))
	return append(tokens, conditions...), err
}

func isEqualsDown(line []token, isLastButOne bool) bool {
	if isRuleLine(line) {
		return isLastButOne || signsDown(line)[0].kind == ruleToken
	}
	return !slices.ContainsFunc(line, func(t token) bool { return t.kind != barToken && t.text != "=" })
}

func gridRow(line []token, words int) ([]token, error) {
	row := readTimes([][]token{line})[0]
	isWhole := len(row) == 2*words-1 && row[len(row)-2].text == "="
	for i := 0; i < len(row) && isWhole; i++ {
		if i%2 == 1 {
			row[i] = asGridSign(row[i])
			isWhole = i == len(row)-2 || row[i].kind == operatorToken
		} else if isWhole = row[i].kind == wordToken; strings.ContainsRune(row[i].text, Wildcard) {
			return nil, row[i].errorf("a missing digit in a grid belongs to two equations, across and down; write a letter for it")
		}
	}
	if !isWhole {
		return nil, line[0].errorf("expected an equation of %d words in this row of the grid", words)
	}
	return row, nil
}
