package main

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// This file drives one tab of Chromium over the DevTools pipe.

// built is the page as a file, made once for all tests.
var built = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "satpuzzle.html")
	return path, writePage(path)
})

var scratch string

func TestMain(m *testing.M) {
	scratch = testkit.Must(os.MkdirTemp("", "satpuzzle-web-test"))(nil)
	defer os.RemoveAll(scratch)
	m.Run()
}

type tab struct {
	t       testing.TB
	address string
	to      io.Writer
	from    *bufio.Reader
	session string
	calls   int
}

func newTab(t testing.TB, flags ...string) *tab {
	t.Helper()
	testkit.Need(t, "chromium")
	b := &tab{t: t, address: "file://" + testkit.Must(built())(t)}
	profile := testkit.Must(os.MkdirTemp(scratch, "profile"))(t)
	flags = append(flags, "--headless", "--remote-debugging-pipe", "--user-data-dir="+profile, "--disable-gpu", "--disable-quic",
		"--no-first-run", "--hide-scrollbars", "--disable-background-networking", "--disable-component-update", "--disable-sync")
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	commands, to, toErr := os.Pipe()
	from, replies, fromErr := os.Pipe()
	browser := exec.Command("chromium", flags...)
	browser.ExtraFiles = []*os.File{commands, replies}
	if err := errors.Join(toErr, fromErr, browser.Start(), commands.Close(), replies.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		// Closing the pipe ends the browser.
		_ = to.Close()
		_, _ = io.Copy(io.Discard, from)
		_ = browser.Wait()
	})
	b.to, b.from = to, bufio.NewReader(from)
	target := b.call("Target.createTarget", args{"url": "about:blank"})["targetId"]
	b.session = b.call("Target.attachToTarget", args{"targetId": target, "flatten": true})["sessionId"].(string)
	b.call("Runtime.enable", nil)
	b.call("Network.enable", nil)
	b.call("Emulation.setFocusEmulationEnabled", args{"enabled": true})
	return b
}

type args = map[string]any

// call fails the test if the page has meanwhile thrown an error, or asked for anything.
func (b *tab) call(method string, params args) args {
	b.t.Helper()
	b.calls++
	ownURL := regexp.MustCompile(`^(data:|blob:|` + regexp.QuoteMeta(b.address) + `)`)
	message := args{"id": b.calls, "method": method, "params": params}
	if params == nil {
		delete(message, "params")
	}
	if b.session != "" {
		message["sessionId"] = b.session
	}
	testkit.Must(b.to.Write(append(testkit.Must(json.Marshal(message))(b.t), 0)))(b.t)
	for {
		var reply struct {
			ID            int
			Method        string
			Result, Error args
			Params        struct{ Request struct{ URL string } }
		}
		raw := bytes.TrimSuffix(testkit.Must(b.from.ReadBytes(0))(b.t), []byte{0})
		switch err := json.Unmarshal(raw, &reply); {
		case err != nil || reply.Error != nil || reply.Method == "Runtime.exceptionThrown":
			b.t.Fatalf("%s: %v %.1000s", method, err, raw)
		case reply.Method == "Network.requestWillBeSent" && !ownURL.MatchString(reply.Params.Request.URL):
			b.t.Errorf("the page asked for %s", reply.Params.Request.URL)
		case reply.ID == b.calls:
			return reply.Result
		}
	}
}

func (b *tab) eval(format string, values ...any) string {
	b.t.Helper()
	for i, value := range values {
		values[i] = string(testkit.Must(json.Marshal(value))(b.t))
	}
	return b.run(fmt.Sprintf(format, values...))
}

func (b *tab) run(script string) string {
	b.t.Helper()
	reply := b.call("Runtime.evaluate", args{"expression": script, "returnByValue": true, "awaitPromise": true, "userGesture": true})
	if reply["exceptionDetails"] != nil {
		b.t.Fatalf("%s: %v", script, reply["result"])
	}
	return fmt.Sprint(reply["result"].(args)["value"])
}

func link(pairs ...string) string {
	var parts []string
	for pair := range slices.Chunk(pairs, 2) {
		parts = append(parts, pair[0]+"="+strings.ReplaceAll(url.QueryEscape(pair[1]), "+", "%20"))
	}
	return "#" + strings.Join(parts, "&")
}

// open follows a link in the page that is loaded, if one is.
func (b *tab) open(hash string) { b.call("Page.navigate", args{"url": b.address + hash}) }

func (b *tab) load(hash string) {
	b.call("Page.navigate", args{"url": "about:blank"})
	b.open(hash)
}

// reload presses the browser's Reload, and waits for the new document.
func (b *tab) reload() {
	b.t.Helper()
	b.eval("window.isOld = true")
	b.call("Page.reload", nil)
	b.want("undefined", "typeof isOld")
}

// text returns what a visitor can read, with single spaces.
func (b *tab) text() string {
	return strings.Join(strings.Fields(b.run(`document.body?.innerText + " " + (`+sheet+` ?? "")`)), " ")
}

func (b *tab) await(what string, holds func() bool) {
	b.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			b.t.Fatalf("waited in vain for %s; the page says: %.3000s", what, b.text())
		}
	}
}

func (b *tab) sees(words ...string) {
	b.t.Helper()
	for _, w := range words {
		b.await(w, func() bool { return strings.Contains(b.text(), w) })
	}
}

func (b *tab) rests() {
	b.t.Helper()
	b.await("the view", func() bool { return b.eval(`document.getElementById("view")?.ariaBusy`) == "false" })
}

// focus finds a control as a screen reader names it.
func (b *tab) focus(name string) {
	b.t.Helper()
	b.await("a control called "+name, func() bool {
		return b.eval(`(() => {
			const controls = [...document.querySelectorAll("button, input, select, textarea, summary"), ...document.links];
			const named = controls.find(e => e.checkVisibility() && (e.ariaLabel ?? (e.labels?.[0] ?? e).innerText).startsWith(%s));
			named?.focus();
			return named !== undefined;
		})()`, name) == "true"
	})
}

func (b *tab) key(key string, code int, text string) {
	b.call("Input.dispatchKeyEvent", args{"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "text": text})
	b.call("Input.dispatchKeyEvent", args{"type": "keyUp", "key": key, "windowsVirtualKeyCode": code})
}

// press activates a control with the keyboard.
func (b *tab) press(name string) {
	b.t.Helper()
	if b.focus(name); b.eval("document.activeElement.tagName") == "INPUT" {
		b.key(" ", 32, " ")
	} else {
		b.key("Enter", 13, "\r")
	}
}

func (b *tab) enter(name, text string) {
	b.t.Helper()
	b.focus(name)
	b.eval("document.activeElement.select()")
	b.call("Input.insertText", args{"text": text})
}

func (b *tab) choose(name, value string) {
	b.t.Helper()
	b.focus(name)
	b.eval(`document.activeElement.value = %s; document.activeElement.dispatchEvent(new Event("change"))`, value)
}

// want waits for a script to have a value.
func (b *tab) want(value, script string) {
	b.t.Helper()
	b.await(script+" to be "+value, func() bool { return b.run(script) == value })
}

func (b *tab) lacks(words string) {
	b.t.Helper()
	if b.rests(); strings.Contains(b.text(), words) {
		b.t.Errorf("the page shows %q: %.2000s", words, b.text())
	}
}

func (b *tab) types(text string) {
	for _, r := range text {
		b.key(string(r), 0, string(r))
	}
}

func (b *tab) middleOf(name string) (at [2]float64) {
	b.t.Helper()
	b.focus(name)
	middle := b.eval(`(r => r.x + r.width / 2 + " " + (r.y + r.height / 2))(document.activeElement.getBoundingClientRect())`)
	testkit.Must(fmt.Sscan(middle, &at[0], &at[1]))(b.t)
	return at
}

// touch moves a finger along a path, and lifts it.
func (b *tab) touch(path ...[2]float64) {
	for i, at := range path {
		step := []string{"touchStart", "touchMove"}[min(i, 1)]
		b.call("Input.dispatchTouchEvent", args{"type": step, "touchPoints": []args{{"x": at[0], "y": at[1]}}})
	}
	b.call("Input.dispatchTouchEvent", args{"type": "touchEnd", "touchPoints": []args{}})
}

// drag uses the mouse, from the middle of one control to that of another.
func (b *tab) drag(from, to string) {
	b.t.Helper()
	points := [2][2]float64{b.middleOf(from), b.middleOf(to)}
	for i, step := range []string{"mousePressed", "mouseMoved", "mouseReleased"} {
		at := points[min(i, 1)]
		b.call("Input.dispatchMouseEvent", args{
			"type": step, "x": at[0], "y": at[1], "button": "left", "buttons": 1 - i/2, "clickCount": 1,
		})
	}
}

// click uses the mouse at a point, whatever is there.
func (b *tab) click(at [2]float64) {
	for _, step := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", args{"type": step, "x": at[0], "y": at[1], "button": "left", "clickCount": 1})
	}
}

// These are the widths of the screens on which the page is tested.
const phone, laptop = 360, 1366

func (b *tab) resize(width int, scheme string) {
	height := map[int]int{phone: 640, laptop: 657}[width]
	b.call("Emulation.setDeviceMetricsOverride", args{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
	b.call("Emulation.setEmulatedMedia", args{"features": []args{{"name": "prefers-color-scheme", "value": scheme}}})
}

func (b *tab) save(path, method string, params args) {
	content := testkit.Must(base64.StdEncoding.DecodeString(b.call(method, params)["data"].(string)))(b.t)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		b.t.Fatal(err)
	}
}
