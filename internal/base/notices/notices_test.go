package notices

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite notices.txt")

func linkedModules(t *testing.T) (lines []string) {
	for _, target := range [][3]string{
		{"linux", "amd64", "cmd/satpuzzle"}, {"windows", "amd64", "cmd/satpuzzle"}, {"js", "wasm", "web/internal/wasm"},
	} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}",
			"../../../"+target[2])
		list.Env = append(os.Environ(), "GOOS="+target[0], "GOARCH="+target[1])
		lines = slices.AppendSeq(lines, strings.Lines(string(testkit.Must(list.Output())(t))))
	}
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

func TestEveryLinkedModuleHasItsNotice(t *testing.T) {
	var licences []string
	owners := map[string][]string{}
	for _, line := range linkedModules(t) {
		module, folder, isModule := strings.Cut(strings.TrimSpace(line), " ")
		if !isModule {
			continue
		}
		files := testkit.Must(filepath.Glob(filepath.Join(folder, "LICEN[CS]E*")))(t)
		if len(files) != 1 {
			t.Fatalf("%s has the licences %v", module, files)
		}
		licence := strings.TrimSpace(strings.ReplaceAll(string(testkit.Must(os.ReadFile(files[0]))(t)), "\r", ""))
		if owners[licence] == nil {
			licences = append(licences, licence)
		}
		if module == "golang.org/x/text" { // Go has the same licence, but not every installation has its file
			licences = append([]string{licence}, slices.DeleteFunc(licences, func(other string) bool { return other == licence })...)
			owners[licence] = append([]string{"Go and its standard library"}, owners[licence]...)
		}
		owners[licence] = append(owners[licence], module)
	}
	want := "satpuzzle contains code of these projects, under these licences.\n"
	for _, licence := range licences {
		want += fmt.Sprintf("\n== %s\n\n%s\n", strings.Join(owners[licence], ", "), licence)
	}
	if *update {
		testkit.Must(0, os.WriteFile("notices.txt", []byte(want), 0o644))(t)
	} else if strings.ReplaceAll(Text, "\r", "") != want {
		t.Error("notices.txt is out of date; run this test with -update")
	}
}
