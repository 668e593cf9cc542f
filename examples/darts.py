# Five darts. See how far each click falls.
import math

from graphics import Circle, GraphWin, Point, Text

RINGS = ["gold", "tomato", "sky blue", "ivory"]
RING_WIDTH = 50
DARTS = 5

window = GraphWin("Darts", 500, 500)
window.setBackground("gray95")
centre = Point(250, 270)
for ring in range(len(RINGS), 0, -1):
    circle = Circle(centre, ring * RING_WIDTH)
    circle.setFill(RINGS[ring - 1])
    circle.draw(window)
banner = Text(Point(250, 30), "Click to throw")
banner.setSize(18)
banner.draw(window)

score = 0
for dart in range(DARTS):
    click = window.getMouse()
    Circle(click, 3).draw(window).setFill("black")
    distance = math.hypot(click.getX() - centre.getX(), click.getY() - centre.getY())
    points = 0
    if distance <= len(RINGS) * RING_WIDTH:
        points = len(RINGS) - int(distance / RING_WIDTH)
    score = score + points
    print("Dart", dart + 1, "scores", points)
    banner.setText(f"Score: {score}")
