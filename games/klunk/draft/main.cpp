// Klunk: move the circle until it gets to the edge of the window.

#include "ccc_win.h"

const double EDGE = 250;
const double STEP = 50;
const double RADIUS = 25;

int ccc_win_main()
{
    cwin.coord(-EDGE, EDGE, EDGE, -EDGE);

    double x = 0;
    double y = 0;
    cwin << Circle(Point(x, y), RADIUS);

    while (x < EDGE && y < EDGE)
    {
        string direction = cwin.get_string("Direction (up, down, left or right): ");

        if (direction == "up")
        {
            y = y - STEP;
        }
        else if (direction == "down")
        {
            y = y + STEP;
        }
        else if (direction == "left")
        {
            x = x - STEP;
        }
        else if (direction == "right")
        {
            x = x + STEP;
        }

        cwin << Circle(Point(x, y), RADIUS);
    }

    cwin << Message(Point(0, 0), "klunk!");
    return 0;
}
