package hub

import (
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/mattn/go-ieproxy"
)

// access is the way to the hub.
type access struct {
	endpoint string
	token    string // never part of an error
	proxy    func() proxyFunc
}

type proxyFunc = func(*http.Request) (*url.URL, error)

// systemProxy follows the proxy variables or, without them, the settings of Windows or macOS.
// It reads those afresh at each call, so that mending them needs no restart.
func systemProxy() func() proxyFunc {
	var mu sync.Mutex // the library keeps the settings in a variable
	return func() proxyFunc {
		mu.Lock()
		defer mu.Unlock()
		ieproxy.ReloadConf()
		return ieproxy.GetProxyFunc()
	}
}

// isPrivate reports whether a request to an address cannot be read on its way there.
func isPrivate(address *url.URL) bool {
	return address.Scheme == "https" || address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
}

// sameOrigin is stricter than net/http, which would pass a token on to another port or to
// a subdomain. The hub has download servers on its subdomains.
func sameOrigin(a, b *url.URL) bool { return a.Scheme == b.Scheme && strings.EqualFold(a.Host, b.Host) }

// isHub tells a hub from a download server, given the address that was asked for and the one that
// answered. A mirror may pass the request on, unchanged, to another hub.
func isHub(asked, answered *url.URL) bool {
	return sameOrigin(asked, answered) || asked.RequestURI() == answered.RequestURI()
}
