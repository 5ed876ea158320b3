"""Parses one XML part of a spreadsheet."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser


class _Builder(TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        # No spreadsheet has one, and its entities could unfold far past the limit on size.
        raise ParseError("unexpected document type")


def parse(part: bytes) -> Element:
    """Tags and attributes lose their namespaces, which differ from writer to writer."""
    parser = XMLParser(target=_Builder())
    parser.feed(part)
    root: Element = parser.close()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    return root
