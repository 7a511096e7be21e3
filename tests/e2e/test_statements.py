"""`nonet statement`: Markdown, LaTeX, samples, and what can't be shown."""

import json
import re
import shutil

import pytest
import yaml

from contest_server import words_of
from public_workdir import MODES, needs_bwrap

PDF = ("%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
       "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
       "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 20 20]>>endobj\ntrailer<</Root 1 0 R>>\n")
WITHOUT_PANDOC = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", "/dev/null", "/usr/bin/pandoc"]


def shown(workdir, name, text, *flags, cases=None, **options):
    """The page from its statement on, and the warnings."""
    workdir.write(f"problem/{name}", text)
    done = workdir.nonet("statement", workdir.problem(cases, statement=name), "--out", "page.html",
                         "--json", *flags, **options)
    page = (workdir.folder / "page.html").read_text()
    return page[page.index("</h1>"):], json.loads(done.stdout)["warnings"]


def markers(page):
    return [words_of(text) for text in re.findall('<mark class="missing">(.*?)</mark>', page)]


def test_markdown_has_formulas_tables_pictures_and_some_html(workdir):
    workdir.write("problem/a b.png", "picture")
    page, warnings = shown(workdir, "s.md", r"""# Title
n ≤ 10<sup>5</sup>, and $a_i < b_j \le 10^5$. Print <name>.
It costs $5 and $10. Type `$x$` or \$y\$.

$$\frac{1}{2}$$

| Input | Sum |
|---|--:|
| `3`<br>`4 9 2` | $|x|$ |

![heap](a%20b.png) <img src="a b.png" width="40"> <!-- the answer is 7 -->
""")
    assert warnings == [] and "Title" not in page and "the answer" not in page
    for part in ["10<sup>5</sup>", "<msup><mn>10</mn><mn>5</mn></msup>", "<mo>&lt;</mo>", "<mfrac>",
                 "<code>3</code><br><code>4 9 2</code>", '<td align="right"><math']:
        assert part in page
    assert "Print <name>. It costs $5 and $10. Type $x$ or $y$." in words_of(page)
    assert page.count('src="data:image/png;base64,cGljdHVyZQ=="') == 2 and r"\le" not in page


def test_a_statement_runs_nothing_closes_its_tags_and_takes_only_its_own_pictures(workdir):
    workdir.write("outside.png", "outside")
    workdir.write("problem/1.ans", "secret")
    page, warnings = shown(workdir, "s.md", """\
<script>alert(1)</script></article><div><b onclick="x">

[a](javascript:x) <a href="&#106;avascript:x" style="top:0">b</a> [c](https://example.org)
![](1.ans) ![](../outside.png) ![](https://example.org/a.png) $\\nosuch{x}$
""")
    article = re.search(r"<article.*</article>", page, re.DOTALL)[0]
    assert set(re.findall(r"<(\w+)([^>]*)>", article)[1:]) == {
        ("div", ""), ("b", ""), ("p", ""), ("a", ""), ("a", ' href="https://example.org"'),
        ("mark", ' class="missing"')}
    assert "&lt;script>alert(1)" in article
    assert article.count("</article>") == article.count("</div>")
    assert len(warnings) == len(markers(page)) == 4


@pytest.mark.parametrize("mode", MODES)
def test_latex_has_its_macros_and_marks_what_is_left_out(workdir, mode):
    workdir.write("problem/heap.pdf", PDF)
    workdir.write("problem/limits.tex", r"\newcommand{\maxn}{5000}")
    workdir.write("problem/how.tex", "Sort them.")
    page, warnings = shown(workdir, "s.tex", r"""\problemname{Pebbles}\input{limits}
Count \emph{caf\'e} pebbles. \includegraphics[width=0.5\textwidth]{heap} \vspace{1cm}\strange{Look}
\begin{tikzpicture}\draw (0,0) -- (2,1);\end{tikzpicture} % \input{how}
\begin{Input}One $n$, with $\frac{1}{2} \le n \le \maxn$.\end{Input}
\OutputFile \begin{enumerate}\item Print \t{a\_b}.\end{enumerate} \input{gone}
\begin{tabular}{|l|l|} Part & Worth \\ \hline 1 & 40 \\ \end{tabular}
\begin{solution}\input{how}\end{solution}
""", "--sandbox", mode)
    for part in ["<em>café</em>", "Input</h2>", "Output</h2>", "<mfrac>", "<mn>5000</mn>", "<ol>",
                 "<code>a_b</code>", '<td align="left">40</td>', 'src="data:image/png;base64,iVBOR',
                 'width="50.0%"', "Look", "Sample 1"]:
        assert part in page
    assert markers(page) == [r"\strange", "A drawing is missing here",
                             "A part is missing here: gone"]
    assert "Sort them" not in page and "Pebbles" not in page and "1cm" not in page
    assert len(warnings) == 3 and "s.tex: the page can't show a tikzpicture" in " ".join(warnings)
    report = json.loads(workdir.nonet("verify", "problem", "--json").stdout)
    assert sum("the page can't show" in one for one in report["warnings"]) == 3


def test_a_pack_has_the_statement_without_its_solution(workdir):
    workdir.write("problem/heap.pdf", PDF)
    shown(workdir, "s.tex", r"Count. \includegraphics{heap} \begin{solution}Sort.\end{solution}")
    workdir.nonet("pack", "problem", "--as", "student", "--out", "kit")
    assert (workdir.folder / "kit/statement.tex").read_text() == r"Count. \includegraphics{heap} "
    assert (workdir.folder / "kit/heap.pdf").exists()
    shown(workdir, "s.md", "With $a_i \\le 10^5$, 10<sup>5</sup>, $5 and <name>.")
    workdir.nonet("pack", "problem", "--as", "kattis", "--legacy", "--out", "old")
    assert (r"With $a_i \le 10^5$, 10\textsuperscript{5}, \$5 and \textless{}name"
            in (workdir.folder / "old/problem_statement/problem.en.tex").read_text())


def test_latex_that_pandoc_refuses_is_shown_as_written_and_its_line_is_named(workdir):
    page, [warning] = shown(workdir, "s.tex", "One % a note\ntwo\n}\n")
    assert "line 3" in warning and "<pre>One \ntwo" in page and markers(page)


@needs_bwrap
def test_without_pandoc_the_package_to_install_is_named_and_a_pdf_is_offered(workdir):
    page, [warning] = shown(workdir, "s.md", "Up to $10^5$.", prefix=WITHOUT_PANDOC)
    assert markers(page) == ["$10^5$"] and "install the package pandoc" in warning
    shutil.rmtree(workdir.folder / "problem")
    for name, text in {"data/sample/1.in": "1", "data/sample/1.ans": "1", ".timelimit": "1",
                       "problem_statement/problem.tex": "Count.",
                       "problem_statement/problem.pdf": PDF}.items():
        workdir.write(f"problem/{name}", text)
    done = workdir.nonet("statement", "problem", "--out", "page.html", prefix=WITHOUT_PANDOC)
    assert "install the package pandoc" in done.stderr
    assert 'download="statement.pdf"' in (workdir.folder / "page.html").read_text()


def test_a_sample_shows_its_arguments_and_files(workdir):
    page, _ = shown(workdir, "s.txt", "a < b", cases=yaml.safe_load("""
    - {arguments: [-n, a b], files: {in.txt: one}, expected_files: {out.txt: two}, exit_status: 3}
"""))
    assert words_of(page).endswith(
        "a < b Sample 1 Arguments -n 'a b' It finds in.txt one It writes out.txt two Exit status 3")


def test_the_statement_of_a_new_problem_keeps_the_lines_of_its_example(workdir):
    workdir.nonet("init", "week")
    workdir.nonet("statement", "week", "--out", "pages/week.html")
    assert "<code>3</code><br><code>4 9 2" in (workdir.folder / "pages/week.html").read_text()
    assert ".html" in workdir.nonet("statement", "week", "--out", "week/statement.md",
                                    status=2).stderr
