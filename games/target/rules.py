# rules.cpp and mistakes.cpp in Python, line for line, for the Why panel. Each mistake's version
# stands in a class named after it. A test runs all of them against the compiled rules.

from math import cos, pi, sin


def end_point(angle, length):
    degrees = angle % 360
    radians = degrees * pi / 180
    x = length * cos(radians)
    y = length * sin(radians)
    return x, y


def is_hit(end, target):
    left_ok = end.x >= target.left
    right_ok = end.x <= target.right
    bottom_ok = end.y >= target.bottom
    top_ok = end.y <= target.top
    return left_ok and right_ok and bottom_ok and top_ok


def hints_for(miss):
    hints = []
    if miss.beyond_reach > 0:
        return ["The target is out of reach"]
    if miss.turn_needed > 0:
        hints.append("Try a greater angle")
    elif miss.turn_needed < 0:
        hints.append("Try a smaller angle")
    if miss.length < miss.shortest:
        hints.append("Use more force")
    elif miss.length > miss.longest:
        hints.append("Use less force")
    return hints


class radians:
    def end_point(angle, length):
        x = length * cos(angle)
        y = length * sin(angle)
        return x, y


class or_for_and:
    def is_hit(end, target):
        left_ok = end.x >= target.left
        right_ok = end.x <= target.right
        bottom_ok = end.y >= target.bottom
        top_ok = end.y <= target.top
        return left_ok or right_ok or bottom_ok or top_ok


class strict_edges:
    def is_hit(end, target):
        left_ok = end.x > target.left
        right_ok = end.x < target.right
        bottom_ok = end.y > target.bottom
        top_ok = end.y < target.top
        return left_ok and right_ok and bottom_ok and top_ok


class no_upper_bounds:
    def is_hit(end, target):
        left_ok = end.x >= target.left
        bottom_ok = end.y >= target.bottom
        return left_ok and bottom_ok


class hints_from_xy:
    def hints_for(miss):
        hints = []
        if miss.x > miss.target.right:
            hints.append("Try a greater angle")
        elif miss.x < miss.target.left:
            hints.append("Try a smaller angle")
        if miss.y < miss.target.bottom:
            hints.append("Use more force")
        elif miss.y > miss.target.top:
            hints.append("Use less force")
        return hints
