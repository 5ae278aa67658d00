# The image sizes that print services ask for, used by "export tgc" and "export mpc".
# All are second-hand, and services change theirs: compare them with the service's template before you order.
# To correct one, copy this file into your project's content/ and change it there.
#   product      what the service calls it
#   dpi          pixels per inch
#   upload       the whole image, in pixels, as WIDTHxHEIGHT
#   cut          what is left after cutting; the piece is laid out again at this size
#   safe         the middle part, in which all text must stand
#   unconfirmed  gives a warning on each export; remove the line once you have checked the sizes
# Player aids are printed as cards.

# The Game Crafter
tgc:
  card:
    product: Poker Deck
    dpi: 300
    upload: 825x1125
    cut: 750x1050
    safe: 675x975
  tile:
    product: Small Square
    dpi: 300
    upload: 825x825
    cut: 750x750
    safe: 675x675
    unconfirmed: yes

# MakePlayingCards
mpc:
  card:
    product: Poker Size
    dpi: 300
    upload: 822x1122
    cut: 750x1050
    safe: 690x990
  tile:
    product: 3.5 inch Square
    dpi: 300
    upload: 1122x1122
    cut: 1050x1050
    safe: 978x978
    unconfirmed: yes
