"""Draws the target as a student's program would, with the animation off, and says when it shows."""

import turtle

turtle.setup(600, 600)
turtle.tracer(0)
turtle.penup()
turtle.goto(100, 250)
turtle.pendown()
for _ in range(4):
    turtle.forward(25)
    turtle.left(90)
turtle.update()
print("shown", flush=True)
turtle.done()
