package config

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/story"
)

// The keys whose change takes more than saving them.
const (
	KeyModel      = "model"
	KeyEmbedder   = "embedder"
	KeyDataFolder = "data_folder"
)

// Defaults returns the settings of a new user.
func Defaults() story.Settings {
	return story.Settings{Kernel: story.KernelAuto, ModelCheck: story.ModelCheckOn, ContextSize: 4096, Evidence: story.BudgetQuick, ReadAheadMB: 2000, Theme: "system", TextSize: "medium", Store: story.StoreAuto}
}

// key ties a setting's name to its field, and to the values that it may have.
type key struct {
	name, help     string
	secret, isPath bool
	accepts        string // completes "… must be"
	get            func() any
	set            func(text string) (ok bool)
}

func keysOf(s *story.Settings) []key {
	return []key{
		text(KeyModel, "the chat model", &s.Model),
		text(KeyEmbedder, "the model that finds passages by meaning", &s.Embedder),
		number("threads", "0 for one on each performance core", &s.Threads, 0, 1024),
		choice("kernel", "whose code does the chat model's arithmetic", &s.Kernel, story.KernelAuto, story.KernelStock),
		choice("model_check", "whether a chat model must first give a known answer", &s.ModelCheck, story.ModelCheckOn, story.ModelCheckOff),
		// The preamble and a thorough question take about 1,700 tokens.
		number("context_size", "in tokens", &s.ContextSize, 2048, 32768),
		choice("evidence", "how much the chat model reads", &s.Evidence, story.BudgetQuick, story.BudgetThorough),
		number("unload_after", "idle minutes before the chat model is unloaded; 0 for never", &s.UnloadAfter, 0, 1440),
		number("read_ahead_mb", "megabytes of disk for stories that are read ahead; 0 for none", &s.ReadAheadMB, 0, 1_000_000),
		choice("theme", "the window's colours", &s.Theme, "system", "light", "dark"),
		choice("text_size", "the window's text", &s.TextSize, "small", "medium", "large", "larger"),
		path(KeyDataFolder, "holds the library and the models", &s.DataFolder),
		choice("store", "the vector store", &s.Store, story.StoreAuto, story.StoreBuiltIn, story.StoreBundled, story.StoreServer),
		path("qdrant_binary", "run in place of the bundled Qdrant", &s.QdrantBinary),
		address("qdrant_url", "the Qdrant server", &s.QdrantURL),
		secret(text("qdrant_api_key", "the server's API key", &s.QdrantAPIKey)),
		path("qdrant_ca_file", "PEM certificates to trust for the server", &s.QdrantCAFile),
		endpoint("otlp_endpoint", "where traces are sent, by OTLP over HTTP; empty for nowhere", &s.OTLPEndpoint),
		secret(headers("otlp_headers", "sent with the traces, as name=value,name=value", &s.OTLPHeaders)),
	}
}

// Hidden is shown in place of a secret.
const Hidden = "(hidden)"

// List returns every setting as text, with secrets hidden.
func List(s story.Settings) []story.Setting {
	var all []story.Setting
	for _, k := range keysOf(&s) {
		value := fmt.Sprint(k.get())
		if k.secret && value != "" {
			value = Hidden
		}
		all = append(all, story.Setting{Key: k.name, Value: value, Help: k.help})
	}
	return all
}

// KeyName returns a setting's proper name, given one in any letter case or with hyphens.
func KeyName(given string) (string, error) {
	var names []string
	for _, k := range keysOf(new(story.Settings)) {
		names = append(names, k.name)
	}
	name := strings.ReplaceAll(strings.ToLower(given), "-", "_")
	if !slices.Contains(names, name) {
		return "", story.Errorf(story.CodeUnknown, "There is no setting called “%s”; the settings are %s.", given, strings.Join(names, ", "))
	}
	return name, nil
}

// IsPath reports whether a setting names a file or a folder.
func IsPath(given string) bool {
	name, _ := KeyName(given)
	return slices.ContainsFunc(keysOf(new(story.Settings)), func(k key) bool { return k.name == name && k.isPath })
}

// Set changes one setting. An empty value restores its default.
func Set(s *story.Settings, given, value string) error {
	name, err := KeyName(given)
	if err != nil {
		return err
	}
	keys, defaults := keysOf(s), keysOf(new(Defaults()))
	at := slices.IndexFunc(keys, func(k key) bool { return k.name == name })
	if value = strings.TrimSpace(value); value == "" {
		value = fmt.Sprint(defaults[at].get())
	}
	if !keys[at].set(value) {
		return story.Errorf(story.CodeInvalid, "The setting %s must be %s.", name, keys[at].accepts)
	}
	return nil
}

func field[T any](name, help, accepts string, target *T, parse func(string) (T, bool)) key {
	return key{name: name, help: help, accepts: accepts, get: func() any { return *target }, set: func(text string) bool {
		value, ok := parse(text)
		if ok {
			*target = value
		}
		return ok
	}}
}

func text(name, help string, target *string) key {
	return field(name, help, "text", target, func(text string) (string, bool) { return text, true })
}

func secret(k key) key {
	k.secret = true
	return k
}

func number(name, help string, target *int, least, most int) key {
	return field(name, help, fmt.Sprintf("a whole number from %d to %d", least, most), target, func(text string) (int, bool) {
		n, err := strconv.Atoi(text)
		return n, err == nil && least <= n && n <= most
	})
}

func choice[T ~string](name, help string, target *T, choices ...T) key {
	listed := strings.ReplaceAll(strings.Trim(fmt.Sprint(choices), "[]"), " ", ", ")
	return field(name, help+": "+listed, "one of "+listed, target, func(text string) (T, bool) {
		chosen := T(strings.ToLower(text))
		return chosen, slices.Contains(choices, chosen)
	})
}

func path(name, help string, target *string) key {
	k := field(name, help, "a full path", target, func(text string) (string, bool) {
		text = ExpandHome(text)
		return text, text == "" || filepath.IsAbs(text)
	})
	k.isPath = true
	return k
}

func address(name, help string, target *string) key {
	const accepts = "an address such as http://localhost:6334 or https://qdrant.example.org, with no path or password"
	return field(name, help, accepts, target, func(text string) (string, bool) {
		urlPath, ok := pathOf(text)
		return text, text == "" || ok && urlPath == ""
	})
}

func endpoint(name, help string, target *string) key {
	return field(name, help, "an address such as http://localhost:4318, with no password", target, func(text string) (string, bool) {
		_, ok := pathOf(text)
		return text, text == "" || ok
	})
}

// pathOf returns the path of a plain web address, and whether text is one.
func pathOf(text string) (path string, ok bool) {
	u, err := url.Parse(text)
	if err != nil {
		return "", false
	}
	return strings.Trim(u.Path, "/"), (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil && u.RawQuery == ""
}

var headerList = regexp.MustCompile(`^([\w-]+ *=([^,%[:cntrl:]]|%[[:xdigit:]]{2})*(, *|$))*$`)

func headers(name, help string, target *string) key {
	return field(name, help, "a list such as x-api-key=secret,project=stories", target, func(text string) (string, bool) {
		return text, headerList.MatchString(text)
	})
}
