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

func TestStylesThatAreNeverClosedAreNotNesting(t *testing.T) {
	for _, tag := range []string{"<font size=2>", `<span class="a"><b>`} {
		doc := read(t, "a.html", strings.Repeat(tag+scene+`<span class="pagenum">7</span><br>`, 600))
		assert.Equal(t, 600, strings.Count(doc.Text, scene))
		assert.NotContains(t, doc.Text, "7")
	}
}

func TestAPictureOfAnInitialJoinsItsWordOnce(t *testing.T) {
	for page, want := range map[string]string{
		`<div><img alt="O"/></div> <p>rmerod came.</p>`:                 "Ormerod came.",
		`<div><img alt="O"/></div><p>Ormerod came.</p>`:                 "Ormerod came.",
		`<p><img alt="Drop cap O"/><span>O</span>rmerod came.</p>`:      "Ormerod came.",
		`<figure><img alt="“N"/></figure><p> <b>obody</b> came.”</p>`:   "“Nobody came.”",
		`<div><img alt="A"/></div><p>heron came.</p>`:                   "A heron came.",
		`<div><img alt="A"/></div><p>fter dark he came.</p>`:            "After dark he came.",
		`<p><img alt="A"/> heron came in plan <img alt="B"/>, too.</p>`: "A heron came in plan B, too.",
	} {
		assert.Equal(t, typed("~|"+want), read(t, "a.epub", epubParts(millMetadata, "a", typed("<p>~</p>")+page).zip(t)).Text, page)
	}
}
