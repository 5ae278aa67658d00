from fairplay_print.graphics.contact_sheets import on_contact_sheets
from fairplay_print.graphics.picture import Picture


def test_sixteen_pages_of_one_size_share_a_picture():
    upright, wide = Picture(20, 30, ()), Picture(30, 20, ())
    cells = list(on_contact_sheets([upright] * 17 + [wide] * 2))
    sheets = list(dict.fromkeys(cell.contact_sheet for cell in cells))
    assert [(s.width, s.height, len(s.items)) for s in sheets] == [(80, 120, 16), (80, 120, 1), (120, 80, 2)]
    assert [cell[1:] for cell in cells[3:5] + cells[15:]] == [(3, 0), (0, 1), (3, 3), (0, 0), (0, 0), (1, 0)]
