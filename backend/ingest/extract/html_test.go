package extract_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const clutteredPage = `<html><head><title>The Mill | Tales Weekly</title><meta name="Author" content="Ann Lee">
<style>/* notes */ .aside, #ad { color: red; display : none } @media print { .plain { display: none } }</style><script src="x.js"/></head>
<body><nav><h2>Menu</h2></nav><h1>The Mill</h1>
<p class="plain"><img alt="T" src="t.png">he <i>miller</i>
   had<span class="pagenum">[Pg 2]</span> three<a epub:type="noteref" href="#n">1</a> <a href="d.html">daughters</a>.<script>alert(1)</script>
<p hidden>No.<p style="display:none">No.<p class="big aside">No.<p id="ad">No.
<p>Round goes the wheel,<br>Down comes the meal.<br> <br>1 &lt; 2.<hr><pre>
  The end,
    at last</pre>
<p><a href="2.html">Next</a> | <a href="/">Home</a></p><footer>© Tales Weekly</footer></body></html>`

func TestAWebPageKeepsOnlyItsStory(t *testing.T) {
	doc := read(t, "a.html", clutteredPage)

	assert.Equal(t, []string{"The Mill", "Ann Lee"}, []string{doc.Title, doc.Author})
	assert.Equal(t, paragraphs("The miller had three daughters.", "Round goes the wheel,\nDown comes the meal.", "1 < 2.", "* * *", "The end,\nat last"), doc.Text)
}

func TestASitesBannerIsNotTheTitle(t *testing.T) {
	doc := read(t, "a.htm", `<div><h1>Tales Weekly</h1></div><main><h1>The Mill</h1><p>`+scene+`</main><div>Subscribe now.</div>`)
	assert.Equal(t, []string{"The Mill", scene}, []string{doc.Title, doc.Text})
}

func TestAPagesEncodingIsDeclaredOrElseEvident(t *testing.T) {
	late := "<!--" + strings.Repeat(" ", 2000) + "-->"
	for page, want := range map[string]string{
		`<meta charset="iso-8859-2">` + late + "<p>\xa3\xf3d\xbc.": "Łódź.",
		late + "<p>Łódź.":    "Łódź.",
		"<p>\x93Zo\xeb.\x94": "“Zoë.”",
	} {
		assert.Equal(t, want, read(t, "a.html", page).Text)
	}
}
