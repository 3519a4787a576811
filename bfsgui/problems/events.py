"""What one step of a search does. Listings tag their lines with these names."""

from enum import StrEnum, auto


class Event(StrEnum):
    START = auto()
    TAKE = auto()
    ENDED = auto()  # an exit was taken, and it ends the walk
    OUTSIDE = auto()
    WALL = auto()
    LEG = auto()
    NEGATIVE = auto()
    PAST = auto()  # +1 from the cow or beyond
    FAR = auto()  # ×2 to more than one past the cow
    SEEN = auto()
    FOUND = auto()
    DONE = auto()
