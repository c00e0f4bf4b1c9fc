package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// startFirefox returns a function that sends one command of Marionette, Firefox's own protocol, and returns its result as JSON.
func startFirefox(t *testing.T) func(command string, params args) string {
	testkit.Need(t, "firefox-esr")
	profile := testkit.Must(os.MkdirTemp(scratch, "firefox"))(t)
	testkit.Must(0, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o644))(t)
	browser := child.Command(t.Context(), "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	browser.Env = append(os.Environ(), "HOME="+profile)
	testkit.Must(0, child.Start(browser))(t)
	t.Cleanup(func() {
		_ = browser.Wait() // the end of the test's context kills it
		child.Finish(browser)
	})
	var port []byte
	for start := time.Now(); len(port) == 0 && time.Since(start) < time.Minute; time.Sleep(50 * time.Millisecond) {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
	}
	connection := testkit.Must(net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port))))(t)
	t.Cleanup(func() { _ = connection.Close() })
	replies := bufio.NewReader(connection)
	read := func() string {
		length := testkit.Must(strconv.Atoi(strings.TrimSuffix(testkit.Must(replies.ReadString(':'))(t), ":")))(t)
		reply := make([]byte, length)
		testkit.Must(io.ReadFull(replies, reply))(t)
		return string(reply)
	}
	read() // its greeting
	return func(command string, params args) string {
		message := testkit.Must(json.Marshal([]any{0, 1, command, params}))(t)
		testkit.Must(fmt.Fprintf(connection, "%d:%s", len(message), message))(t)
		return read()
	}
}

func TestThePageWorksInFirefox(t *testing.T) {
	call := startFirefox(t)
	call("WebDriver:NewSession", args{})
	for hash, words := range map[string]string{
		"#": "9567+1085=10652", "#kind=jigsaw&view=play&moves=h": "Hint 1", "#view=trace&at=9": "does not work out",
	} {
		call("WebDriver:Navigate", args{"url": "file://" + testkit.Must(built())(t) + hash})
		shown := ""
		for start := time.Now(); !strings.Contains(shown, words); time.Sleep(50 * time.Millisecond) {
			if shown = call("WebDriver:ExecuteScript", args{"script": "return document.body.innerText"}); time.Since(start) > time.Minute {
				t.Fatalf("%s lacks %q: %.2000s", hash, words, shown)
			}
		}
	}
}
