"""What a file is, told by its first bytes and never by its name."""

import re

_SIGNATURES = {
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": "an OpenDocument file (.ods)",
    rb"PK(\x03\x04|\x05\x06)": "a zip archive, or a document packed like one",
    rb"\xd0\xcf\x11\xe0": "an old Excel file (.xls) or a workbook with a password",
    rb"%PDF-": "a PDF",
    rb"\x1f\x8b": "a compressed file (.gz)",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\{\\rtf": "a word processor's document (.rtf)",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)": "a web page or an XML file",
}
_CONTROL_BYTE = re.compile(rb"[\x01-\x08\x0e-\x19]")
_SAMPLE = 4096
_WIDE_TEXT = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")


def is_workbook(content: bytes) -> bool:
    """An `.xlsx` file is a zip archive, and the names of an archive's parts are not compressed."""
    return content.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in content


def foreign_format(content: bytes) -> str | None:
    """Say what the file is, such as "a PDF", if it is plainly not text."""
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            return kind
    sample = content[:_SAMPLE]
    controls = len(_CONTROL_BYTE.findall(sample))
    if controls > max(3, len(sample) // 25) and not content.startswith(_WIDE_TEXT):
        return "a binary file"
    return None
