package main

import (
	"archive/zip"
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

var install = flag.Bool("install", false, "also test a builder from go install, which compiles everything anew")

func TestAnInstalledBuilderWorksFromAnyFolder(t *testing.T) {
	if !*install {
		t.Skip("it takes -install")
	}
	const version = "v0.0.1"
	proxy, home := t.TempDir(), t.TempDir()
	served := filepath.Join(proxy, module, "@v")
	testkit.Must(0, os.MkdirAll(served, 0o755))(t)
	var zipped bytes.Buffer
	packer := zip.NewWriter(&zipped)
	files := testkit.Must(exec.Command("git", "-C", "..", "ls-files", "-co", "--exclude-standard").Output())(t)
	for _, name := range strings.Fields(string(files)) {
		if content, err := os.ReadFile(filepath.Join("..", name)); err == nil {
			testkit.Must(testkit.Must(packer.Create(module + "@" + version + "/" + name))(t).Write(content))(t)
		}
	}
	testkit.Must(0, packer.Close())(t)
	for name, content := range map[string][]byte{
		"list": []byte(version), version + ".info": []byte(`{"Version":"` + version + `"}`),
		version + ".mod": testkit.Must(os.ReadFile("../go.mod"))(t), version + ".zip": zipped.Bytes(),
	} {
		testkit.Must(0, os.WriteFile(filepath.Join(served, name), content, 0o644))(t)
	}
	cache := testkit.Must(runGo(".", nil, "env", "GOMODCACHE"))(t)
	env := []string{
		"GOPROXY=file://" + proxy + ",file://" + cache + "/cache/download", "GOSUMDB=off", "GOFLAGS=-modcacherw",
		"GOMODCACHE=" + filepath.Join(home, "modules"), "GOBIN=" + home,
	}
	testkit.Must(runGo(home, env, "install", module+"/web@"+version))(t)
	builder := exec.Command(filepath.Join(home, "web"))
	builder.Dir, builder.Env = t.TempDir(), append(os.Environ(), env...)
	if said, err := builder.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	if page := testkit.Must(os.ReadFile(filepath.Join(builder.Dir, "satpuzzle.html")))(t); len(page) < 1e6 || len(page) > 5.7e6 {
		t.Errorf("the page has %d bytes", len(page))
	}
}

func TestAFailedDownloadSaysWhy(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOWORK", filepath.Join(t.TempDir(), "go.work"))
	_, err := downloaded(module + "@v9.9.9-none")
	testkit.WantError(t, err, "v9.9.9-none")
	testkit.Must(sourceFolder())(t)
}
