# A tree by recursion. Point at a twig.
import random
import turtle

TRUNK = 110
SHRINK = 0.72
SPREAD = 24
SHORTEST = 12


def branch(length):
    turtle.pensize(length / 10)
    turtle.forward(length)
    if length * SHRINK < SHORTEST:
        turtle.dot(11, random.choice(["forest green", "yellow green", "hot pink"]))
    else:
        turtle.left(SPREAD)
        branch(length * SHRINK)
        turtle.right(2 * SPREAD)
        branch(length * SHRINK)
        turtle.left(SPREAD)
    turtle.penup()
    turtle.backward(length)
    turtle.pendown()


turtle.setup(500, 500)
turtle.title("Tree")
turtle.speed(0)
turtle.bgcolor("alice blue")
turtle.color("saddle brown")
turtle.penup()
turtle.goto(0, -200)
turtle.setheading(90)
turtle.pendown()
branch(TRUNK)
turtle.hideturtle()
turtle.done()
