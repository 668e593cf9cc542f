# Hit the Target, with hints
# This draft has three faults. Test it, and fix them one at a time.
import turtle

TARGET_X = 100
TARGET_Y = 250
TARGET_SIZE = 25
FORCE_FACTOR = 30

turtle.setup(600, 600)

# Draw the target.
turtle.hideturtle()
turtle.speed(0)
turtle.penup()
turtle.goto(TARGET_X, TARGET_Y)
turtle.pendown()
for side in range(4):
    turtle.forward(TARGET_SIZE)
    turtle.left(90)
turtle.penup()

# Go back to the middle.
turtle.goto(0, 0)
turtle.showturtle()
turtle.speed(1)

angle = float(input("Enter the projectile's angle: "))
force = int(input("Enter the launch force (1-10): "))

# Fire!
turtle.setheading(angle)
turtle.pendown()
turtle.forward(force * FORCE_FACTOR)
x = turtle.xcor()
y = turtle.ycor()

if x >= TARGET_X and x <= TARGET_X + TARGET_SIZE and y >= TARGET_Y:
    print("Target hit!")
else:
    print("You missed the target.")
    if x > TARGET_X + TARGET_SIZE:
        print("Try a greater angle")
    elif x < TARGET_X:
        print("Try a smaller angle")
    if y < TARGET_Y:
        print("Use more force")
    elif y > TARGET_Y + TARGET_SIZE:
        print("Use less force")

turtle.done()
