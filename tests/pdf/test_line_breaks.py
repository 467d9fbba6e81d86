from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.render.renderer import Renderer
from tests.support.pdfs import pages

LINES = """<style>{% include "styles/print.css.j2" %}</style>
{% for width in range(170, 230) %}<p style="width: {{ width }}pt; break-inside: avoid">
They must stop work if anyone lodges the right form <b>today</b>, and so on.</p>{% endfor %}"""


def test_no_line_breaks_after_one_word_because_bold_type_follows_it(content):
    content.write("../templates/lines.html.j2", LINES)
    pdf = write_pdf(PdfRenderer(Renderer(content.project)).lay_out("lines.html.j2"))
    lines = [line for page in pages(pdf) for line in page.extract_text().splitlines()]
    assert sum(line.replace(" ", "").startswith("Theymuststop") for line in lines) == 60
