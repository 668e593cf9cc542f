# rules.cpp and mistakes.cpp in Python, line for line, for the Why panel. Each mistake's version
# stands in a class named after it. A test runs all of them against the compiled rules.

from math import sqrt
from random import randrange


def how_many_values(lowest, highest):
    return highest - lowest + 1


def draw_value(lowest, choices, board):
    value = lowest + randrange(choices)
    while times_dealt(value, board) > 0:
        value = lowest + randrange(choices)
    return value


def times_dealt(value, board):
    times = 0
    for number in board.numbers:
        if number.value == value:
            times = times + 1
    return times


def find_due(board):
    due = board.numbers[0]
    for number in board.numbers:
        if number.value < due.value:
            due = number
    return due


def is_good_click(click, board):
    dx = click.x - board.due.centre.x
    dy = click.y - board.due.centre.y
    distance = sqrt(dx * dx + dy * dy)
    distance = round(distance, 9)
    return distance <= board.hit_radius


def first_under(click, board):
    for number in board.numbers:
        dx = click.x - number.centre.x
        dy = click.y - number.centre.y
        if round(sqrt(dx * dx + dy * dy), 9) <= board.hit_radius:
            return number
    return board.due


class duplicates:
    def draw_value(lowest, choices, board):
        value = lowest + randrange(choices)
        return value


class excludes_highest:
    def how_many_values(lowest, highest):
        return highest - lowest


class strict_radius:
    def is_good_click(click, board):
        dx = click.x - board.due.centre.x
        dy = click.y - board.due.centre.y
        distance = sqrt(dx * dx + dy * dy)
        distance = round(distance, 9)
        return distance < board.hit_radius


class text_order:
    def find_due(board):
        due = board.numbers[0]
        for number in board.numbers:
            if str(number.value) < str(due.value):
                due = number
        return due


class first_under_pointer:
    def is_good_click(click, board):
        dx = click.x - board.due.centre.x
        dy = click.y - board.due.centre.y
        distance = sqrt(dx * dx + dy * dy)
        distance = round(distance, 9)
        first = first_under(click, board)
        if first.value != board.due.value:
            return False
        return distance <= board.hit_radius


class square_area:
    def is_good_click(click, board):
        dx = click.x - board.due.centre.x
        dy = click.y - board.due.centre.y
        x_ok = abs(dx) <= board.hit_radius
        y_ok = abs(dy) <= board.hit_radius
        return x_ok and y_ok
