"""Glyph runs as PDF text that can be copied, and the subset fonts that it needs."""

import zlib
from collections.abc import Callable, Collection
from functools import cache
from hashlib import blake2b

import uharfbuzz as hb

from ...base.phrases import tr
from ...base.problem import NOWHERE
from ...typeset.faces import Face, Glyph, Shaped

_NOTHING = "\u200b"
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"kern", b"vhea", b"vmtx", b"VORG", b"morx", b"kerx")


class Encoding:
    """A face's character codes. Each stands for a glyph and for the text that a reader copies from it."""

    def __init__(self, face: Face, name: str) -> None:
        self.face = face
        self.name = name
        self.meanings: dict[int, tuple[int, str]] = {}
        self._codes: dict[tuple[int, str, int | None], int] = {}
        self.advances: dict[int, int] = {}
        self._plain = cache(self._show_plain)
        self._blank: int | None = face.font.get_nominal_glyph(ord(" "))

    def code(self, glyph: int, text: str, width: int | None = None) -> int:
        """A CFF font has one code for a glyph, so it keeps its own width and the first text it is given."""
        if (glyph, text, width) not in self._codes:
            code = glyph if self.face.is_cff else len(self._codes) + 1
            self._codes[glyph, text, width] = code
            self.advances[code] = self.face.advance(glyph) if width is None or self.face.is_cff else width
            self.meanings.setdefault(code, (glyph, text))
        return self._codes[glyph, text, width]

    def show(self, shaped: Shaped, em: float) -> tuple[str, set[int]]:
        """The operators that show a run, and the codes that they use."""
        if shaped.ids and not (self.face.is_cff or shaped.places) and shaped.text.isprintable():
            # Nearly all text in Latin letters, at a tenth of the cost.
            shown, plain = zip(*map(self._plain, shaped.ids, shaped.text, shaped.advances), strict=True)
            return f"[{''.join(shown).replace('><', '').rstrip('-0123456789')}]TJ", set(plain)
        parts, codes = ["["], set()
        owed = 0
        for text, glyphs in shaped.clusters():
            pairs = (
                [(glyphs[0], text)] if len(glyphs) == len(text) == 1 else self._share(shaped, text, glyphs)
            )
            # A ligature's letters share its width. If it took a step back instead, pdf.js would end the word.
            shared = len(pairs) > len(glyphs)
            used = [
                self.code(each.id, share or _NOTHING, each.advance if shared else None)
                for each, share in pairs
            ]
            codes.update(used)
            # Marks and reordered vowels confuse readers that sort glyphs by position.
            spelt_out = self.meanings[used[0]][1] != text if len(used) == 1 else not shaped.right_to_left
            if spelt_out:
                parts.append(f"]TJ/Span<</ActualText<FEFF{_utf16(text)}>>>BDC[")
            rise = advanced = 0
            for (glyph, _), code in zip(pairs, used, strict=True):
                if glyph.dy != rise:
                    rise = glyph.dy
                    parts.append(f"]TJ {rise * em / 1000:.3f} Ts[")
                    if spelt_out and self._blank and not self.face.is_cff:
                        # Start with the cluster, or pdfium sorts this past the next and copies it twice.
                        codes.add(blank := self.code(self._blank, _NOTHING))
                        parts.append(f"{owed + advanced}<{blank:04X}>")
                        owed = self.advances[blank] - advanced
                parts.append(f"{owed - glyph.dx}<{code:04X}>" if owed != glyph.dx else f"<{code:04X}>")
                owed = self.advances[code] + glyph.dx - glyph.advance
                advanced += glyph.advance
            if rise:
                parts.append("]TJ 0 Ts[")
            if spelt_out:
                parts.append("]TJ EMC[")
        return ("".join(parts) + "]TJ").replace("><", "").replace("[]TJ", " "), codes

    def _show_plain(self, glyph: int, character: str, advance: int) -> tuple[str, int]:
        """With the step back that its kerning takes."""
        code = self.code(glyph, character)
        return f"<{code:04X}>{self.advances[code] - advance or ''}", code

    def _share(self, shaped: Shaped, text: str, glyphs: list[Glyph]) -> list[tuple[Glyph, str]]:
        """Deals a cluster's characters out to its glyphs, in the order in which they stand on the page."""
        if shaped.right_to_left:
            # Readers reverse such text character by character, so a ligature's letters each need a glyph.
            text = text[::-1]
            spare, last = len(text) - len(glyphs), glyphs[-1]
            if spare > 0 and self._blank:
                step = last.advance // (spare + 1)
                blanks = [Glyph(self._blank, last.cluster, step, 0, 0)] * spare
                glyphs = [*glyphs[:-1], last._replace(advance=last.advance - step * spare), *blanks]
        shares = [text[index : index + 1] for index in range(len(glyphs) - 1)] + [text[len(glyphs) - 1 :]]
        return list(zip(glyphs, shares, strict=True))


def embed_font(encoding: Encoding, codes: Collection[int], add: Callable[..., object]) -> object:
    """Adds a Type0 font with just these codes, and returns its reference."""
    face = encoding.face
    glyphs = {code: encoding.meanings[code][0] for code in sorted(codes)}
    program, new_ids = _subset(face, set(glyphs.values()))
    tag = "".join(chr(ord("A") + byte % 26) for byte in blake2b(program, digest_size=6).digest())
    name = f"/{tag}+{face.name}"
    extents = face.font.get_font_extents("ltr")
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": "[-1000 -600 2500 1400]",
        "ItalicAngle": 0,
        "Ascent": min(extents.ascender, 950),
        "Descent": max(extents.descender, -270),
        "CapHeight": 700,
        "StemV": 80,
    }
    font: dict[str, object] = {
        "Type": "/Font",
        "Subtype": "/CIDFontType0" if face.is_cff else "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
        "W": f"[{''.join(f'{code}[{encoding.advances[code]}]' for code in glyphs)}]",
    }
    if face.is_cff:
        descriptor["FontFile3"] = add(*_deflated(program, Subtype="/CIDFontType0C"))
    else:
        descriptor["FontFile2"] = add(*_deflated(program, Length1=len(program)))
        ids = (new_ids.get(glyphs.get(code, 0), 0).to_bytes(2) for code in range(max(glyphs) + 1))
        font["CIDToGIDMap"] = add(*_deflated(b"".join(ids)))
    font["FontDescriptor"] = add(descriptor)
    type0 = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": [add(font)],
        "ToUnicode": add(*_deflated(_to_unicode({code: encoding.meanings[code][1] for code in glyphs}))),
    }
    return add(type0)


def _deflated(data: bytes, **entries: object) -> tuple[dict[str, object], bytes]:
    return {**entries, "Filter": "/FlateDecode"}, zlib.compress(data)


def _subset(face: Face, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
    request = hb.SubsetInput()
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
    flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    if face.is_cff:
        flags |= hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.DESUBROUTINIZE
        flags |= hb.SubsetFlags.CFF_IDENTITY_CHARSET | hb.SubsetFlags.DOWNGRADE_CFF2
    request.flags = flags
    if face.source.has_var_data:
        request.pin_all_axes_to_default(face.source)
        for axis, value in face.variations.items():
            request.pin_axis_location(face.source, axis, value)
    try:
        plan = hb.SubsetPlan(face.source, request)
        subset = plan.execute()
    except (RuntimeError, MemoryError, hb.HarfBuzzError):
        raise NOWHERE.refuse(
            tr("The font {name} is damaged.", name=face.name), tr("Remove it, or replace it with another.")
        ) from None
    program = subset.reference_table("CFF ") if face.is_cff else subset.blob
    return program.data, dict(plan.old_to_new_glyph_mapping.items())


def _to_unicode(texts: dict[int, str]) -> bytes:
    lines = [f"<{code:04X}> <{_utf16(text)}>" for code, text in texts.items()]
    groups = (lines[start : start + 100] for start in range(0, len(lines), 100))
    return "\n".join(
        (
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def",
            "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange",
            *("\n".join((f"{len(group)} beginbfchar", *group, "endbfchar")) for group in groups),
            "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend",
        )
    ).encode()


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex().upper()
