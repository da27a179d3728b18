from itertools import combinations

from mapkit.paper.components import BookTable, Bullets, Paragraph, Rulebook, Section
from mapkit.paper.drawing import Box, Text
from mapkit.paper.pdf import to_pdf
from mapkit.paper.rulebook.pages import rulebook_pages
from mapkit.paper.rulebook.web import rulebook_html
from tests.paper.measuring import imprint, text_of


def placed_text(items, x=0.0, y=0.0):
    for item in items:
        if isinstance(item, Text):
            yield Box(x + item.left, y + item.y - 0.7 * item.size, item.width, 0.7 * item.size)
        elif hasattr(item, "items"):
            yield from placed_text(item.items, x + item.at[0], y + item.at[1])


def test_a_long_rulebook_flows_over_pages_with_nothing_lost_or_overlapping():
    words = [f"word{number}." for number in range(1500)]
    table = BookTable(
        ["Name", "x" * 80], [[f"row{n}.", "a cell that wraps " * 3] for n in range(30)]
    )
    blocks = [Paragraph(" ".join(words), "Lead"), table, Bullets(["one", "two"], numbered=True)]
    pages = rulebook_pages(Rulebook("Rules", [Section("Title", blocks)]), None, imprint())
    text = text_of(to_pdf(pages)).split()
    assert len(pages) > 1
    assert [word for word in text if word.startswith("word")] == words
    assert sum(word.startswith("row") for word in text) == 30
    for page in pages:
        boxes = list(placed_text(page.items[:-1]))
        assert all(b.x >= 14.9 and b.right <= 195.1 and b.bottom <= 282 for b in boxes)
        assert not any(one.meets(other) for one, other in combinations(boxes, 2))


def test_every_part_of_the_html_rulebook_is_escaped():
    text = "<script>&"
    blocks = [Paragraph(text, text), Bullets([text]), BookTable([text], [[text]])]
    page = rulebook_html(Rulebook(text, [Section(text, blocks)]), None, imprint())
    assert "<script" not in page
    assert page.count("&lt;script&gt;&amp;") == 7
