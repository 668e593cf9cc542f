# rules.cpp and mistakes.cpp in Python, line for line, for the Why panel. Each mistake's version
# stands in a class named after it. A test runs all of them against the compiled rules.


def after_move(moves, direction):
    if direction == "up":
        moves.up = moves.up + 1
    elif direction == "down":
        moves.up = moves.up - 1
    elif direction == "left":
        moves.right = moves.right - 1
    else:
        moves.right = moves.right + 1
    return moves


def new_position(travel):
    place = travel.start + travel.moves * travel.step
    return round(place, 9)


def may_move(circle, edge):
    left_ok = circle.x > edge.left
    right_ok = circle.x < edge.right
    bottom_ok = circle.y > edge.bottom
    top_ok = circle.y < edge.top
    return left_ok and right_ok and bottom_ok and top_ok


class equals_edge:
    def may_move(circle, edge):
        left_ok = circle.x != edge.left
        right_ok = circle.x != edge.right
        bottom_ok = circle.y != edge.bottom
        top_ok = circle.y != edge.top
        return left_ok and right_ok and bottom_ok and top_ok


class rim_touch:
    def may_move(circle, edge):
        left_ok = circle.left() > edge.left
        right_ok = circle.right() < edge.right
        bottom_ok = circle.bottom() > edge.bottom
        top_ok = circle.top() < edge.top
        return left_ok and right_ok and bottom_ok and top_ok


class two_edges:
    def may_move(circle, edge):
        right_ok = circle.x < edge.right
        top_ok = circle.y < edge.top
        return right_ok and top_ok


class and_for_or:
    def may_move(circle, edge):
        left_ok = circle.x > edge.left
        right_ok = circle.x < edge.right
        bottom_ok = circle.y > edge.bottom
        top_ok = circle.y < edge.top
        return (left_ok and right_ok) or (bottom_ok and top_ok)


class y_flipped:
    def after_move(moves, direction):
        if direction == "up":
            moves.up = moves.up - 1
        elif direction == "down":
            moves.up = moves.up + 1
        elif direction == "left":
            moves.right = moves.right - 1
        else:
            moves.right = moves.right + 1
        return moves


class drifting_sum:
    def new_position(travel):
        place = travel.before + travel.change
        return place
