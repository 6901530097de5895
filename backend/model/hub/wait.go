package hub

import (
	"net/http"
	"strconv"
	"strings"
	"time"
)

// askedWait returns how long a server wants to be left alone, or 0.
func askedWait(header http.Header) time.Duration {
	if wait := retryAfter(header.Get("Retry-After")); wait > 0 {
		return wait
	}
	return quotaReset(strings.Join(header.Values("RateLimit"), ","))
}

// retryAfter reads either form of the header: seconds, or a date.
func retryAfter(header string) time.Duration {
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	return seconds(header)
}

// quotaReset reads a list such as `"resolvers";r=0;t=55`, where r requests remain for the next
// t seconds. Any answer may carry it, so only a quota that is used up is waited for.
func quotaReset(header string) (wait time.Duration) {
	for quota := range strings.SplitSeq(header, ",") {
		parameters := map[string]string{}
		for parameter := range strings.SplitSeq(quota, ";") {
			name, value, _ := strings.Cut(strings.TrimSpace(parameter), "=")
			parameters[name] = value
		}
		if parameters["r"] == "0" {
			wait = max(wait, seconds(parameters["t"]))
		}
	}
	return wait
}

func seconds(text string) time.Duration {
	n, _ := strconv.ParseUint(text, 10, 32) // 0 for nonsense, and the largest for too large
	return time.Duration(n) * time.Second
}
