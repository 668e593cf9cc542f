# A bouncing ball. Space kicks it.
from graphics import Circle, GraphWin, Point, update

SIZE = 500
RADIUS = 24
GRAVITY = 0.5
BOUNCE = 0.9
KICK = 16

window = GraphWin("Bounce", SIZE, SIZE, autoflush=False)
window.setBackground("midnight blue")
ball = Circle(Point(80, 80), RADIUS)
ball.setFill("gold")
ball.draw(window)

dx = 4
dy = 0
while window.isOpen():
    x = ball.getCenter().getX()
    y = ball.getCenter().getY()
    dy = dy + GRAVITY
    if x + dx < RADIUS or x + dx > SIZE - RADIUS:
        dx = -dx
    if y + dy < RADIUS or y + dy > SIZE - RADIUS:
        dy = -dy * BOUNCE
    if window.checkKey() == "space":
        dy = -KICK
    ball.move(dx, dy)
    update(60)
