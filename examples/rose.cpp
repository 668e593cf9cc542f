// A rose of circles, in C++. It asks how many.
#include "ccc_win.h"

#include <cmath>

const double RADIUS = 4.5;
const double OFFSET = 4.0;
const double PI = 3.14159265358979;

int ccc_win_main()
{
    int petals = cwin.get_int("How many petals?");
    for (int petal = 0; petal < petals; petal++) {
        double angle = 2 * PI * petal / petals;
        Point centre(OFFSET * cos(angle), OFFSET * sin(angle));
        cwin << Circle(centre, RADIUS);
    }
    return 0;
}
