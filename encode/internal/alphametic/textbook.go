package alphametic

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/internal/view/sums"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// inTextbook adds up each sum as at school. Other conditions go in columns.
func (e *encoder) inTextbook() {
	var school []sums.Sum
	e.constraints = slices.DeleteFunc(e.constraints, func(c constraint) bool {
		if c.sum != nil {
			school = append(school, *c.sum)
		}
		return c.sum != nil
	})
	for _, sum := range school {
		e.Afford(e.schoolClauses(sum))
	}
	e.inTables(e.plan(Columns, gadget.MaxClauses/clausesPerRow))
	for i, sum := range school {
		prefix := ""
		if len(school) > 1 {
			prefix = fmt.Sprintf("sum %d, ", i+1)
		}
		e.addUpColumns(sum, prefix)
	}
}

func (e *encoder) schoolClauses(sum sums.Sum) (clauses int) {
	for column := 1; column <= sum.Columns(); column++ {
		totals := len(sum.Addends)
		for _, word := range sum.Addends {
			if column <= len(word) {
				totals += e.base - 1
				clauses += 2 * totals * e.base
			}
		}
		clauses += e.AtMostOneClauses(len(sum.Addends))
	}
	return clauses
}

func (e *encoder) addUpColumns(sum sums.Sum, prefix string) {
	carries := slices.Repeat([]*number{constant(0)}, sum.Columns()+1) // by the column that they leave
	e.Begin("each column has one carry")
	for column := 1; column < sum.Columns(); column++ {
		carries[column] = e.newRange(fmt.Sprintf("%scolumn %d carries", prefix, column), 0, len(sum.Addends)-1)
		e.ExactlyOne(carries[column].lits)
	}
	for column := 1; column <= sum.Columns(); column++ {
		e.Begin(fmt.Sprintf("%scolumn %d adds up", prefix, column))
		total := carries[column-1]
		for row, word := range sum.Addends {
			if symbol, ok := word.At(column); ok {
				total = e.plus(total, e.digitOf(symbol), fmt.Sprintf("%scolumn %d down to row %d makes", prefix, column, row+1))
			}
		}
		written, _ := sum.Total.At(column)
		for i, value := range total.values {
			carry := carries[column].is(value / e.base)
			e.Implies(total.lits[i], carry)
			if carry != gadget.False {
				e.Implies(total.lits[i], e.digitOf(written).is(value%e.base))
			}
		}
	}
}

func (e *encoder) digitOf(s alphametic.Symbol) *number {
	if s.IsDigit {
		return constant(int(s.Digit))
	}
	return e.letters[s.Letter]
}

func (e *encoder) newRange(subject string, least, most int) *number {
	n := &number{values: valuesFrom(least, most)}
	n.lits = e.NewGroup(len(n.values), gadget.Each(subject, n.values))
	return n
}

// plus returns x+y. Its second clause, the subtraction, leaves the sum only one value.
func (e *encoder) plus(x, y *number, subject string) *number {
	if x.most() == 0 {
		return y
	}
	z := e.newRange(subject, x.least()+y.least(), x.most()+y.most())
	for j, right := range y.values {
		for i, left := range x.values {
			if x != y || i == j {
				e.Clause(-x.lits[i], -y.lits[j], z.is(left+right))
			}
		}
	}
	for j, right := range y.values {
		for k, total := range z.values {
			e.Clause(-z.lits[k], -y.lits[j], x.is(total-right))
		}
	}
	return z
}

func valuesFrom(least, most int) (values []int) {
	for value := least; value <= most; value++ {
		values = append(values, value)
	}
	return values
}
