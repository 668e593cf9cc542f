# Project 4: click the numbers in increasing order
from graphics import *
import math
import random
import time

win = GraphWin("Project4", 500, 500)

message = Text(Point(250, 20), "Click to start")
message.draw(win)
start = time.time()
win.getMouse()

# make the ten numbers
numbers = []
for i in range(10):
    value = random.randint(0, 100)
    x = random.randint(20, 480)
    y = random.randint(20, 480)
    number = Text(Point(x, y), str(value))
    number.draw(win)
    numbers.append(number)

message.setText("Click numbers in increasing order")
message.setTextColor("blue")

while len(numbers) > 0:
    # find the smallest one
    smallest = numbers[0]
    for number in numbers:
        if number.getText() < smallest.getText():
            smallest = number

    click = win.getMouse()
    dx = click.getX() - smallest.getAnchor().getX()
    dy = click.getY() - smallest.getAnchor().getY()
    distance = math.sqrt(dx * dx + dy * dy)

    if distance <= 5:
        smallest.undraw()
        numbers.remove(smallest)
        message.setText("Good (remaining:" + str(len(numbers)) + ")")
        message.setTextColor("green")
    else:
        message.setText("Oops (remaining:" + str(len(numbers)) + ")")
        message.setTextColor("red")

seconds = time.time() - start
message.setText("Clear (" + str(round(seconds, 1)) + "s)")
win.getMouse()
win.close()
