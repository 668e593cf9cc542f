"""Changes that leave a right program right.

A change is a list of (old, new) texts. Each keeps its old text where it can, so that others can be
made with it. Changes with the same word before the colon in their names exclude each other.
"""

import re


def before(old, lines):
    indent = re.match(" *", old)[0]
    return [(old, "".join(f"{indent}{line}\n" for line in lines.split("\n")) + old)]


def after(old, lines):
    indent = re.match(" *", old)[0]
    return [(old, old + "".join(f"\n{indent}{line}" for line in lines.split("\n")))]


def imports(names):
    return [("# imports\n", f"# imports\nimport {names}\n")]


def hints(*new):
    old = ("Try a greater angle", "Try a smaller angle", "Use more force", "Use less force")
    return [(f'"{each}"', text) for each, text in zip(old, new)]


def renamed(**names):
    return [
        (re.compile(rf"(?<![\w.\"])(?<!the ){old}\b(?![\":/])"), new) for old, new in names.items()
    ]


def waits_before(line):
    """Ways to wait that suit any Python program."""
    return {
        "wait: sleep": imports("time")
        + before(line, "for n in (3, 2, 1):\n    print(n)\n    time.sleep(1)"),
        "wait: busy": imports("time")
        + before(line, "until = time.time() + 2\nwhile time.time() < until:\n    pass"),
        "wait: delay loop": before(line, "for pause in range(20000):\n    pass"),
        "wait: asyncio": imports("asyncio") + before(line, "asyncio.run(asyncio.sleep(2))"),
        "wait: event": imports("threading") + before(line, "threading.Event().wait(1.5)"),
        "wait: command": imports("os") + before(line, 'os.system("timeout /t 2 >nul")'),
        "wait: pool": imports("concurrent.futures, time")
        + before(
            line,
            "with concurrent.futures.ThreadPoolExecutor() as pool:\n"
            "    pool.submit(time.sleep, 1).result()",
        ),
        "timer thread": imports("threading")
        + before(line, 'alarm = threading.Timer(600, print, ["Still there?"])\nalarm.start()'),
        "console: cls": imports("os")
        + before(line, 'os.system("cls || clear")\nos.system("mode con cols=80")'),
        "console: echo": imports("os") + before(line, 'os.system("title Game & echo Here we go")'),
        "console: subprocess": imports("subprocess")
        + before(line, 'subprocess.run("cls", shell=True)'),
        "beep": imports("winsound") + before(line, "winsound.Beep(440, 100)"),
        "idle import": imports("nobody_has_this, timer"),
    }


ASKS = 'angle = float(input("Enter the angle: "))'
FIRES = "turtle.setheading(angle)"
MISSES = '    print("You missed the target.")'
HITS = '    print("Target hit!")'
DONE = "turtle.done()"

TARGET = {
    **waits_before(FIRES),
    "sun": before(
        ASKS,
        "sun = turtle.Turtle()\nsun.penup()\nsun.goto(-200, 200)\nsun.pendown()\nsun.circle(30)",
    ),
    "frame": before(
        ASKS,
        "pen = turtle.Turtle()\npen.penup()\npen.goto(-290, -290)\npen.pendown()\n"
        "for side in range(4):\n    pen.forward(580)\n    pen.left(90)",
    ),
    "crater": before("x, y = turtle.position()", "turtle.dot(8, 'red')"),
    "tracer": before(FIRES, "turtle.tracer(0)")
    + before("x, y = turtle.position()", "turtle.update()"),
    "banner": before(
        ASKS, 'print("=" * 30)\nprint("HIT THE TARGET! Too much force and you miss.")'
    ),
    "cheer: up": after(MISSES, 'print("Keep it up!")'),
    "cheer: power": after(MISSES, 'print("More power to you. Try harder, hit it next time!")'),
    "cheer: some shots": after(
        MISSES, 'if force > 5:\n    print("Chin up, shooter, you will go far")'
    ),
    "cheer: emoji": after(MISSES, 'print("💥 So close! 🎯")'),
    "distance": after(
        MISSES, 'print(f"You were {turtle.distance(112, 262):.0f} away, at {turtle.pos()}")'
    ),
    "goodbye": before(DONE, 'print("Goodbye, we miss you! Thanks for playing Hit & Miss")'),
    "cheer: question": after(MISSES, 'print("Too much force? Too little? Here is a hint:")'),
    "long loop": before(FIRES, "turns = 0\nwhile turns < 3000:\n    turns += 1"),
    "praise": after(HITS, 'print("You never miss! We will miss you.")'),
    "question: name": before(ASKS, 'name = input("What is your name? ")'),
    "question: stage": before(ASKS, 'stage = int(input("Stage (1-3)? "))'),
    "question: speed": before(ASKS, 'turtle.speed(int(input("Animation speed (1-10): ")))'),
    "question: menu": before(
        ASKS, 'print("play, rules or quit")\nif input("> ") != "play":\n    quit()'
    ),
    "question: capital": before(ASKS, 'if input("Play? (y/n) ") != "Y":\n    quit()'),
    "question: level": before(ASKS, 'level = {"Easy": 1, "Hard": 2}[input("Easy or Hard? ")]'),
    "question: between": after(ASKS, 'colour = input("Colour? ")\nturtle.pencolor(colour)'),
    "question: key": imports("msvcrt") + before(FIRES, 'print("Press any key")\nmsvcrt.getch()'),
    "prompts: unknown": [
        ("Enter the angle: ", "Which way? "),
        ("Enter the force (1-10): ", "Voima? "),
    ],
    "hints: arrows": hints('"Angle ↑"', '"Angle ↓"', '"Force ↑"', '"Force ↓"'),
    "hints: signs": hints(
        *['f"Change your angle by {67 - angle:+.1f}"'] * 2, '"force +"', '"force -"'
    ),
    "hints: complaints": hints(
        '"Your angle is too low"', '"Too steep"', '"Not enough power"', '"Not so hard"'
    ),
    "hints: casual": hints(
        '"bump that angle up"', '"drop the angle"', '"Be less gentle"', '"dial back the power"'
    ),
    "hints: Russian": hints(
        '"Увеличьте угол"', '"Угол больше, чем нужно"', '"Не хватает силы"', '"Слишком сильно"'
    ),
    "end: update": [(DONE, "while True:\n    turtle.update()")],
    "end: spin": [(DONE, "while True:\n    turtle.left(5)")],
    "end: sleep": imports("time") + [(DONE, "while True:\n    time.sleep(1)")],
    "end: enter": [(DONE, 'input("Press Enter to close")')],
    "end: key": [(DONE, 'turtle.onkey(turtle.bye, "q")\nturtle.listen()\n' + DONE)],
    "end: nothing": [(DONE, "")],
    "helper": [
        (
            "# imports\n",
            "# imports\ndef between(low, value, high):\n    return low <= value <= high\n",
        ),
        (
            "x >= 100 and x <= 125 and y >= 250 and y <= 275",
            "between(100, x, 125) and between(250, y, 275)",
        ),
    ],
    "renaming": renamed(x="across", y="upward", side="i"),
}

BANNER = 'note = Text(Point(250, 20), "Click to start")'
DEALS = "left = []"
CLEARS = 'note.setText(f"Clear ({time.time() - start:.1f}s)")'
LAST_CLICK = "win.getMouse()\n# end"
COUNTDOWN = "until = time.time() + 3\nwhile time.time() < until:\n"

NUMBERS = {
    **waits_before(DEALS),
    "wait: update": before(DEALS, COUNTDOWN + "    update(30)"),
    "wait: polling": before(DEALS, COUNTDOWN + "    win.checkMouse()\n    time.sleep(0.05)"),
    "wait: on the screen": before(
        DEALS,
        "for n in (3, 2, 1):\n    big = Text(Point(250, 250), n).draw(win)\n"
        "    time.sleep(1)\n    big.undraw()",
    ),
    "splash: numeral": before(BANNER, "logo = Text(Point(250, 250), 10).draw(win)")
    + before(DEALS, "logo.undraw()"),
    "splash: stays": before(BANNER, "Text(Point(490, 490), 2024).draw(win)"),
    "splash: click": before(
        BANNER,
        'title = Text(Point(250, 250), "NUMBER HUNT").draw(win)\nwin.getMouse()\ntitle.undraw()',
    ),
    "background": before(
        BANNER,
        'win.setBackground("lightyellow")\nRectangle(Point(5, 5), Point(495, 495)).draw(win)',
    ),
    "ring": before(
        "    spot = left[0].getAnchor()",
        "ring = Circle(click, 9).draw(win)\ntime.sleep(0.2)\nring.undraw()",
    ),
    "flush": after(
        '        note.setTextColor("red")',
        "for n in range(10):\n    win.checkMouse()\n    time.sleep(0.02)",
    ),
    "question: name": before('win = GraphWin("Project4", 500, 500)', 'name = input("Name? ")'),
    "question: ready": before(
        'win = GraphWin("Project4", 500, 500)', 'if input("Ready (y/n)? ") != "y":\n    quit()'
    ),
    "question: word": before(BANNER, 'if input("Type start to play: ") != "start":\n    quit()'),
    "question: full name": before(BANNER, 'surname = input("Full name: ").split()[1]'),
    "question: count": before(DEALS, 'how_many = int(input("How many? "))')
    + [("range(101), 10", "range(101), how_many")],
    "clicks: polling": [
        (
            "    click = win.getMouse()",
            "    click = None\n    while click is None:\n        click = win.checkMouse()",
        )
    ],
    "clock: monotonic": [
        ("start = time.time()", "start = time.monotonic()"),
        ("time.time() - start", "time.monotonic() - start"),
    ],
    "clock: minutes": [
        (
            CLEARS,
            'm, s = divmod(time.time() - start, 60)\nnote.setText(f"Clear ({m:.0f}m {s:.1f}s)")',
        )
    ],
    "end: open": [(LAST_CLICK, "while win.isOpen():\n    win.update()")],
    "end: loop": [(LAST_CLICK, "while True:\n    update(10)")],
    "end: score": [
        (LAST_CLICK, 'age = int(input("Your age, for the list of scores? "))\n' + LAST_CLICK)
    ],
    "renaming": renamed(note="banner", left="on_screen", spot="due"),
}

CIRCLE = "cwin << Circle(Point(x, y), EDGE / 10);"
STARTS = "    double x = 0, y = 0;"
CLEARED = "        cwin.clear();"
KLUNKS = '    cwin << Message(Point(0, 0), "klunk!");'
RETURNS = "    return 0;"
QUESTION = 'string way = cwin.get_string("Up, down, left or right? ");'


def include(header):
    return [("// includes\n", f"// includes\n#include {header}\n")]


def scenery(shapes):
    return after(STARTS, f"cwin << {shapes};") + after(CLEARED, f"cwin << {shapes};")


def keys(question, *answers):
    ways = ('"up"', '"down"', '"left"', '"right"')
    return [(QUESTION, question), *((f"== {way}", f"== {key}") for way, key in zip(ways, answers))]


KLUNK = {
    "sun": scenery("Circle(Point(-10, 10), 1.2)"),
    "moon on its path": scenery("Circle(Point(6, 0), 1.2) << Circle(Point(8, -8), 3)"),
    "rings": scenery("Circle(Point(0, 0), 5) << Circle(Point(0, 0), 11)"),
    "face": [
        (
            CIRCLE,
            CIRCLE + " cwin << Circle(Point(x - 0.4, y + 0.3), 0.2) << Circle(Point(x, y), 0.1);",
        )
    ],
    "shadow": [(CIRCLE, "cwin << Circle(Point(x + 0.2, y - 0.2), EDGE / 10); " + CIRCLE)],
    "bubble: large": before(KLUNKS, "cwin << Circle(Point(1, 0), 4);"),
    "bubble: like the ball": before(KLUNKS, "cwin << Circle(Point(0, 0), EDGE / 10);"),
    "splash": before(
        STARTS,
        "cwin << Circle(Point(0, 3), 4) << Message(Point(-2, 8), 3);\n"
        'cwin.get_mouse("Click to start");\ncwin.clear();',
    ),
    "wait: Sleep": include("<windows.h>") + before(CLEARED, "Sleep(200); Beep(440, 50);"),
    "wait: clock": include("<ctime>")
    + before(CLEARED, "for (time_t t = time(0); time(0) < t + 1;) {}"),
    "wait: chrono": include("<chrono>")
    + before(
        CLEARED,
        "for (auto t = chrono::steady_clock::now();"
        " chrono::steady_clock::now() - t < chrono::seconds(1);) {}",
    ),
    "wait: delay loop": before(CLEARED, "for (volatile int i = 0; i < 200000; i++) {}"),
    "console": include("<cstdlib>")
    + before(STARTS, 'system("mode con cols=60 & color 0a"); system("echo Welcome");')
    + before(CLEARED, 'system("cls");'),
    "precompiled: pch": include('"pch.h"'),
    "precompiled: stdafx": include('"stdafx.h"'),
    "names: local": [(CIRCLE, "{ Circle clock(Point(x, y), 0.1); cwin << clock; } " + CIRCLE)],
    "names: sleep": [
        ("const double STEP", "void sleep(int) {}\nvoid system(int, int) {}\nconst double STEP")
    ]
    + before(CLEARED, "sleep(1); system(1, 2);"),
    "keys: menu": keys(
        'int way = cwin.get_int("1 = up, 2 = down, 3 = left, 4 = right, 0 = stay: ");', 1, 2, 3, 4
    ),
    "keys: pad": keys(
        'int way = cwin.get_int("Turn 1: up 8, down 2, left 4, right 6");', 8, 2, 4, 6
    ),
    "keys: getch": include("<conio.h>") + keys("char way = _getch();", "'w'", "'s'", "'a'", "'d'"),
    "end: loop": before(RETURNS, "while (true) {}"),
    "end: blink": before(
        RETURNS,
        f"for (;;) {{ cwin.clear(); {CIRCLE} Sleep(300);"
        ' cwin << Message(Point(0, 0), "klunk!"); Sleep(300); }',
    ),
    "end: pause": before(RETURNS, 'system("pause");'),
    "end: getch": include("<conio.h>") + before(RETURNS, "while (!kbhit()) {}\ngetch();"),
    "helper": [
        (
            "int ccc_win_main",
            "bool inside(double at) { return at > -EDGE && at < EDGE; }\nint ccc_win_main",
        ),
        ("x > -EDGE && x < EDGE && y > -EDGE && y < EDGE", "inside(x) && inside(y)"),
    ],
    "renaming": renamed(way="direction", STEP="SPEED"),
}

CHANGES = {"target": TARGET, "numbers": NUMBERS, "klunk": KLUNK}
