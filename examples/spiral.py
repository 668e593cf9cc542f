# A coloured spiral. Wind it back.
import turtle

TURN = 61
STROKES = 180
GROWTH = 1.3
COLOURS = ["crimson", "dark orange", "gold", "sea green", "royal blue", "purple"]

turtle.setup(500, 500)
turtle.title("Spiral")
turtle.speed(0)
for stroke in range(STROKES):
    turtle.pencolor(COLOURS[stroke % len(COLOURS)])
    turtle.pensize(1 + stroke / 60)
    turtle.forward(stroke * GROWTH)
    turtle.left(TURN)
turtle.done()
