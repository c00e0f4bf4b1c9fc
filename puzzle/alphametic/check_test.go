package alphametic_test

import (
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func TestArithmeticIsExact(t *testing.T) {
	nines := strings.Repeat("9", 40)
	for text, want := range map[string]bool{
		"2+3*4=14": true, "10-3-2=5": true, "8/4/2=1": true, "-3^2=-9": true, "(-3)^2=9": true, "--3=3": true, "0^0=1": true,
		"7/2=3": false, "1/3+1/6=1/2": true, "(2/3)^2=4/9": true, "1/-2<0": true, "1<2<=2!=3>=3>0": true, "1<2<2": false,
		"0/0=0": false, "1/0!=1": false, "(1/0)^0=1": false, "1/(1/0)=0": false, "0*(1/0)=0": false,
		nines + "+1=10^40": true, nines + "=10^40": false,
	} {
		if err := parse(t, text).Check(nil); (err == nil) != want {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

func TestConstantsAreReadInTheBaseAndExponentsInDecimal(t *testing.T) {
	p := testkit.Must(alphametic.Parse("X+1=10; 2^12=1000", alphametic.Options{Base: 16}))(t)
	if err := p.Check(alphametic.Solution{15}); err != nil || p.Format(alphametic.Solution{15}) != "F+1=10;2^12=1000" {
		t.Errorf("got %v and %s", err, p.Format(alphametic.Solution{15}))
	}
}

func TestScanAnswer(t *testing.T) {
	p := parse(t, money)
	for answer, solutions := range map[string]int{"yes": 0, "9567 + 1085 = 10652": 1, "Yes\r\n10652=9567+1085\r\n": 1} {
		if solvable, got, err := p.ScanAnswer(t.Context(), strings.NewReader(answer)); err != nil || !solvable || len(got) != solutions {
			t.Errorf("%q: got %v, %v, %v", answer, solvable, got, err)
		}
	}
	for answer, want := range map[string]string{
		"No\nYes":                          "line 2: unexpected",
		"Yes\nindeed":                      "line 2",
		"1+1=2":                            "is not",
		"9567-1085=10652":                  "is not",
		"9567+1084=10652":                  "E stands for both 5 and 4",
		"9567+1085=10653":                  "arithmetic is wrong",
		"9567+1085=10659":                  "S and Y both stand for 9",
		"2817+0368=03185":                  "M starts a word",
		"9567+1085=10652\n9567+1085=10652": "line 2: this solution repeats",
	} {
		_, _, err := p.ScanAnswer(t.Context(), strings.NewReader(answer))
		testkit.WantError(t, err, want)
	}
}

func TestObstacleGivesTheReason(t *testing.T) {
	for text, want := range map[string]string{
		"ABCDEF+GHIJK=AB": "11 different letters", "AA+BB+CC+DD+EE+FF+GG+HH=II+JJ": "none can be 0", money: "",
	} {
		testkit.WantRemark(t, text, parse(t, text).Obstacle(), want)
	}
}
